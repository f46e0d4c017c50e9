"""Finds whole references that stand alone, in running text or in footnotes."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..spans import Span
from . import pieces
from .runtime import Tagger
from .splitter import BEGIN, OUTSIDE
from .tokens import Flags, Tokens, runs

MODEL = "singles.onnx"
# A wrong reference hides the software that its sentence names, so a doubtful one is left out.
_CONFIDENCE = 0.85
_FEWEST_TOKENS = 10


class SingleFinder:
    def __init__(self, weights: Path) -> None:
        self._tagger = Tagger(weights / MODEL)

    def __call__(self, tokens: Tokens, suspect: Flags) -> list[Span]:
        stretches = (tokens.take(np.arange(*stretch)) for stretch in runs(suspect))
        return [span for stretch in stretches for span in self._find(stretch)]

    def _find(self, tokens: Tokens) -> Iterator[Span]:
        chances = self._tagger(pieces.words(tokens))
        inside = 1 - chances[:, OUTSIDE]
        for first, stop in runs(inside > 0.5):
            starts = [first]
            for start in (first + np.flatnonzero(chances[first:stop, BEGIN] > 0.5)).tolist():
                if min(start - starts[-1], stop - start) >= _FEWEST_TOKENS:
                    starts.append(start)
            for start, end in zip(starts, [*starts[1:], stop], strict=True):
                if end - start >= _FEWEST_TOKENS and inside[start:end].mean() > _CONFIDENCE:
                    yield tokens.span(start, end)
