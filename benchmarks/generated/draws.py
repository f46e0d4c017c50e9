"""Ranks by Zipf's law, made-up words for them, and the text that findings are spans of."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from itertools import product
from random import Random
from typing import TypeVar

from ...extractors.spans import Span

T = TypeVar("T")
_SYLLABLES = ["".join(letters) for letters in product("bdfgklmnprstvz", "aeiou")]
_STEMS = ["".join(syllables) for syllables in product(_SYLLABLES, repeat=2)]
_RANKS = 10**9


def scrambled(number: int, salt: int = 0) -> int:
    """A fixed property of a rank that has nothing to do with its frequency."""
    mixed = (number * 64 + salt + 1) * 0x9E3779B97F4A7C15 % 2**64
    return (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9 % 2**64 >> 16


def word(number: int, salt: int = 0) -> str:
    """One of 1.7 billion, so that few names are within a letter of another by chance."""
    rest, first = divmod(scrambled(number, salt), len(_STEMS))
    rest, second = divmod(rest, len(_STEMS))
    return (_STEMS[first] + _STEMS[second] + _SYLLABLES[rest % len(_SYLLABLES)]).capitalize()


def filler(number: int, length: int) -> str:
    """About `length` characters that say nothing, and compress about as prose does."""
    prose = _prose()
    start = prose.index(" ", number % (len(prose) - 1000)) + 1
    return prose[start : prose.index(" ", start + length)]


@cache
def _prose() -> str:
    draws = Draws(0)
    return " ".join(word(draws.rank(1.3, 5))[: draws.randint(3, 10)].lower() for _ in range(10**5))


class Draws(Random):
    def chance(self, share: float) -> bool:
        return self.random() < share

    def rank(self, exponent: float, offset: float) -> int:
        """From 0, with a frequency in proportion to (rank + offset) ** -exponent.

        There is no last rank, so new names keep coming, and about 1 / exponent are seen once.
        """
        return int(offset * ((1 - self.random()) ** (1 / (1 - exponent)) - 1)) % _RANKS

    def count(self, mean: float) -> int:
        """Geometric, from 0."""
        return int(self.expovariate(1 / mean) + self.random())

    def one_of(self, shares: Mapping[T, float]) -> T:
        """The first takes whatever share the others leave."""
        left = self.random()
        for option, share in reversed(list(shares.items())):
            if (left := left - share) < 0:
                return option
        return next(iter(shares))


class Text:
    def __init__(self, draws: Draws) -> None:
        self._draws, self._end = draws, 0
        self._parts: list[str] = []

    def add(self, words: str) -> tuple[int, int]:
        start = self._end
        self._parts.append(words)
        self._end += len(words) + 1
        return start, self._end - 1

    @contextmanager
    def sentence(self) -> Iterator[Span]:
        """The span gets its end when the block does. It is padded to a real sentence's length."""
        span = Span(*self.add("Synthetic:"))
        yield span
        span.end = self.add(filler(self._draws.getrandbits(20), 140) + ".")[1]

    def __str__(self) -> str:
        return " ".join(self._parts)
