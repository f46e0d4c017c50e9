"""The title: what the file calls itself if the first page agrees, or else the largest type."""

import re
from itertools import takewhile

from rapidfuzz import fuzz

from ..text_headings import is_usual
from .layout import Paragraph, Style, same_size

_NOT_A_TITLE = re.compile(
    r"(?i)\W*(?:(?:the )?(?:international |\w+ )?journal (?:of|for)|proceedings of|contents lists"
    r"|(?:original|research|review|short|brief) (?:research |research$|article|paper|report|comm)"
    r"|accepted manuscript|open access|this is an? |(?:hhs|nih) public access|https?:|www\.)"
)
_AGREEMENT = 90  # percent


def mark_title(paragraphs: list[Paragraph], body: Style, stated: str) -> None:
    """`stated` is the file's Title entry, which is as often a file name or a job number."""
    _join_display_lines(paragraphs, body)
    first = paragraphs[0].page
    candidates = [
        each
        for each in paragraphs
        if each.page == first and len(each.lines) <= 6 and 8 <= len(each.text) <= 400
        if (each.style.size > 1.1 * body.size or each.style.bold or each.text.isupper())
        and not _NOT_A_TITLE.match(each.text)
    ]
    worded = [each for each in candidates if sum(len(word) > 1 for word in each.text.split()) >= 3]
    agreed = [
        each for each in candidates if fuzz.ratio(each.text.lower(), stated.lower()) > _AGREEMENT
    ]
    large = [each for each in candidates if each.style.size > 1.3 * body.size]
    if pool := agreed or worded or large:
        largest = max(each.style.size for each in pool)
        next(each for each in pool if same_size(each.style.size, largest)).kind = "title"


def _join_display_lines(paragraphs: list[Paragraph], body: Style) -> None:
    """Lines that are set far apart, or broken by sense, look like paragraphs of their own."""
    front = list(takewhile(lambda each: each.page == paragraphs[0].page, paragraphs))
    for index in reversed(range(1, len(front))):
        above, rest = front[index - 1 : index + 1]
        size, step = above.style.size, rest.lines[0].y - above.lines[-1].y
        alike = rest.style == above.style and size > 1.25 * body.size and 0 < step < 2.5 * size
        if alike and not any(
            is_usual(each.text) or _NOT_A_TITLE.match(each.text) for each in (above, rest)
        ):
            above.lines += paragraphs.pop(index).lines
