"""Long lists come a page at a time. Each list on a page has its own argument in the address."""

import re
from collections.abc import Sequence
from typing import TypeVar
from urllib.parse import urlencode

from flask import abort, request

T = TypeVar("T")
LAST_PAGE = 9999


class Pager:
    def __init__(self, argument: str, size: int) -> None:
        """Aborts with 400 if the argument is no page number."""
        given = request.args.get(argument, "1")
        if not re.fullmatch(r"[0-9]{1,9}", given) or not 1 <= int(given) <= LAST_PAGE:
            abort(400, f"`{argument}` is a page number, from 1 to {LAST_PAGE}.")
        self.argument, self.size, self.number = argument, size, int(given)
        self.offset = (self.number - 1) * size
        self.limit = size + 1
        """One more than a page holds, which tells whether another follows."""
        self.more = False

    def cut(self, fetched: Sequence[T]) -> list[T]:
        """The page, of what was fetched with `offset` and `limit`."""
        self.more = len(fetched) > self.size
        return list(fetched[: self.size])

    def of(self, everything: Sequence[T]) -> list[T]:
        return self.cut(everything[self.offset : self.offset + self.limit])

    def href(self, step: int) -> str:
        kept = [pair for pair in request.args.items(multi=True) if pair[0] != self.argument]
        return "?" + urlencode([*kept, (self.argument, self.number + step)])
