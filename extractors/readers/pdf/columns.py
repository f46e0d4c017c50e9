"""Reading order: a page is cut at its gutter, and across wherever a line spans the gutter."""

from bisect import bisect_left
from itertools import accumulate, pairwise

from .layout import Line, main_style

_MAX_DEPTH = 4


def in_columns(lines: list[Line], depth: int = 0) -> list[list[Line]]:
    """The columns in reading order, each with its lines from the top down."""
    lines = sorted(lines, key=lambda line: (round(line.y), line.left))
    # Within a column, only much text side by side is more than the parts of a formula.
    gutter = _gutter(lines, 300 if depth else 40) if depth < _MAX_DEPTH else None
    if gutter is None:
        return [lines] if lines else []
    columns: list[list[Line]] = []
    wide: list[Line] = []
    band: list[Line] = []
    for line in [*lines, None]:
        if line and not line.left < gutter < line.right:
            band.append(line)
            continue
        # The short last line of a paragraph that spans the gutter stays with it.
        if wide and band and _ends_paragraph(wide[-1], band):
            wide.append(band.pop(0))
        left = [each for each in band if each.left < gutter]
        right = [each for each in band if each.left >= gutter]
        if _side_by_side(left, right):
            for part in (wide, *_storeys(left, right)):
                columns += in_columns(part, depth + 1)
            wide = []
        else:
            wide += band
        band = []
        if line:
            wide.append(line)
    if not columns:
        return [lines]
    return columns + in_columns(wide, depth + 1)


def _gutter(lines: list[Line], least: int) -> float | None:
    """Just left of the margin that has the most text clear on both of its sides."""
    by_left = sorted((line.left, len(line.text)) for line in lines)
    by_right = sorted((line.right, len(line.text)) for line in lines)
    rights = [right for right, _ in by_right]
    ending_before = [0, *accumulate(length for _, length in by_right)]
    best, most, after = None, (least, 0), ending_before[-1]
    for left, length in by_left:
        before = ending_before[bisect_left(rights, left - 1)]
        if (score := (min(before, after), before + after)) > most:
            best, most = left - 1, score
        after -= length
    return best


def _storeys(left: list[Line], right: list[Line]) -> list[list[Line]]:
    """The sides in order. Where both change their type at one height, as where references are
    set below the text, what is above that height comes first."""
    for above, line in pairwise(sorted(left + right, key=lambda line: line.y)):
        if line.y - above.y < 2 * line.size:
            continue
        upper = [[each for each in side if each.y < line.y] for side in (left, right)]
        lower = [[each for each in side if each.y >= line.y] for side in (left, right)]
        if min(map(len, upper + lower)) >= 3:
            sizes = [main_style(part).size for part in upper + lower]
            if sizes[0] == sizes[1] != sizes[2] == sizes[3]:
                return upper + lower
    return [left, right]


def _ends_paragraph(above: Line, band: list[Line]) -> bool:
    line = band[0]
    alone = len(band) == 1 or band[1].y - line.y > 0.5 * line.size
    return alone and line.style == above.style and line.y - above.y < 1.5 * line.size


def _side_by_side(left: list[Line], right: list[Line]) -> bool:
    if not left or not right or len(left) + len(right) < 4:
        return False
    overlap = min(left[-1].y, right[-1].y) - max(left[0].y, right[0].y)
    return overlap > -left[0].size or min(len(left), len(right)) >= 3
