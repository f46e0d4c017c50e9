"""A text as lines, and the SVM that tells acknowledging ones (Councill et al. 2005)."""

import re
from collections.abc import Iterable
from itertools import pairwise, repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..packing import load_table, save_table
from ..spans import Span

# A paragraph on one line is cut as a page would cut it, so that one model serves both.
_LINE = re.compile(r"\S[^\r\n]{0,150}?(?=[ \t]{0,80}(?:[\r\n]|\Z))|\S.{0,90}(?<=\S)(?=\s)|\S{1,90}")
_WORD = re.compile(r"[^\W_]+")
_CAPITALIZED = re.compile(r"\b[A-Z][a-z]")
_INITIAL = re.compile(r"\b[A-Z]\.")
_NO_DIGITS = str.maketrans("123456789", "000000000")
BIAS = ""


def split_lines(text: str, stretch: Span) -> list[Span]:
    return [Span(*line.span()) for line in _LINE.finditer(text, stretch.start, stretch.end)]


def terms(line: str) -> set[str]:
    """The paper's features, words and a count of capitalized ones, and also pairs and initials."""
    words = _WORD.findall(line.lower().translate(_NO_DIGITS))
    return {
        BIAS,
        f"#capitalized {min(len(_CAPITALIZED.findall(line)), 8)}",
        f"#initials {min(len(_INITIAL.findall(line)), 4)}",
        f"#words {min(len(words), 8)}",
        *words,
        *map(" ".join, pairwise(["^", *words, "$"])),
    }


class LineClassifier:
    """Weights are in thousandths: a sum of integers does not depend on the order of a set."""

    def __init__(self, weights: dict[str, int]) -> None:
        self._weights = weights

    @classmethod
    def load(cls, path: Path) -> "LineClassifier":
        return cls(load_table(path, dict[str, int]))

    def save(self, path: Path) -> None:
        save_table(path, self._weights)

    def margins(self, lines: Iterable[str]) -> NDArray[np.float64]:
        """Above 0 for a line that reads as an acknowledgement."""
        weight = self._weights.get
        return np.array([sum(map(weight, terms(line), repeat(0))) / 1000 for line in lines])
