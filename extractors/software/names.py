"""Software names and details in the sentences of one paper."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from ..spans import Span
from ..tagging.lexicon import Lexicon
from ..tagging.tagger import Tagged, Tagger
from .gate import Gate
from .labels import MENTION_TYPES, NAME, SCHEME, SOFTWARE_TYPES, Annotation

GATE = 0.02
"""The gate's score from which the encoder reads a sentence."""
_SURE = 0.8
_CARRIED = 0.02
_DOUBTED = 0.3
_BEGIN = SCHEME.begin(NAME)


class NameFinder:
    def __init__(self, weights: Path, gate: float = GATE) -> None:
        lexicon = Lexicon.load(weights / "lexicon.json.gz")
        self._gate = Gate(weights / "gate.onnx", lexicon)
        self._tagger = Tagger(weights, lexicon)
        self._threshold = gate

    def __call__(self, text: str, sentences: Sequence[Span]) -> dict[int, list[Annotation]]:
        """What is in each sentence that the encoder read, by the sentence's number."""
        scores = self._gate.scores([sentence.of(text) for sentence in sentences])
        passed = np.flatnonzero(scores >= self._threshold).tolist()
        tagged = {number: self._tagger(text, sentences[number]) for number in passed}
        found = {number: list(_decoded(words)) for number, words in tagged.items()}
        sure = {s.of(text) for spans in found.values() for s in spans if _is_sure_name(s)}
        for number, place in _occurrences(text, sentences, sure):
            if number not in tagged:
                # A single letter is everywhere, and the gate knows its contexts well.
                if place.end - place.start == 1:
                    continue
                tagged[number] = self._tagger(text, sentences[number])
                found[number] = list(_decoded(tagged[number]))
            found[number] = _with_carried(found[number], tagged[number], place)
        _agree_on_software_types(text, found, tagged)
        return dict(sorted(found.items()))


def _decoded(words: Tagged) -> Iterator[Annotation]:
    for first, last, kind in SCHEME.spans(words.chances[0].argmax(axis=1).tolist()):
        yield _annotation(words, first, last, kind)


def _annotation(words: Tagged, first: int, last: int, kind: str) -> Annotation:
    """The span's types are those of its first word, as the paper's consistency rules have it."""
    tags, mention_types, software_types = words.chances
    begin = SCHEME.begin(kind)
    score = float(tags[first:last, begin : begin + 2].sum(axis=1).mean())
    span = Annotation(words.starts[first], words.ends[last - 1], kind, score=min(score, 1.0))
    if kind == NAME:
        span.mention_type = MENTION_TYPES[mention_types[first].argmax()]
        span.software_type = SOFTWARE_TYPES[software_types[first].argmax()]
    return span


def _is_sure_name(span: Annotation) -> bool:
    return span.label == NAME and span.score >= _SURE


def _occurrences(
    text: str, sentences: Sequence[Span], names: set[str]
) -> Iterator[tuple[int, Span]]:
    if not names:
        return
    longest_first = "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))
    pattern = re.compile(rf"(?<!\w)(?:{longest_first})(?![^\W\d])")
    for number, sentence in enumerate(sentences):
        for found in pattern.finditer(text, sentence.start, sentence.end):
            yield number, Span(*found.span())


def _with_carried(spans: list[Annotation], words: Tagged, place: Span) -> list[Annotation]:
    """A name that is sure elsewhere in the paper needs far less support from this context."""
    first, last = bisect_left(words.starts, place.start), bisect_left(words.starts, place.end)
    name = _annotation(words, first, last, NAME)
    if name.score < _CARRIED or any(span.overlaps(name) for span in spans):
        return spans
    return sorted([*spans, name], key=lambda span: span.start)


def _agree_on_software_types(
    text: str, found: dict[int, list[Annotation]], tagged: dict[int, Tagged]
) -> None:
    """One name is one kind of software throughout a paper."""
    votes = defaultdict(list)
    for number, spans in found.items():
        words = tagged[number]
        for name in (span for span in spans if span.label == NAME):
            chances = words.chances[2][bisect_left(words.starts, name.start)]
            votes[name.of(text)].append((name, chances))
    for mentions in votes.values():
        agreed = SOFTWARE_TYPES[np.sum([chances for _, chances in mentions], axis=0).argmax()]
        for name, _ in mentions:
            name.software_type = agreed
