"""Labelled papers as training examples for the gate and the tagger."""

import random
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from ..tagging.lexicon import Lexicon, Usage
from ..tagging.pieces import Word
from ..tagging.scheme import OUTSIDE
from ..tagging.training import UNKNOWN, Example
from ..tagging.words import WORD
from . import corpora
from .conventions import harmonized, leading_developers
from .corpora import UNSURE, Paper
from .labels import DETAIL_KINDS, MENTION_TYPES, NAME, SCHEME, SOFTWARE_TYPES, Annotation

SOMESCI, SOFTCITE, SOFAIR = range(3)
_NAME_TAGS = (SCHEME.begin(NAME), SCHEME.begin(NAME) + 1)


def _tags_beyond(*kinds: str) -> list[int]:
    return [SCHEME.begin(k) + inside for k in DETAIL_KINDS if k not in kinds for inside in (0, 1)]


UNMARKED: tuple[list[int], ...] = (
    [],
    _tags_beyond("Version", "Developer", "URL"),
    _tags_beyond("Version", "Developer", "URL", "Citation"),
)
"""For each corpus, the tags that its guidelines leave unmarked."""


def training_examples(corpus: Path) -> tuple[Lexicon, list[Example]]:
    """Every sentence of the corpora's training parts, and the word counts behind its features."""
    ours = corpora.somesci(corpus, "train")
    harmonize = partial(harmonized, developers=leading_developers(ours))
    labelled = {
        SOMESCI: ours,
        SOFTCITE: list(map(harmonize, corpora.softcite(corpus))),
        SOFAIR: list(map(harmonize, corpora.sofair(corpus, "train"))),
    }
    papers = [(source, paper, _usage(paper)) for source in labelled for paper in labelled[source]]
    further = (_usage(harmonize(paper)) for paper in corpora.machine_labelled(corpus))
    lexicon = Lexicon.count(usage for part in ([p[2] for p in papers], further) for usage in part)
    return lexicon, [example for paper in papers for example in _examples(*paper, lexicon)]


def names_software(example: Example) -> bool:
    return any(labels[0] in _NAME_TAGS for labels in example.labels)


class NameSwapper:
    """Puts other names into a sentence, so that the tagger must read the context."""

    def __init__(self, examples: Sequence[Example]) -> None:
        # Each distinct name counts once: most draws are then rare names, as new ones will be.
        distinct = {
            " ".join(word.text for word in example.words[first:last]): example.words[first:last]
            for example in examples
            for first, last in self._swappable(example)
        }
        self._names = list(distinct.values())

    def swapped(self, example: Example, rng: random.Random) -> Example:
        words, labels = list(example.words), list(example.labels)
        for first, last in reversed(self._swappable(example)):
            head, *rest = rng.choice(self._names)
            words[first:last] = [head._replace(spaced=words[first].spaced), *rest]
            inside = (_NAME_TAGS[1], *labels[first][1:])
            labels[first:last] = [labels[first], *[inside] * len(rest)]
        return example._replace(words=words, labels=labels)

    @staticmethod
    def _swappable(example: Example) -> list[tuple[int, int]]:
        """Not languages and operating systems, nor a name that its abbreviation must match."""
        spans = list(SCHEME.spans([max(labels[0], OUTSIDE) for labels in example.labels]))
        if any(kind in ("Abbreviation", "AlternativeName") for *_, kind in spans):
            return []
        last_open_type = SOFTWARE_TYPES.index("PlugIn")
        return [
            (first, last)
            for first, last, kind in spans
            if kind == NAME
            and example.labels[first][2] <= last_open_type
            and example.words[first].text != "R"
        ]


def _usage(paper: Paper) -> Usage:
    named = (word for name in paper.names() for word in WORD.findall(name.of(paper.text)))
    return Usage.of(WORD.findall(paper.text), named)


def _examples(source: int, paper: Paper, usage: Usage, lexicon: Lexicon) -> Iterator[Example]:
    @cache
    def word(text: str, spaced: bool) -> Word:
        return Word(text, spaced, lexicon.features_without(text, usage))

    for sentence, spans in paper.annotated_sentences():
        found = list(WORD.finditer(paper.text, sentence.start, sentence.end))
        labels: list[tuple[int, ...]] = [(OUTSIDE, UNKNOWN, UNKNOWN)] * len(found)
        for span in spans:
            within = [
                n for n, w in enumerate(found) if w.start() < span.end and span.start < w.end()
            ]
            for position in within:
                labels[position] = _labels(span, inside=position > within[0])
        words = [word(w[0], paper.text[w.start() - 1].isspace()) for w in found]
        words[0] = word(words[0].text, True)
        yield Example(words, labels, source)


def _labels(span: Annotation, inside: bool) -> tuple[int, ...]:
    return (
        UNKNOWN if span.label == UNSURE else SCHEME.begin(span.label) + inside,
        MENTION_TYPES.index(span.mention_type) if span.mention_type else UNKNOWN,
        SOFTWARE_TYPES.index(span.software_type) if span.software_type else UNKNOWN,
    )
