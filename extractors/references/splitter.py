"""Splits a list into its references."""

from pathlib import Path

import numpy as np

from ..spans import Span
from . import pieces
from .consistency import beginnings
from .runtime import Tagger
from .tokens import Indices, Tokens
from .works import further_works

MODEL = "entries.onnx"
OUTSIDE, BEGIN, INSIDE = TAGS = range(3)

Entry = list[Span]
"""One reference: several spans if something else, such as a running head, interrupts it."""


class Splitter:
    def __init__(self, weights: Path) -> None:
        self._tagger = Tagger(weights / MODEL)

    def __call__(self, tokens: Tokens, listed: Indices) -> list[Entry]:
        """The references among the tokens whose numbers are `listed`."""
        clauses = pieces.clauses(tokens.take(listed))
        chances = self._tagger(clauses)
        begins = beginnings(clauses, chances[:, BEGIN])
        kept = clauses.spread(begins | (chances.argmax(1) != OUTSIDE))
        owners = clauses.spread(begins.cumsum())[kept]
        entries = _cut(listed[kept], np.diff(owners) > 0)
        return [_spans(tokens, work) for entry in entries for work in _works(tokens, entry)]


def _works(tokens: Tokens, entry: Indices) -> list[Indices]:
    text, offsets = tokens.take(entry).written()
    return np.split(entry, np.searchsorted(offsets, further_works(text)))


def _spans(tokens: Tokens, entry: Indices) -> Entry:
    return [tokens.span(part[0], part[-1] + 1) for part in _cut(entry, np.diff(entry) > 1)]


def _cut(numbers: Indices, between: np.ndarray) -> list[Indices]:
    return np.split(numbers, np.flatnonzero(between) + 1) if len(numbers) else []
