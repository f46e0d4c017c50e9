"""A page's characters, cut wherever the style, the baseline or a link changes, or a gap opens."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise, takewhile

from .characters import plain, with_accents_placed
from .glyphs import HYPHEN, Box, Glyphs
from .layout import Run

WIDE_GAP = 0.9
"""In ems: a gap that may be a gutter or part the cells of a table."""

_DENSE = 0.55  # ems to a character
_STRETCH = re.compile(f"[^\r\n{HYPHEN}]+{HYPHEN}?")
_INK = re.compile(r"[^\s\0]")
_FIGURES = re.compile(r"(?<![ \d(\[:/–-])(?<!\d[.,])\d+(?:[,–-]\d+)*")
_SUPERIOR = re.compile("[⁻⁺]?[⁰¹²³⁴-⁹]+(?:[,–⁻][⁰¹²³⁴-⁹]+)*[⁻⁺]?")
_SPACES = re.compile(r" +")


def read_runs(glyphs: Glyphs) -> list[Run]:
    """The upright text within the page, in the order in which it is drawn."""
    text = with_accents_placed(glyphs)
    links = list(glyphs.links())
    runs = []
    for stretch in _STRETCH.finditer(text):
        for start, end in _operations(glyphs, text, *stretch.span()):
            style, y = glyphs.style(start), glyphs.baseline(start)
            if style is None or not 0 <= y <= glyphs.height:
                continue
            # An area's edges are loose, but it covers the middle of the small letters.
            near = [link for link in links if link[0].top < y - 0.3 * style.size < link[0].bottom]
            cuts = {start, end, *_wide_gaps(glyphs, text, start, end, style.size)}
            raised = dict(_raised_figures(glyphs, text, start, end, y - 0.25 * style.size))
            cuts.update(raised, raised.values())
            for box, _ in near:
                cuts.update(_index_at(glyphs, start, end, x) for x in (box.left, box.right))
            for first, last in pairwise(sorted(cuts)):
                first, last = _inked(text, first, last)
                if first < last and (content := plain(text[first:last])):
                    if first in raised:
                        content = unicodedata.normalize("NFKC", content)
                    left, right = glyphs.box(first).left, glyphs.box(last - 1).right
                    spaced = text[first - 1 : first] in (" ", "\xa0", "\t")
                    url = _url_at(near, (left + right) / 2) if near else None
                    runs.append(Run(content, left, right, y, style, spaced, url, first in raised))
    return runs


def _operations(glyphs: Glyphs, text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The parts that were each drawn at once."""
    start, end = _inked(text, start, end)
    while start < end:
        stop = _end_of_operation(glyphs, text, start, end)
        yield start, stop
        start, _ = _inked(text, stop, end)


def _end_of_operation(glyphs: Glyphs, text: str, start: int, end: int) -> int:
    """Found by doubling steps and then bisection, as it is either very near or far."""
    owner = glyphs.owner(start)

    def differs(index: int) -> bool:
        # A space that PDFium inserted belongs to no operation: go by what follows it.
        ink = _INK.search(text, index, end)
        return ink is None or glyphs.owner(ink.start()) != owner

    if not differs(end - 1):
        return end
    step = 1
    while not differs(start + step):
        step *= 2
    return bisect_left(range(end), True, start + step // 2 + 1, min(start + step, end), key=differs)


def _inked(text: str, start: int, end: int) -> tuple[int, int]:
    while start < end and not _INK.match(text, start):
        start += 1
    while start < end and not _INK.match(text, end - 1):
        end -= 1
    return start, end


def _wide_gaps(glyphs: Glyphs, text: str, start: int, end: int, size: float) -> Iterator[int]:
    spaces = [space.span() for space in _SPACES.finditer(text, start, end) if space.end() < end]
    if len(spaces) > 4:
        # Dense text within one column can hide no gap but that to a label or a line number.
        width = glyphs.box(end - 1).right - glyphs.box(start).left
        if width < glyphs.width / 2 and width < _DENSE * size * (end - start):
            spaces = [spaces[0], spaces[-1]]
    for space, after in spaces:
        if glyphs.box(after).left - glyphs.box(space - 1).right > WIDE_GAP * size:
            yield after


def _raised_figures(
    glyphs: Glyphs, text: str, start: int, end: int, above: float
) -> Iterator[tuple[int, int]]:
    """A font's own superior figures have the size and the baseline of the text around them."""
    yield from (found.span() for found in _SUPERIOR.finditer(text, start, end))
    for figures in _FIGURES.finditer(text, start, end):
        high = takewhile(
            lambda index: not text[index].isdecimal() or glyphs.ink_bottom(index) < above,
            range(*figures.span()),
        )
        if digits := [index for index in high if text[index].isdecimal()]:
            yield digits[0], digits[-1] + 1


def _index_at(glyphs: Glyphs, start: int, end: int, x: float) -> int:
    """The first character whose middle lies to the right of `x`."""

    def middle(index: int) -> float:
        box = glyphs.box(index)
        return (box.left + box.right) / 2

    return bisect_left(range(end), x, start, end, key=middle)


def _url_at(links: list[tuple[Box, str]], x: float) -> str | None:
    return next((url for box, url in links if box.left <= x <= box.right), None)
