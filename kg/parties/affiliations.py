"""The institutions and the country in an affiliation. A doubtful link is left out."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from .generic import is_generic, names_a_body, names_a_part
from .keys import is_acronym, organization_key, written_words
from .places import Country, country_ending, is_place, place_key
from .ror import Institution, Registry

_CHARACTERS = 2000
_PARTS_IN_A_NAME = 4
_BETWEEN_PARTS = re.compile(r"[,;()\[\]|]| [-–—/] |(?<=[a-z]{5})\. ")
_CONTACT = re.compile(r"(?i)\b(?:e-?mail|electronic address)\b:?|(?<!\S)\S+@\S+|https?://\S+")
_UNIT = re.compile(r"(?:dep(?:artmen)?t|division|faculty|school|college) of |$", re.IGNORECASE)
_JOINT = re.compile(r" (?:and|&|at(?: the)?) |/")
_WITH_SCHOOL = re.compile(
    r"(.*\bUniversity\b.*?) (?:(?:Graduate )?(?:School|College|Faculty) of .*|Medical School)"
)
_WITHIN = {"HK": "CN", "MO": "CN", "TW": "CN", "PR": "US", "RE": "FR", "GP": "FR", "MQ": "FR"}
"""Addresses often go on to name the second after the first, which has a code of its own."""


class _Part(NamedTuple):
    text: str
    words: tuple[str, ...]
    country: Country | None
    places: frozenset[str]
    """The towns that it may name."""


def institutions_in(affiliation: str, registry: Registry) -> list[Institution]:
    """Those whose names stand between its commas, in their order, where its address agrees."""
    if not registry.by_words:
        return []
    found: dict[str, Institution] = {}
    for address in _addresses(affiliation):
        for each in _institutions(address, registry):
            found.setdefault(each.id, each)
    return list(found.values())


def country_in(affiliation: str) -> Country | None:
    """The ISO code and the name of its country; of the first, if it holds several addresses.

    >>> country_in("Sample Institute, Lebanon, New Hampshire 03756, U.S.A.")
    ('US', 'United States')
    """
    return next(filter(None, map(_country, _addresses(affiliation))), None)


@lru_cache(maxsize=10_000)
def possible_names(affiliation: str) -> set[str]:
    """The keys of the parts that may name an institution, alone or with its campus."""
    parts = re.split(r"\s*[,;]\s*", affiliation)
    with_campus = (f"{part} {following}" for part, following in pairwise(parts))
    return {organization_key(part) for part in (*parts, *with_campus) if not _UNIT.match(part)}


@lru_cache(maxsize=16)
def _addresses(affiliation: str) -> list[list[_Part]]:
    """After a country, a semicolon or an "and" starts another address."""
    text = " ".join(affiliation[:_CHARACTERS].split())
    text = _CONTACT.sub(",", text) if "@" in text or "//" in text else text
    addresses: list[list[_Part]] = [[]]
    for clause in text.split(";"):
        for piece in filter(None, (piece.strip(" .:") for piece in _BETWEEN_PARTS.split(clause))):
            before, joined, after = f" {piece}".partition(" and ")
            ended = _part(before.strip()) if before else next(reversed(addresses[-1]), None)
            if joined and ended and ended.country and is_place(ended.text) and not is_place(piece):
                addresses[-1] += [ended] if before else []
                addresses.append([])
                piece = after
            addresses[-1].append(_part(piece))
        if addresses[-1] and addresses[-1][-1].country:
            addresses.append([])
    return addresses


@lru_cache(maxsize=50_000)
def _part(text: str) -> _Part:
    words = written_words(text)
    if names_a_body(words) or names_a_part(words):
        return _Part(text, words, None, frozenset())
    # A town may be followed by its state or country with no comma.
    shorter = re.sub(r"(?: [A-Z]{2,3}\b| \S*\d\S*| Cedex)+$", "", text)
    return _Part(text, words, country_ending(text), frozenset(map(place_key, {text, shorter})))


def _country(address: list[_Part]) -> Country | None:
    """The last one, as towns are called Lebanon and Peru too."""
    named = [part.country for part in address if part.country]
    if not named:
        return None
    return next((each for each in named if _WITHIN.get(each[0]) == named[-1][0]), named[-1])


def _institutions(address: list[_Part], registry: Registry) -> Iterator[Institution]:
    start = 0
    while start < len(address):
        # The longest name wins: "University of California, Davis".
        for end in range(min(start + _PARTS_IN_A_NAME, len(address)), start, -1):
            words = sum((part.words for part in address[start:end]), ())
            if words in registry.by_words and (
                found := _meant(address[start].text, words, address, range(start, end), registry)
            ):
                yield found
                break
        else:
            for name in _names_within(address[start].text):
                if found := _meant(name.text, name.words, address, range(start, end), registry):
                    yield found
        start = end


@lru_cache(maxsize=50_000)
def _names_within(text: str) -> list[_Part]:
    """The two in "A Hospital and B University", or the one in "B University School of Law"."""
    names = [_part(found[1])] if (found := _WITH_SCHOOL.fullmatch(text)) else []
    for joint in list(_JOINT.finditer(text))[:4]:
        sides = _part(text[: joint.start()]), _part(text[joint.end() :])
        if all(names_a_body(s.words) or names_a_part(s.words) or is_acronym(s.text) for s in sides):
            names += sides
    return names


def _meant(
    text: str, words: tuple[str, ...], address: list[_Part], own: range, registry: Registry
) -> Institution | None:
    """The less that a name tells, the more the address must confirm."""
    namesakes = registry.by_words.get(words)
    if not namesakes:
        return None
    country = _country(address)
    code = country[0] if country else None
    others = [part for number, part in enumerate(address) if number not in own]
    fitting = [each for each in namesakes if not code or each.country_code in (code, None)]
    in_town = [each for each in fitting if any(_town(each.city) in part.places for part in others)]
    if is_generic(words) or (names_a_part(words[:1]) and len(words) < 3):
        # Beside the name of another body, this is a part of that one, unless it is the nation's.
        if any(names_a_body(part.words) for part in others) and (
            words[0] != "national" or names_a_part(words)
        ):
            return None
        fitting = in_town or (fitting if code and words[0] in ("ministry", "national") else [])
    elif len(words) == 1:
        if len(words[0]) < 3 or is_place(text) or place_key(text) in registry.cities:
            return None
        if not is_acronym(text):  # an ordinary word is not the acronym that has its letters
            in_town = [each for each in in_town if text.upper() not in each.acronyms]
        one_of_a_kind = code and len(namesakes) == 1 and len(words[0]) > 3 and is_acronym(text)
        fitting = in_town or (fitting if one_of_a_kind else [])
    elif in_town:
        fitting = in_town
    elif not code and any(not registry.cities.isdisjoint(part.places) for part in others):
        return None  # another town, and no country to show that it is only another campus
    return fitting[0] if len(fitting) == 1 else None


@lru_cache(maxsize=50_000)
def _town(city: str | None) -> str | None:
    return (place_key(city) or None) if city else None
