"""A text as the words, numbers and signs that the networks read, with the space between them."""

import re
from enum import IntEnum
from functools import lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..spans import Span
from ..tagging.words import WORD

Indices = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]

YEAR = r"(?:1[5-9]|20)\d\d"
_TOKEN = re.compile(f"({WORD.pattern})")
_LINE_END = re.compile(r"\r\n|[\n\r\f\v\x85\u2028\u2029]")
_ALIKE = str.maketrans("‐‑‒–−“”„«»‘’`", '-----"""""' + "'''")


class Gap(IntEnum):
    """The white space before a token."""

    NONE = 0
    SPACE = 1
    WIDE = 2
    LINE = 3
    BLANK_LINE = 4


class Tokens(Struct):
    words: list[str]
    starts: Indices
    ends: Indices
    gaps: Indices
    spaces: Indices
    """How many white characters stand before each token on its own line."""

    @classmethod
    def of(cls, text: str) -> "Tokens":
        parts = _TOKEN.split(text)
        offsets = np.fromiter(map(len, parts), np.int64, len(parts)).cumsum()
        white = np.array([_white(part) for part in parts[:-1:2]], np.int64).reshape(-1, 2)
        white[:1, 0] = Gap.BLANK_LINE
        return cls(parts[1::2], offsets[:-1:2], offsets[1::2], white[:, 0], white[:, 1])

    def __len__(self) -> int:
        return len(self.words)

    def take(self, chosen: Indices) -> "Tokens":
        words = [self.words[index] for index in chosen.tolist()]
        columns = (self.starts, self.ends, self.gaps, self.spaces)
        return Tokens(words, *(column[chosen] for column in columns))

    def written(self) -> tuple[str, Indices]:
        """The tokens with one space for each gap, and where each starts in that text."""
        spaced = (self.gaps > Gap.NONE).tolist()
        text = "".join(" " * gap + word for gap, word in zip(spaced, self.words, strict=True))
        lengths = self.ends - self.starts
        return text, (lengths + spaced).cumsum() - lengths

    def span(self, first: int, stop: int) -> Span:
        """The characters of the tokens from `first` up to, and not including, `stop`."""
        return Span(int(self.starts[first]), int(self.ends[stop - 1]))


def runs(flags: Flags) -> list[tuple[int, int]]:
    """Where each stretch of true values starts and stops."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


@lru_cache(maxsize=1024)
def _white(space: str) -> tuple[Gap, int]:
    *lines, last = _LINE_END.split(space)
    if lines:
        return Gap.BLANK_LINE if len(lines) > 1 else Gap.LINE, len(last)
    return Gap(min(len(last), Gap.WIDE)), len(last)


@lru_cache(maxsize=100_000)
def outline(word: str) -> str:
    """The form of a token in any script.

    >>> [outline(word) for word in ["Иванов", "AB", "J", "of", "1998", "12", "–"]]
    ['Aa', 'AA', 'A', 'a', 'year', '0', '-']
    """
    if word.isdigit():
        return "year" if re.fullmatch(YEAR, word) else "0"
    if not word.isalpha():
        return word.translate(_ALIKE)
    if word.isupper():
        return "A" if len(word) == 1 else "AA"
    if word[0].isupper():
        return "Aa"
    return "a" if word[0].islower() else "x"  # as in Korean, which has no letter case


def features(word: str) -> tuple[str, str, str, str]:
    """What a network may know of a token: itself, its form and length, its start and its end."""
    lower = word[:30].lower().translate(_ALIKE)
    size = min(len(word), 5) if word.isdigit() else min(len(word).bit_length(), 4)
    return f"={lower}", f"~{outline(word)}{size}", f"<{lower[:3]}", f">{lower[-3:]}"
