"""The header of a registry's table, wherever a spreadsheet left it and however it is spelt."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

_LINES_ABOVE = 50
_LONGEST = 10_000


class Header(NamedTuple):
    names: list[str]
    """Each as `plain` gives it."""
    delimiter: str
    line: int
    """Counted from 1."""
    text: str


def plain(name: str) -> str:
    """
    >>> plain(" Total Docs. (2012)")
    'totaldocs2012'
    """
    return re.sub(r"[\W_]+", "", name.casefold().replace("&", "and"))


def find_header(lines: Iterator[str], fits: Callable[[set[str]], bool]) -> Header | None:
    """The first line whose names fit. `lines` is left at the line after it."""
    for number, line in enumerate(islice(lines, _LINES_ABOVE), start=1):
        for delimiter in ";,\t|":
            cells = next(csv.reader([line[:_LONGEST]], delimiter=delimiter))
            if fits(set(names := [plain(cell) for cell in cells])):
                return Header(names, delimiter, number, line.strip())
    return None
