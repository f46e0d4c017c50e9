"""The normal forms of a name, and what a corpus says about each."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from msgspec import Struct

from ...extractors.record import Mention, Relation
from ...extractors.software.labels import NAME, SPECIFICATION

_TOKEN = re.compile(r"[^\W_]+[+#*]*")
_MARKS = re.compile(r"[™®©\u0300-\u036f]|['’]s\b")
_COMPANY = re.compile(
    r"(?: (?:inc|incorporated|corp|corporation|co|ltd|llc|lp|gmbh|ag|software|the))+$|^the "
)


def tokens(spelling: str) -> list[str]:
    """
    >>> tokens("Arlequín® (C++)")
    ['arlequin', 'c++']
    """
    plain = unicodedata.normalize("NFKD", _MARKS.sub("", spelling))
    return _TOKEN.findall(_MARKS.sub("", plain).casefold()) or [spelling]


def name_key(spelling: str) -> str:
    """Spellings that differ only in letter case, accents, spaces or punctuation share a key."""
    return "".join(tokens(spelling))


def maker_key(spelling: str) -> str:
    """
    >>> maker_key("The MathWorks, Inc.")
    'mathworks'
    """
    return _COMPANY.sub("", " ".join(tokens(spelling))).replace(" ", "")


def address_key(url: str) -> str:
    return re.sub(r"\s|^\w+://(?:www\.)?|^www\.|(?:/index\.\w+)?/*$", "", url.lower())


class Name(Struct, gc=False):
    """The spellings that share one key. Most have no details, so those are small tuples."""

    key: str
    words: tuple[str, ...]
    articles: int = 0
    makers: tuple[str, ...] = ()
    addresses: tuple[str, ...] = ()


class Names:
    """The names of a corpus, gathered article by article; the order makes no difference."""

    def __init__(self) -> None:
        self.by_key: dict[str, Name] = {}
        self.equated: dict[tuple[str, str], int] = {}
        """In how many articles one name is given as the short or long form of another."""
        self.specified: set[tuple[str, str]] = set()

    def add(self, spelling: str, articles: int = 0) -> Name:
        words = tuple(tokens(spelling))
        key = "".join(words)
        name = self.by_key.setdefault(key, Name(key, words))
        name.words = max(name.words, words, key=lambda each: (len(each), each))
        name.articles += articles
        return name

    def add_article(self, mentions: Iterable[Mention], relations: Iterable[Relation]) -> None:
        seen, equated = set(), set()
        for mention in mentions:
            name = self.add(mention.text)
            seen.add(name.key)
            for detail in mention.details:
                if detail.kind == "Developer":
                    name.makers = _with(name.makers, maker_key(detail.text))
                elif detail.kind == "URL":
                    name.addresses = _with(name.addresses, address_key(detail.text))
                elif detail.kind in ("Abbreviation", "AlternativeName"):
                    equated.add(pair(name.key, self.add(detail.text).key))
        for key in seen:
            self.by_key[key].articles += 1
        for both in equated:
            self.equated[both] = self.equated.get(both, 0) + 1
        self.specified.update(
            pair(name_key(relation.source.text), name_key(relation.target.text))
            for relation in relations
            if relation.kind == SPECIFICATION
            and relation.source.kind == relation.target.kind == NAME
        )

    def __iter__(self) -> Iterator[Name]:
        return iter(self.by_key.values())


def pair(one: str, other: str) -> tuple[str, str]:
    return (one, other) if one < other else (other, one)


def _with(values: tuple[str, ...], value: str) -> tuple[str, ...]:
    """The shortest few values stand for all, so that a famous name costs no more than another."""
    return tuple(sorted({*values, value}, key=lambda each: (len(each), each))[:24])
