"""Builds a Document's text piece by piece, and its layers with it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from ..document import Block, BlockKind, Document, Format, Link, Marker, Metadata, Reference
from ..spans import Span, trimmed

_NUMBERS = re.compile(r"(\d{1,4})(?:[\])]?\s*[-‐‑‒–—−]+\s*[\[(]?(\d{1,4}))?")
_NUMERIC = re.compile(r"[\d\s,;\[\]()\-‐‑‒–—−]+")
_DASH = re.compile(r"[\])]?\s*[-‐‑‒–—−]+\s*[\[(]?")
_LONGEST_RANGE = 200


class TextBuilder:
    """White space is normalised as it is written, and a blank line parts the blocks.

    A span may be noted from any earlier `length`: the white space at its ends is cut later.
    """

    def __init__(self) -> None:
        self.length = 0
        self.kind: BlockKind = "paragraph"
        self.section: str | None = None
        self.footnote: str | None = None
        self.blocks: list[Block] = []
        self.links: list[Link] = []
        self.markers: list[Marker] = []
        self.references: list[Reference] = []
        self.numbered: dict[int, str] = {}
        """The id of the reference that each printed number stands for."""
        self._parts: list[str] = []
        self._block: Block | None = None
        self._space = False
        self._joined = False

    @property
    def behind(self) -> str:
        """The last piece written, if the next would touch it."""
        return self._parts[-1] if self._block and not self._space else ""

    def write(self, text: str | None) -> None:
        if not text:
            return
        words = " ".join(text.split())
        if not words:
            self._space = True
            return
        if self._block is None:
            gap = "\n\n" if self.blocks else ""
            start = self.length + len(gap)
            self._block = Block(start, start, self.kind, self.section, self.footnote)
            self.blocks.append(self._block)
            words = gap + words
        elif self._space or text[0].isspace():
            words = " " + words
        self._parts.append(words)
        self._block.end = self.length = self.length + len(words)
        self._space = text[-1].isspace()

    def separate(self, mark: str) -> None:
        """Part two fields of one block, unless punctuation already does."""
        if self._block is not None:
            self._space = False
            self.write(" " if self._parts[-1][-1] in ".,;:?!" and mark[0] in ".," else mark)

    def end_block(self) -> None:
        if self._joined:
            self._space = True
        else:
            self._block = None

    def mark(self, start: int, kind: Literal["reference", "footnote"], ids: list[str]) -> None:
        """Note what was written since `start` as a marker."""
        self.markers.append(Marker(start, self.length, kind, ids))

    def has_prose(self, since: int) -> bool:
        """Whether any block from that number on is more than a heading or a reference."""
        return any(block.kind not in ("heading", "reference") for block in self.blocks[since:])

    @contextmanager
    def joining(self) -> Iterator[None]:
        """Meanwhile the end of a block counts only as a space, as within a table's cell."""
        outer, self._joined = self._joined, True
        yield
        self._joined = outer

    def document(self, source: str, format: Format, metadata: Metadata) -> Document:
        text = "".join(self._parts)
        spans: list[Span] = [*self.links, *self.markers, *self.references]
        for span in spans:
            cut = trimmed(text, span.start, span.end)
            span.start, span.end = cut.start, cut.end
        return Document(
            source,
            format,
            text,
            self.blocks,
            metadata,
            links=[link for link in self.links if link.start < link.end],
            references=[each for each in self.references if each.start < each.end],
            markers=self._resolved_markers(text),
        )

    def _resolved_markers(self, text: str) -> list[Marker]:
        """Markup links the two ends of a range at most; the marker names all between."""
        markers: list[Marker] = []
        for marker in self.markers:
            if marker.start == marker.end or (markers and markers[-1].overlaps(marker)):
                continue
            if markers and _is_range(text, markers[-1], marker):
                markers[-1].end = marker.end
                markers[-1].targets += marker.targets
            else:
                markers.append(marker)
        order = {reference.id: place for place, reference in enumerate(self.references)}
        for marker in markers:
            if marker.kind == "reference":
                known = {*marker.targets, *self._counted(marker, text)} & order.keys()
                marker.targets = sorted(known, key=order.__getitem__)
        return [marker for marker in markers if marker.targets]

    def _counted(self, marker: Marker, text: str) -> list[str]:
        if not _NUMERIC.fullmatch(marker.of(text)):
            return []
        ids = [
            self.numbered[number]
            for low, high in _NUMBERS.findall(marker.of(text))
            for number in range(int(low), int(high or low) + 1)[:_LONGEST_RANGE]
            if number in self.numbered
        ]
        # Where the numbers contradict the links, the list is not numbered as it seems.
        return ids if set(marker.targets) <= set(ids) else []


def _is_range(text: str, low: Marker, high: Marker) -> bool:
    return (
        low.kind == high.kind == "reference"
        and _DASH.fullmatch(text, low.end, high.start) is not None
        and _NUMERIC.fullmatch(text, low.start, high.end) is not None
    )
