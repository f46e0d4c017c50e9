"""Runs gathered into printed lines, none of which reaches over a gutter."""

from collections import Counter
from itertools import pairwise

from .layout import Line, Run, main_style
from .runs import WIDE_GAP

_PROSE = 25  # characters without a wide gap, which few cells of a table have
_CELL_GAP = 1.5  # ems
_SPACE = 0.17  # ems


def fragments(runs: list[Run]) -> list[list[Run]]:
    """Runs that follow each other on one line with no wide gap."""
    found: list[list[Run]] = []
    _shrink_dropped_capitals(runs)
    anchor = None
    for run in runs:
        if anchor and _beside(anchor, found[-1][-1], run):
            size = max(anchor.style.size, run.style.size)
            if run.left - found[-1][-1].right <= WIDE_GAP * size:
                found[-1].append(run)
                anchor = max(run, anchor, key=_size)
                continue
        found.append([run])
        anchor = run
    return found


def build_lines(pieces: list[list[Run]], page: int, width: float) -> list[Line]:
    """Joins the fragments of a table row, a loosely set line, or a label and its entry."""
    starts = Counter(round(piece[0].left) for piece in pieces if _length(piece) >= _PROSE)
    columns = [x for x, count in starts.items() if count >= 4 and 0.25 < x / width < 0.75]
    rows: list[list[Run]] = []
    for piece in pieces:
        first = piece[0]
        if rows and _beside(max(rows[-1], key=_size), last := rows[-1][-1], first):
            label = _length(rows[-1]) <= 5 and first.left - last.right < 3 * first.style.size
            if label or not any(
                rows[-1][0].left < x - 50 and last.right < x and x - 2 < first.left for x in columns
            ):
                rows[-1].extend(piece)
                continue
        rows.append(list(piece))
    return [_line(row, page) for row in rows]


def _shrink_dropped_capitals(runs: list[Run]) -> None:
    """One that is several lines tall belongs to the first of them."""
    for initial, run in pairwise(runs):
        tall, size = initial.style.size, run.style.size
        capital = len(initial.text) == 1 and initial.text.isupper() and tall > 1.9 * size
        if capital and run.y < initial.y - size / 2 and 0 < run.left - initial.left < 1.2 * tall:
            initial.style, initial.y, run.spaced = run.style, run.y, False


def _beside(anchor: Run, last: Run, run: Run) -> bool:
    """Whether `run` goes on from `last`, on the line whose largest run is `anchor`."""
    size = max(anchor.style.size, run.style.size)
    return abs(run.y - anchor.y) < 0.6 * size and run.left > last.left - size


def _line(runs: list[Run], page: int) -> Line:
    style = main_style(runs)
    y = next(run.y for run in runs if run.style == style)
    gaps = 0
    runs[0].spaced = False
    for before, run in pairwise(runs):
        gap = (run.left - before.right) / style.size
        # PDFium's own spaces are right along a baseline; where that shifts it breaks the line.
        shifted = abs(run.y - before.y) > 0.1 * style.size
        run.spaced = run.spaced or gap > (_SPACE if shifted else WIDE_GAP)
        gaps += gap > _CELL_GAP
    for run in runs:
        run.raised |= run.style.size < 0.9 * style.size and y - run.y > 0.15 * style.size
    text = "".join(" " + run.text if run.spaced else run.text for run in runs)
    return Line(runs, text, runs[0].left, max(run.right for run in runs), y, style, page, gaps)


def _length(runs: list[Run]) -> int:
    return sum(len(run.text) for run in runs)


def _size(run: Run) -> float:
    return run.style.size
