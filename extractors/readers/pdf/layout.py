"""What stands on a page. Lengths are in points, and `y` is a baseline, measured downwards."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from ...document import BlockKind


class Style(NamedTuple):
    font: str
    size: float
    bold: bool


class Run(Struct):
    """Characters of one style that follow each other on a baseline."""

    text: str
    left: float
    right: float
    y: float
    style: Style
    spaced: bool
    """Whether a space precedes it."""
    url: str | None = None
    raised: bool = False


class Line(Struct):
    runs: list[Run]
    text: str
    left: float
    right: float
    y: float
    style: Style
    """That of most of its characters."""
    page: int
    gaps: int
    """How many of its spaces are as wide as those between the cells of a table."""

    @property
    def size(self) -> float:
        return self.style.size


class Page(Struct):
    height: float
    lines: list[Line]


class Paragraph(Struct):
    lines: list[Line]
    column: int
    """Counts the columns of the whole document in reading order."""
    opens: bool
    """Whether its indent shows that it starts here, and so continues nothing."""
    hangs: bool
    """Whether it stands among entries with hanging indents."""
    full: bool
    """Whether its last line reaches the margin."""
    kind: BlockKind = "paragraph"
    section: str | None = None
    label: str | None = None
    """The number or sign of a footnote."""

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def style(self) -> Style:
        return main_style(self.lines)

    @property
    def page(self) -> int:
        return self.lines[0].page


def main_style(pieces: Iterable[Run | Line]) -> Style:
    """The style of most of the characters."""
    counts: Counter[Style] = Counter()
    for piece in pieces:
        counts[piece.style] += len(piece.text)
    return max(counts, key=counts.__getitem__)


def same_size(one: float, other: float) -> bool:
    return abs(one - other) <= 0.06 * max(one, other)
