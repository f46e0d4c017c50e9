"""How many training papers use a word, and how many use it in a name.

A small encoder has never read that "limma" is software and "lemma" is not. These counts tell it,
as evidence to weigh against the context: they never decide alone.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ..packing import load_table, save_table
from .words import SHAPES, shape

_PAPERS = (2, 4, 10, 30, 100, 300, 1000)
_NAMED = (1, 2, 4, 10)
_SHARE = (0.001, 0.03, 0.15, 0.4, 0.75)
FEATURE_SIZES = (SHAPES, *(len(steps) + 1 for steps in (_PAPERS, _NAMED, _SHARE) * 2))
"""How many values each of a word's features takes."""

Features = tuple[int, ...]


class Usage(NamedTuple):
    """The keys of one paper's words, and of those in its names."""

    used: frozenset[str]
    named: frozenset[str]

    @classmethod
    def of(cls, used: Iterable[str], named: Iterable[str]) -> "Usage":
        return cls(*(frozenset(k for w in set(ws) for k in _keys(w)) for ws in (used, named)))


_NO_PAPER = Usage(frozenset(), frozenset())


def _keys(word: str) -> tuple[str, ...]:
    """The word as it is written, and in any letter case."""
    return (word, "~" + word.lower()) if word.isalpha() else ()


class Lexicon:
    def __init__(self, used: dict[str, int], named: dict[str, int]) -> None:
        self._used, self._named = used, named
        self.features = lru_cache(maxsize=200_000)(self.features_without)

    @classmethod
    def count(cls, papers: Iterable[Usage]) -> "Lexicon":
        used: Counter[str] = Counter()
        named: Counter[str] = Counter()
        for paper in papers:
            used.update(paper.used)
            named.update(paper.named)
        return cls({k: n for k, n in used.items() if n >= _PAPERS[0] or k in named}, dict(named))

    @classmethod
    def load(cls, path: Path) -> "Lexicon":
        return cls(*load_table(path, list[dict[str, int]]))

    def save(self, path: Path) -> None:
        save_table(path, [self._used, self._named])

    def features_without(self, word: str, paper: Usage = _NO_PAPER) -> Features:
        """The features of `word`, as if `paper` had never been counted.

        Training leaves each paper out of its own features; otherwise every name that the tagger
        learns from would look known, and it would never learn to find a new one.
        """
        features = [shape(word)]
        for key in _keys(word) or ("", ""):
            used = self._used.get(key, 0) - (key in paper.used)
            named = self._named.get(key, 0) - (key in paper.named)
            features += [
                bisect_right(_PAPERS, used),
                bisect_right(_NAMED, named),
                bisect_right(_SHARE, named / max(used, 1)),
            ]
        return tuple(features)
