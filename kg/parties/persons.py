"""Which spellings are one person. A shared surname and initial is never enough."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ...extractors.acknowledgements.findings import Acknowledged
from ..decisions import Doubt
from ..identity import digest
from ..linking.names import name_key, tokens
from .keys import organization_words, person_key

_COMMON_WORDS = frozenset(
    ("university", "institute", "department", "school", "college", "center", "laboratory")
) | {"national", "research", "science", "medical", "medicine", "hospital", "state"}
_NAMESAKES = 20
"""A name is compared with this many of the commonest that share its surname and first initial."""


class _Person(NamedTuple):
    words: tuple[str, ...]
    whole: bool
    """Whether the first name is given in full."""
    place: frozenset[str]
    """The telling words of the affiliation, if the text gives one."""


class Persons:
    """A corpus's thanked persons, gathered article by article; the order makes no difference."""

    def __init__(self) -> None:
        self._articles: Counter[str] = Counter()
        self._persons: dict[str, _Person] = {}

    def add_article(self, article: str, mentions: Iterable[Acknowledged]) -> dict[int, str]:
        """The key of each mention by its start.

        After an `@` comes what else sets it apart: its affiliation or, for initials, its article.
        """
        keys = {}
        for mention in mentions:
            name = person_key(mention.text)
            place, place_key = _place(mention.affiliation)
            key = name + place_key if name else name_key(mention.text) + _apart(article)
            if key not in self._persons:
                # A dash that stands alone, as in "Ann - Marie", leaves empty parts in a key.
                words = (re.findall("[^-]+", name) or [name]) if name else tokens(mention.text)
                self._persons[key] = _Person(tuple(map(sys.intern, words)), bool(name), place)
            keys[mention.start] = key
        self._articles.update(set(keys.values()))
        return keys

    def merge(self) -> tuple[dict[str, str], list[Doubt]]:
        """The entity of each key. Names that merely may be one person stay apart, as doubts."""
        entities, doubts = {}, []
        heads: dict[tuple[str, str], list[str]] = defaultdict(list)

        def precedence(key: str) -> tuple[bool, bool, int, str]:
            return (
                not self._persons[key].whole,
                not self._persons[key].place,
                -self._articles[key],
                key,
            )

        for key in sorted(self._persons, key=precedence):
            person = self._persons[key]
            namesakes = heads[person.words[0][0], person.words[-1]]
            fitting = [head for head in namesakes if _compatible(person, self._persons[head])]
            same = [head for head in fitting if _same(person, self._persons[head])]
            entities[key] = same[0] if len(same) == 1 else key
            if entities[key] == key:
                doubts += [Doubt(key, head, False) for head in fitting[:1]]
                namesakes += [key] if len(namesakes) < _NAMESAKES else []
            elif person.words != self._persons[same[0]].words:
                doubts.append(Doubt(key, same[0], True))
        return entities, doubts


@lru_cache(maxsize=50_000)
def _place(affiliation: str | None) -> tuple[frozenset[str], str]:
    """Its telling words, and what they add to a key."""
    place = frozenset(organization_words(affiliation) if affiliation else ()) - _COMMON_WORDS
    return place, _apart(" ".join(sorted(place)))


def _apart(text: str) -> str:
    return text and f"@{digest(text.encode())[:12]}"


def _compatible(one: _Person, other: _Person) -> bool:
    """Of two names with one surname and first initial: does neither contradict the other?"""
    given = zip(one.words[:-1], other.words[:-1], strict=False)
    agree = all(a == b or (1 in (len(a), len(b)) and a[0] == b[0]) for a, b in given)
    return agree and min(len(one.words), len(other.words)) > 1


def _same(one: _Person, other: _Person) -> bool:
    """Two affiliations settle it; with fewer, the names must be whole and equal."""
    if one.place and other.place:
        return one.place <= other.place or other.place <= one.place
    return one.whole and one.words == other.words
