"""The normal forms of the names of organizations, persons and grants."""

import re
from functools import lru_cache

from ...extractors.software.acronyms import abbreviates
from ..linking.names import tokens
from .countries import is_country, with_countries_alike

_MINOR = re.compile(
    "the|of|for|and|on|in|at|to|a|d[aeiou]?|de[lrs]|della|l[ae]?|les|e[lnt]?|y|para|pour|fur|und"
    "|zur|van|voor|dell[eo]?|degli|dei|per|sur|du|d[ao]s|l[ao]s|"
)
_LEGAL_FORM = re.compile(
    r"(?: (?:inc|incorporated|ltd|limited|llc|plc|corp|corporation|co|company|gmbh|ag|sa|s a|kgaa"
    r"|bv|b v|sl|s l|srl|spa|ab|a s|e v|pty|pvt|kk|k k))+$"
)
_SAME_WORD = {
    "centre": "center",
    "organisation": "organization",
    "programme": "program",
    "defence": "defense",
    "ageing": "aging",
    "univ": "university",
    "dept": "department",
    "inst": "institute",
    "natl": "national",
    "saint": "st",
    "labour": "labor",
    "fund": "foundation",
    "nationale": "national",
    "kakenhi": "",  # the name of Japan's grants, often run on to that of their funder
}
_NATIONAL = re.compile(
    r"\b(?:minist|department|na[tc]ional|academy|council|science f|cancer society)", re.IGNORECASE
)
_PART_OF_NIH = re.compile(
    r"^(?:NIH|National Institutes of Health)\W+(?=N\w)"
    r"|(?<=.) (?:of|at) the (?:NIH|National Institutes of Health)$"
)
_HOME_ONLY = ("usa", "uk")
_TITLE = re.compile(r"^(?:(?:drs?|prof|professors?|mr|mrs|ms|miss|sir|dame|the late)\b\.? ?)+")


_remembered = lru_cache(maxsize=50_000)
"""A few names make up most mentions."""


@_remembered
def is_acronym(spelling: str) -> bool:
    """
    >>> [is_acronym(name) for name in ("N.S.F.", "CNPq", "Pfizer")]
    [True, True, False]
    """
    letters = [letter for letter in spelling if letter.isalpha()]
    one_word = len(re.sub(r"\.\s*", "", spelling).split()) == 1
    return one_word and 1 < len(letters) <= 10 and 2 * sum(map(str.isupper, letters)) > len(letters)


@_remembered
def organization_words(spelling: str) -> tuple[str, ...]:
    """The words that tell an organization from others, each in one spelling."""
    name = _without_asides(spelling)
    if is_acronym(name):
        return ("".join(tokens(name)),)
    words = written_words(name)
    return tuple(word for word in words if word != "government") or words


def written_words(name: str) -> tuple[str, ...]:
    """All the words that count, also those in brackets or after the name."""
    plain = _LEGAL_FORM.sub("", with_countries_alike(" ".join(tokens(name)))).split()
    return tuple(filter(None, map(_normal, plain))) or tuple(plain) or (name,)


@_remembered
def organization_key(spelling: str) -> str:
    """Word order counts only for places of learning: Washington University is not the U. of W.

    >>> organization_key("The Natural Sciences Foundation of China")
    'china-foundation-natural-science'
    """
    words = organization_words(spelling)
    return "-".join(words if {"university", "college"} & set(words) else sorted(set(words)))


def without_home(key: str) -> str:
    """American and British bodies mostly go without their country; others do not."""
    return "-".join(word for word in key.split("-") if word not in _HOME_ONLY) or key


@_remembered
def person_key(spelling: str) -> str | None:
    """A first name in full, middle initials and a surname; None if the name has less."""
    words = _TITLE.sub("", spelling.casefold()).split()
    given, *others = [
        "".join(tokens(part)) for word in words for part in word.split(".") if part
    ] or [""]
    in_capitals = re.search(rf"\b{re.escape(given.upper())}\b", spelling) and not spelling.isupper()
    if not others or len(given) < 2 or len(others[-1]) < 2 or (in_capitals and len(given) < 4):
        return None
    if re.search(r"(?:^|\s)(?:\w\.?-\w\b|\w-)", spelling):  # hyphenated initials, as in J.-P.
        return None
    return "-".join([given, *others])


def grant_key(number: str) -> str:
    return "".join(tokens(number))


def funder_number(identifier: str | None) -> str | None:
    """A Crossref funder id or a ROR id, without whatever is written around it."""
    found = re.search(r"10\.13039/(\d+)|^(\d{9,12})$|ror\.org/(0\w{8})", (identifier or "").strip())
    return found[found.lastindex or 0] if found else None


def _without_asides(spelling: str) -> str:
    """Without its own acronym, the body that it is part of, or a place that it does not need."""
    name = " ".join(spelling.split())[:300]
    # Many countries have a body of such a name, so there the country stays.
    needs_country = _NATIONAL.search(name)
    name = re.sub(
        r"(?<=.) ?\(([^()]*)\)", lambda b: b[0] if needs_country and is_country(b[1]) else "", name
    )
    name = _PART_OF_NIH.sub("", name)
    for head, tail in re.findall(r"^(.+)[,-] ?([^,-]+)$", name):
        name = head if is_country(tail) and not needs_country else name
    parts = re.split(r"[ ,-]+", name)
    for aside, rest in ((parts[0], parts[1:]), (parts[-1], parts[:-1])):
        if len(rest) == 1 and is_acronym(rest[0]) and is_country(aside):
            return rest[0]
        if len(rest) > 1 and is_acronym(aside) and abbreviates(aside, " ".join(rest)):
            return " ".join(rest)
    return name


@_remembered
def _normal(word: str) -> str:
    """Empty for a word that does not count."""
    word = _SAME_WORD.get(_singular(word), _singular(word))
    return "" if _MINOR.fullmatch(word) else word


def _singular(word: str) -> str:
    if len(word) < 5 or word.endswith(("ss", "us", "is")):
        return word
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")
