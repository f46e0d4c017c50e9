"""Splits a list into its references."""

from pathlib import Path

import numpy as np

from ..spans import Span
from . import pieces
from .runtime import Tagger
from .tokens import Indices, Tokens, outline

MODEL = "entries.onnx"
OUTSIDE, BEGIN, INSIDE = TAGS = range(3)
_NAME_OPENINGS = (["A", "."], ["Aa", "A"])

Entry = list[Span]
"""One reference: several spans if something else, such as a running head, interrupts it."""


class Splitter:
    def __init__(self, weights: Path) -> None:
        self._tagger = Tagger(weights / MODEL)

    def __call__(self, tokens: Tokens, listed: Indices) -> list[Entry]:
        """The references among the tokens whose numbers are `listed`."""
        clauses = pieces.clauses(tokens.take(listed))
        tags = self._tagger(clauses).argmax(1)
        kept = clauses.spread(tags != OUTSIDE)
        owners = clauses.spread((tags == BEGIN).cumsum())[kept]
        entries = _cut(listed[kept], np.diff(owners) > 0)
        return [_spans(tokens, work) for entry in entries for work in _works(tokens, entry)]


def _works(tokens: Tokens, entry: Indices) -> list[Indices]:
    """Physics puts several works under one number, each with its year and closed by a semicolon."""
    forms = [outline(tokens.words[index]) for index in entry.tolist()]
    last_year = max((at for at, form in enumerate(forms) if form == "year"), default=0)
    between, dated = np.zeros(len(entry) - 1, bool), False
    for at in range(1, last_year):
        dated |= forms[at] == "year"
        closes = forms[at] == ";" and forms[at - 1] in ("0", "year", ")", "]")
        if dated and closes and forms[at + 1 : at + 3] in _NAME_OPENINGS:
            between[at], dated = True, False
    return _cut(entry, between)


def _spans(tokens: Tokens, entry: Indices) -> Entry:
    return [tokens.span(part[0], part[-1] + 1) for part in _cut(entry, np.diff(entry) > 1)]


def _cut(numbers: Indices, between: np.ndarray) -> list[Indices]:
    return np.split(numbers, np.flatnonzero(between) + 1) if len(numbers) else []
