"""Labelled passages as the tagger's training examples, varied anew in each epoch."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from ..spans import Layer
from ..tagging.lexicon import Lexicon, Usage
from ..tagging.pieces import Word
from ..tagging.scheme import OUTSIDE
from ..tagging.training import Example
from ..tagging.words import WORD
from .corpora import Labelled
from .labels import AFFILIATION, FUNDER, ORGANIZATION, PERSON, SCHEME, Name
from .templates import synthetic_passage

_SWAPPED = 0.3
_REGISTERED = 0.35
_SYNTHETIC = 0.12
_DAMAGED = 0.2
_CHUNK_WORDS = (30, 115)
_SENTENCE_END = re.compile(r"(?<=[a-z)]{2}\.) (?=[A-Z])")


class Examples:
    """`registered` has further names of funders and organizations, by kind."""

    def __init__(self, passages: Sequence[Labelled], registered: dict[str, list[str]]) -> None:
        self._passages = passages
        self._registered = registered | {AFFILIATION: registered[ORGANIZATION]}
        self._random = Random(0)
        # Each distinct name counts once: most draws are then rare names, as new ones will be.
        distinct = {(n.kind, n.of(p.text)) for p in passages for n in p.names}
        self._names = defaultdict(list)
        for kind, words in sorted(distinct):
            self._names[kind].append(words)
        listed = (
            Labelled("", words, [Name(0, len(words), kind)])
            for kind, names in registered.items()
            for words in names
        )
        self.lexicon = Lexicon.count(map(_usage, [*passages, *listed]))

    def epoch(self, varied: bool) -> list[Example]:
        """Unless `varied`, only the corpus as it is, whose boundaries are the ones to end on."""
        passages = list(self._passages)
        if varied:
            passages = [self._swapped(passage) for passage in passages]
            count = round(_SYNTHETIC * len(passages))
            passages += [synthetic_passage(self._draw, self._random) for _ in range(count)]
        return [example for passage in passages for example in self._chunks(passage)]

    def _draw(self, kind: str) -> str:
        choice = self._random.choice
        if kind in self._registered and self._random.random() < _REGISTERED:
            return choice(self._registered[kind])
        words: str = choice(self._names[kind])
        if kind == PERSON and " " in words:
            return f"{words.rpartition(' ')[0]} {choice(self._names[kind]).split()[-1]}"
        return words

    def _swapped(self, passage: Labelled) -> Labelled:
        """With other names in some places, so that the tagger must read the context."""
        text, names, done = "", [], 0
        for name in passage.names:
            swap = self._random.random() < _SWAPPED
            words = self._draw(name.kind) if swap else name.of(passage.text)
            text += passage.text[done : name.start]
            names.append(Name(len(text), len(text) + len(words), name.kind))
            text, done = text + words, name.end
        return Labelled(passage.id, text + passage.text[done:], names)

    def _chunks(self, passage: Labelled) -> Iterator[Example]:
        """Runs of whole sentences, about as long as the windows that the tagger reads."""
        text, names, usage = passage.text, Layer(passage.names), _usage(passage)
        openings = {gap.end() for gap in _SENTENCE_END.finditer(text)}
        damaged = self._random.random() < _DAMAGED
        example, longest = Example([], []), self._random.randint(*_CHUNK_WORDS)
        for found in WORD.finditer(text):
            start, name = found.start(), names.at(found.start())
            opens = start in openings and name is None
            if len(example.words) >= (longest if opens else 2 * longest + 30):
                yield example
                example = Example([], [])
            spaced = not example.words or text[start - 1].isspace()
            parts = [(found[0], spaced)]
            if damaged:
                parts = self._damaged(found[0], spaced and not (opens and example.words))
            for place, (word, spaced) in enumerate(parts):
                features = self.lexicon.features_without(word, usage)
                example.words.append(Word(word, spaced, features))
                inside = name is not None and (start > name.start or place > 0)
                example.labels.append((SCHEME.begin(name.kind) + inside if name else OUTSIDE,))
        yield example

    def _damaged(self, word: str, spaced: bool) -> list[tuple[str, bool]]:
        """Now and then broken as at the end of a PDF's line."""
        if len(word) < 7 or not word.isalpha() or self._random.random() > 0.08:
            return [(word, spaced)]
        cut = self._random.randint(2, len(word) - 3)
        return [(word[:cut], spaced), ("-", False), (word[cut:], True)]


def _usage(passage: Labelled) -> Usage:
    funders = " ".join(name.of(passage.text) for name in passage.names if name.kind == FUNDER)
    return Usage.of(WORD.findall(passage.text), WORD.findall(funders))
