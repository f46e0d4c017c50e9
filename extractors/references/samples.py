"""A labelled text, as training and evaluation handle it."""

from collections.abc import Iterable

import numpy as np
from msgspec import Struct

from ..spans import Span, trimmed
from .tokens import Indices

OTHER = "other"
Segment = tuple[str, str]
"""A label, and the text that has it."""


class Sample(Struct):
    name: str
    segments: list[Segment]

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.segments)

    def texts(self, *labels: str) -> list[str]:
        return [text for label, text in self.segments if label in labels]

    def spans(self, *labels: str) -> list[Span]:
        spans, offset = [], 0
        for label, text in self.segments:
            if label in labels and text.strip():
                span = trimmed(text, 0, len(text))
                spans.append(Span(offset + span.start, offset + span.end))
            offset += len(text)
        return spans

    def segment_at(self, positions: Indices) -> Indices:
        ends = np.cumsum([len(text) for _, text in self.segments])
        return np.searchsorted(ends, positions, side="right")

    def with_text(self, text: str) -> "Sample":
        """The same labels on another text of the same length."""
        segments, offset = [], 0
        for label, old in self.segments:
            segments.append((label, text[offset : offset + len(old)]))
            offset += len(old)
        return Sample(self.name, segments)


def merged(segments: Iterable[Segment]) -> list[Segment]:
    """Neighbours of one label as one segment."""
    result: list[Segment] = []
    for label, text in segments:
        if result and result[-1][0] == label:
            result[-1] = (label, result[-1][1] + text)
        else:
            result.append((label, text))
    return result
