"""Parts the works that physics and chemistry put under one number."""

import re
from bisect import bisect
from itertools import pairwise

from .tokens import YEAR

DATE = re.compile(rf"(?<!\d){YEAR}(?!\d)|[a-zA-Z]\s?/\s?\d{{7}}|arXiv:\s?\d{{4}}\.\d")
"""A year, or the number of a preprint, which stands for one."""
_NAME = r"[^\W\d_a-z][^\W\d_]{1,30}(?:-\s?[^\W\d_]{1,30})?"
_INITIAL = r"[^\W\d_a-z]\b"
_AUTHOR = (
    rf"{_INITIAL}(?:\s?[.-]|\s{_NAME})"
    rf"|(?:(?:de|van|von|der|[A-Z][a-z]+)\s){{0,2}}{_NAME},?\s{_INITIAL}"
    rf"|(?:{_NAME}\s){{1,3}}(?:et\sal\b|Collab|{_NAME},\s[\"“])"
)
_JOURNAL = r"[A-Z][a-z]{1,9}\.\s?[A-Z][a-z]{0,9}\."
_AFTER_SEMICOLON = re.compile(
    rf"[\d)\]][a-z.]? ?;\s*(?=(?:[Ss]ee\s(?:also,?\s)?)?(?:{_AUTHOR})|{_JOURNAL})"
)
# A full stop ends titles and venues too, so only initials before a name in a list will do.
_INITIALS = rf"(?:{_INITIAL}\.[\s-]{{0,2}}){{1,3}}(?:[a-z]{{2,3}}\s)?{_NAME}(?:,|\s(?:and|et)\s)"
_AFTER_STOP = re.compile(rf"[\d)\]]\.\s+(?={_INITIALS})")
_INITIALS_FIRST = re.compile(rf"\W{{0,2}}\d{{0,4}}\W{{0,4}}{_INITIALS}")
_LETTER = re.compile(r"(?:^|(?<=[\s.;:\])]))\(?([a-z]) ?\)")


def further_works(entry: str) -> list[int]:
    """Where each work of an entry starts, but for the first.

    >>> further_works("A. Lee, Nature 1, 2 (1990); B. Wu, Cell 3, 4 (1991).")
    [28]
    """
    patterns = [_AFTER_SEMICOLON, *[_AFTER_STOP] * bool(_INITIALS_FIRST.match(entry))]
    candidates = _lettered(entry) or sorted(m.end() for p in patterns for m in p.finditer(entry))
    dates = [found.start() for found in DATE.finditer(entry)]
    # Both sides must have a date, or else the cut would only take a remark off its work.
    return [
        candidates[at]
        for date, following in pairwise(dates)
        if (at := bisect(candidates, date)) < len(candidates) and candidates[at] < following
    ]


def _lettered(entry: str) -> list[int]:
    """Where (b), (c) and so on stand, if they count on from an (a) or from the entry's opening."""
    starts: list[int] = []
    expected = "a"
    for found in _LETTER.finditer(entry):
        if found[1] == expected or not found.start():
            starts.append(found.start())
            expected = chr(ord(found[1]) + 1)
    return starts[1:]
