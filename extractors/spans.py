"""A span is a view of one text: every layer and every finding is one."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Generic, TypeVar

from msgspec import Struct


class Span(Struct, omit_defaults=True):
    """Code points `start` up to, and not including, `end`."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


S = TypeVar("S", bound=Span)


class Layer(Generic[S]):
    """Spans that do not overlap, searchable by position."""

    def __init__(self, spans: Iterable[S]) -> None:
        self.spans = sorted(spans, key=lambda span: span.start)
        self._ends = [span.end for span in self.spans]

    def at(self, position: int) -> S | None:
        """The span that covers `position`, if any."""
        found = self.overlapping(Span(position, position + 1))
        return found[0] if found else None

    def overlapping(self, other: Span) -> list[S]:
        first = last = bisect_right(self._ends, other.start)
        while last < len(self.spans) and self.spans[last].start < other.end:
            last += 1
        return self.spans[first:last]


def trimmed(text: str, start: int, end: int) -> Span:
    """The span without the white space at its ends; empty if nothing else is in it."""
    part = text[start:end]
    start += len(part) - len(part.lstrip())
    return Span(start, start + len(part.strip()))
