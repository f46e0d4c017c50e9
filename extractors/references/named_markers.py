"""Markers that give an author and a year: Lee et al. (2010), (Lee and Wu, 2010a,b; 2012)."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from ..document import Marker, Reference
from .authors import family
from .numbered_markers import next_after
from .tokens import YEAR

_DATE = re.compile(rf"(?<![\w.])({YEAR})((?:[a-z](?:, ?[a-z]){{0,5}})?)(?![\w])")
_NAME = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]{2,})*")
_LINKS = frozenset(
    {"et", "al", "and", "und", "colleagues", "co-workers", "coworkers", "s", "и", "др"}
    | {"van", "von", "de", "der", "den", "del", "la", "le", "da", "di", "for", "of"}
)
_FURTHER_YEAR = re.compile(r"\s?[,;]\s{0,2}")
_BEFORE = 90
_NAMESAKES = 50
"""The most works of one author and year that are told apart, which keeps time linear."""


class _Cited(Struct):
    reference: Reference
    families: list[str]
    first_name: frozenset[str]
    """Every word of the first author's name, which may be a group's."""
    letter: str
    """As in 2010a."""


def named_markers(text: str, references: Sequence[Reference]) -> list[Marker]:
    works: dict[tuple[str, int], list[_Cited]] = defaultdict(list)
    for reference in references:
        if (work := reference.work) and work.authors and work.year:
            dates = _DATE.findall(reference.of(text))
            letter = next((mark for year, mark in dates if int(year) == work.year), "")
            families = [_folded(family(name)) for name in work.authors]
            words = frozenset(map(_folded, work.authors[0].split()))
            works[families[0], work.year].append(_Cited(reference, families, words, letter))
    markers: list[Marker] = []
    names: list[tuple[int, str]] = []
    end = 0
    for date in _DATE.finditer(text) if works else ():
        if not _FURTHER_YEAR.fullmatch(text, end, date.start()):
            names = _names_before(text, max(date.start() - _BEFORE, end), date.start())
        for index, (start, name) in enumerate(names):
            if candidates := works.get((name, int(date[1])), [])[:_NAMESAKES]:
                others = [other for _, other in names[index + 1 :]]
                letters = re.findall(r"\w", date[2]) or [""]
                ids = [_choose(candidates, others, letter, start) for letter in letters]
                for earlier, word in reversed(names[:index]):
                    if word not in candidates[0].first_name or "(" in text[earlier:start]:
                        break
                    start = earlier
                start = date.start() if start < end else start
                closed = text.startswith(")", date.end()) and "(" in text[start : date.start()]
                markers.append(
                    Marker(start, date.end() + closed, "reference", list(dict.fromkeys(ids)))
                )
                break
        end = date.end()
    return markers


def _names_before(text: str, start: int, end: int) -> list[tuple[int, str]]:
    """The unbroken run of names and linking words that ends at `end`."""
    names: list[tuple[int, str]] = []
    for word in reversed(list(_NAME.finditer(text, start, end))):
        between = text[word.end() : end]
        if between.strip(" \t\r\n.,&([’'*_") or (word[0].islower() and word[0] not in _LINKS):
            break
        names.append((word.start(), _folded(word[0])))
        end = word.start()
    return names[::-1]


def _choose(candidates: list[_Cited], others: list[str], letter: str, position: int) -> str:
    """The id of the work whose letter and further authors fit best."""

    def fit(cited: _Cited) -> tuple[bool, bool, bool]:
        second = len(cited.families) > 1 and cited.families[1] in others
        count = 3 if {"al", "др", "colleagues"} & set(others) else 2 if others else 1
        return cited.letter == letter, second, min(len(cited.families), 3) == count

    best = max(map(fit, candidates))
    return next_after(position, [c.reference for c in candidates if fit(c) == best]).id


def _folded(name: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", name.casefold())))
