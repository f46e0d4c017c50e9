"""Finds whole references that stand alone, in running text or in footnotes."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np

from ..spans import Span
from . import pieces
from .runtime import Tagger
from .stretches import best_stretches
from .tokens import Flags, Tokens, runs

MODEL = "singles.onnx"
# A wrong reference hides the software that its sentence names, so a doubtful one is left out.
_CONFIDENCE = 0.85
_FEWEST_TOKENS = 10
_POSSIBLE = 0.02
_LONGEST_SEARCH = 3000


class SingleFinder:
    def __init__(self, weights: Path) -> None:
        self._tagger = Tagger(weights / MODEL)

    def __call__(self, tokens: Tokens, suspect: Flags) -> list[Span]:
        parts = (tokens.take(np.arange(*run)) for run in runs(suspect))
        return [span for part in parts for span in self._find(part)]

    def _find(self, tokens: Tokens) -> Iterator[Span]:
        chances = self._tagger(pieces.words(tokens))
        inside = 1 - chances[:, 0]
        pending = runs(inside > _POSSIBLE)
        while pending:
            start, end = pending.pop()
            if end - start < _FEWEST_TOKENS:
                continue
            limit = min(end, start + _LONGEST_SEARCH)
            if not (best := best_stretches(chances[start:limit])[0]):
                pending.append((limit, end))
                continue
            first, stop = start + best[0], start + best[1]
            pending += [(start, first), (stop, end)]
            # With no date or page that stands apart from a sentence, it is a list of names.
            pairs = pairwise(tokens.words[first:stop])
            dated = any(word.isdigit() and not before.islower() for before, word in pairs)
            if dated and stop - first >= _FEWEST_TOKENS and inside[first:stop].mean() > _CONFIDENCE:
                yield tokens.span(first, stop)
