"""What is printed on a page but is no part of the text: running heads, page and line numbers."""

import re
from collections import defaultdict
from itertools import pairwise, takewhile

from .layout import Line, Page, Run

_MARGIN = 0.14  # of the page's height, at its top and at its bottom
_PAGE_NUMBER = re.compile(r"(?:page )?[-–( ]*(?:\d{1,5}|[ivx]{1,5})[-–) ]*(?:(?:of|/) ?\d+)?", re.I)
_BESIDE = 90  # points from a line number to its line
_VARYING = re.compile(r"[\d\W]+")
_NUMBER = re.compile(r"\d+")


def without_line_numbers(pieces: list[list[Run]]) -> list[list[Run]]:
    """Drops a column of numbers that count the lines beside them."""
    numbers: dict[int, int] = {}
    for index, piece in enumerate(pieces):
        text = "".join(run.text for run in piece)
        if text.isdecimal() and len(text) <= 5:
            numbers[index] = int(text)
    prose = [piece for index, piece in enumerate(pieces) if index not in numbers]
    dropped: set[int] = set()
    stacks: list[list[int]] = []
    for index in sorted(numbers, key=lambda index: pieces[index][0].left):
        if not stacks or pieces[index][0].left > pieces[stacks[-1][0]][-1].right + 2:
            stacks.append([])
        stacks[-1].append(index)
    for stack in stacks:
        if _counts_lines([(pieces[index], numbers[index]) for index in stack], prose):
            dropped.update(stack)
    return [piece for index, piece in enumerate(pieces) if index not in dropped]


def _counts_lines(stack: list[tuple[list[Run], int]], prose: list[list[Run]]) -> bool:
    column = sorted((piece[0].y, number) for piece, number in stack)
    steps = [after - before for (_, before), (_, after) in pairwise(column)]
    if len(steps) < 2 or sum(step in (1, 5, 10) for step in steps) < 0.8 * len(steps):
        return False
    left, right = stack[0][0][0].left, max(piece[-1].right for piece, _ in stack)
    # It stands in a margin or a gutter, which only a title or a running head may cross.
    if 5 * sum(piece[0].left < right and left < piece[-1].right for piece in prose) > len(prose):
        return False
    # The labels of a reference list count up too, but by one for several lines.
    (top, first), (bottom, last) = column[0], column[-1]
    level = [piece for piece in prose if top - 2 <= piece[0].y <= bottom + 2]
    sides = (
        {round(piece[0].y / 4) for piece in level if 0 < piece[0].left - right < _BESIDE},
        {round(piece[0].y / 4) for piece in level if 0 < left - piece[-1].right < _BESIDE},
    )
    rows = len(sides[0] or sides[1])
    return last - first + 1 >= 0.8 * rows > 0


def remove_running_heads(pages: list[Page]) -> list[Line]:
    """Takes running heads, feet and page numbers off the pages, and returns them."""
    edges = [_edge_rows(page) for page in pages]
    seen: defaultdict[str, list[Line]] = defaultdict(list)
    for edge in edges:
        for rows in edge:
            for row in rows:
                for line in row:
                    seen[_wording(line)].append(line)

    def runs_on(line: Line) -> bool:
        if _PAGE_NUMBER.fullmatch(line.text):
            return True
        repeats = sum(
            abs(other.y - line.y) < 3 and _same_but_for_page(line, other)
            for other in seen[_wording(line)]
            if 0 < abs(other.page - line.page) <= 6
        )
        return repeats >= (1 if len(pages) <= 6 else 2)

    removed = []
    for page, edge in zip(pages, edges, strict=True):
        for rows in edge:
            for row in takewhile(lambda row: any(map(runs_on, row)), rows):
                removed += [line for line in row if runs_on(line) or _stands_apart(line, page)]
    # The first page and turned pages have the same words in other places, or run together.
    known = sorted({words for words in map(_wording, removed) if len(words) > 6}, key=len)
    made_of_heads = re.compile(f"(?:{'|'.join(map(re.escape, reversed(known[-200:])))}){{1,4}}")
    largest = max((line.size for line in removed), default=0)
    gone = set(map(id, removed))
    for page, edge in zip(pages, edges, strict=True):
        for line in (line for rows in edge for row in rows[:2] for line in row):
            words = _wording(line)
            if (
                id(line) not in gone
                and line.size <= largest
                and words
                and made_of_heads.fullmatch(words)
            ):
                removed.append(line)
                gone.add(id(line))
        page.lines = [line for line in page.lines if id(line) not in gone]
    return removed


def _edge_rows(page: Page) -> tuple[list[list[Line]], list[list[Line]]]:
    """The rows in the top margin and those in the bottom margin, each from the edge inwards."""
    rows: list[list[Line]] = []
    for line in sorted(page.lines, key=lambda line: line.y):
        if rows and line.y - rows[-1][0].y < 0.5 * line.size:
            rows[-1].append(line)
        else:
            rows.append([line])
    top = [row for row in rows[:6] if row[0].y < _MARGIN * page.height]
    bottom = [row for row in rows[-6:] if row[0].y > (1 - _MARGIN) * page.height]
    return top, bottom[::-1]


def _wording(line: Line) -> str:
    return _VARYING.sub("", line.text)


def _same_but_for_page(line: Line, other: Line) -> bool:
    """Headings such as "Chapter 2" and footnotes such as "7 Ibid." differ in other numbers."""
    ours, theirs = (_NUMBER.findall(each.text[:300]) for each in (line, other))
    allowed = (0, line.page - other.page)
    return len(ours) == len(theirs) and all(
        int(one) - int(two) in allowed for one, two in zip(ours, theirs, strict=True)
    )


def _stands_apart(line: Line, page: Page) -> bool:
    return not any(0.5 < abs(other.y - line.y) / line.size < 1.6 for other in page.lines)
