"""A text cut into pieces, each plain or under one finding."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple


class Mark(NamedTuple):
    start: int
    end: int
    layer: str
    """software, detail, url, thanks or reference: it gives the colour."""
    note: str
    href: str | None = None


class Marked:
    """Where findings overlap, the shorter shows. What lies outside the text is left out."""

    def __init__(self, text: str, marks: Iterable[Mark], offset: int = 0) -> None:
        self._text = text
        self._owners: list[Mark | None] = [None] * len(text)
        for mark in sorted(marks, key=lambda mark: mark.start - mark.end):
            start, end = max(mark.start - offset, 0), min(mark.end - offset, len(text))
            if start < end:
                self._owners[start:end] = [mark] * (end - start)

    def pieces(self, start: int = 0, end: int | None = None) -> list[tuple[str, Mark | None]]:
        pieces = []
        for mark, run in groupby(self._owners[start:end]):
            stop = start + len(list(run))
            pieces.append((self._text[start:stop], mark))
            start = stop
        return pieces
