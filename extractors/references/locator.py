"""Finds the lines that belong to reference lists, and those that may hold a single reference."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
from msgspec import Struct

from . import pieces
from .runtime import Tagger
from .tokens import Flags, Indices, Tokens, runs

MODEL = "lines.onnx"
TAGS = ("other", "furniture", "heading", "list", "single")
_OTHER, _FURNITURE, _HEADING, _LIST, _SINGLE = range(len(TAGS))
_SUSPICION = 0.01
_MARGIN = 3
"""Lines around a suspect one that are read with it."""
_INTERRUPTION = 100
"""The most lines, as of a table or a figure, that may stand within one list."""


class Listing(Struct):
    tokens: Indices
    headed: bool


class Located(Struct):
    lists: list[Listing]
    suspect: Flags
    """For each token, whether it is worth a closer look for a single reference."""


class Locator:
    def __init__(self, weights: Path) -> None:
        self._tagger = Tagger(weights / MODEL)

    def __call__(self, text: str, tokens: Tokens) -> Located:
        lines = pieces.lines(text, tokens)
        chances = self._tagger(lines)
        headings = chances[:, _HEADING] > 0.5
        lists: list[tuple[bool, list[Indices]]] = []
        end = -_INTERRUPTION
        for first, stop in runs(_without_heads(lines, chances[:, _LIST] > 0.5)):
            headed = bool(headings[max(first - _MARGIN, end, 0) : first].any())
            if not lists or headed or first - end > _INTERRUPTION:
                lists.append((headed, []))
            lists[-1][1].append(np.arange(lines.bounds[first], lines.bounds[stop]))
            end = stop
        suspect = chances[:, _LIST] + chances[:, _SINGLE] > _SUSPICION
        near = np.convolve(suspect, np.ones(2 * _MARGIN + 1))[_MARGIN:-_MARGIN] > 0
        return Located(
            [Listing(np.concatenate(parts), headed) for headed, parts in lists], lines.spread(near)
        )


def _without_heads(lines: pieces.Pieces, listed: Flags) -> Flags:
    """A line that also recurs outside the lists is a running head, however well it fits in."""
    wordings = [" ".join(lines.tokens.words[a:b]) for a, b in pairwise(lines.bounds.tolist())]
    outside = Counter(words for words, inside in zip(wordings, listed, strict=True) if not inside)
    kept: Flags = np.array([len(words) < 20 or outside[words] < 2 for words in wordings])
    return listed & kept
