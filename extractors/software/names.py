"""Software names and details in the sentences of one paper."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import numpy as np

from ..spans import Span
from ..tagging.lexicon import Lexicon
from ..tagging.tagger import Tagger
from .decoding import annotation, completed, decode, joined
from .evidence import Reading, evidence
from .gate import Gate
from .labels import NAME, SOFTWARE_TYPES, Annotation

GATE = 0.15
"""The gate's score from which the encoder reads a sentence."""
_SURE = 0.9
_CARRIED = 0.01
_KEPT = 0.45
_ADDRESS = re.compile(r"(?:://|\bwww\.)\S*\Z")


class Proposer:
    """Reads the sentences that the gate passes, and those that repeat a name found in them."""

    def __init__(self, weights: Path, gate: float = GATE) -> None:
        self.lexicon = Lexicon.load(weights / "lexicon.json.gz")
        self._gate = Gate(weights / "gate.onnx", self.lexicon)
        self._tagger = Tagger(weights, self.lexicon)
        self._threshold = gate

    def __call__(self, text: str, sentences: Sequence[Span]) -> list[Reading]:
        scores = self._gate.scores([sentence.of(text) for sentence in sentences])

        def read(number: int) -> Reading:
            words = self._tagger(text, sentences[number])
            spans = [span for span in decode(text, words) if not _in_address(text, span)]
            return Reading(sentences[number], float(scores[number]), words, spans)

        readings = {n: read(n) for n in np.flatnonzero(scores >= self._threshold).tolist()}
        names = (name for reading in readings.values() for name in reading.names())
        # A single letter is everywhere, and only its context can tell.
        sure = {
            name.of(text) for name in names if name.score >= _SURE and name.end > name.start + 1
        }
        for number, place in _occurrences(text, sentences, sure):
            if number not in readings:
                readings[number] = read(number)
            _carry(text, readings[number], place)
        return [readings[number] for number in sorted(readings)]


class NameFinder:
    """Judges each proposed name again, with what the rest of its paper says of the same words."""

    def __init__(self, weights: Path, gate: float = GATE) -> None:
        self._propose = Proposer(weights, gate)
        self._judge = np.load(weights / "judge.npy")

    def __call__(self, text: str, sentences: Sequence[Span]) -> list[Reading]:
        readings = self._propose(text, sentences)
        for name, features in evidence(text, readings, self._propose.lexicon):
            name.score = float(1 / (1 + np.exp(-self._judge @ features)))
        for reading in readings:
            reading.spans[:] = [s for s in reading.spans if s.label != NAME or s.score >= _KEPT]
        _agree_on_software_types(text, readings)
        for reading in readings:
            reading.spans[:] = joined(text, list(completed(text, reading.spans)))
        return readings


def _in_address(text: str, span: Annotation) -> bool:
    return span.label == NAME and bool(_ADDRESS.search(text, max(span.start - 200, 0), span.start))


def _occurrences(
    text: str, sentences: Sequence[Span], names: Collection[str]
) -> Iterator[tuple[int, Span]]:
    if not names:
        return
    longest_first = "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))
    pattern = re.compile(rf"(?<!\w)(?:{longest_first})(?![^\W\d])")
    for number, sentence in enumerate(sentences):
        for found in pattern.finditer(text, sentence.start, sentence.end):
            yield number, Span(*found.span())


def _carry(text: str, reading: Reading, place: Span) -> None:
    """A name that is sure elsewhere in the paper is proposed on very little support here."""
    first, last = (bisect_left(reading.words.starts, at) for at in (place.start, place.end))
    name = annotation(reading.words, first, last, NAME)
    if name.score >= _CARRIED and not _in_address(text, name):
        at = bisect_left(reading.spans, name.start, key=lambda span: span.start)
        if not any(span.overlaps(name) for span in reading.spans[max(at - 1, 0) : at + 1]):
            reading.spans.insert(at, name)


def _agree_on_software_types(text: str, readings: list[Reading]) -> None:
    """One name is one kind of software throughout a paper."""
    votes = defaultdict(list)
    for reading in readings:
        for name in reading.names():
            chances = reading.words.chances[2][bisect_left(reading.words.starts, name.start)]
            votes[name.of(text)].append((name, chances))
    for mentions in votes.values():
        agreed = SOFTWARE_TYPES[np.sum([chances for _, chances in mentions], axis=0).argmax()]
        for name, _ in mentions:
            name.software_type = agreed
