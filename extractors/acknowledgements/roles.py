"""Tells those who are thanked, or who paid, from those who are only named."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..document import Author, Document
from .labels import AFFILIATION, BODIES, FUNDER, GRANT, ORGANIZATION, PERSON, PROGRAMME
from .statements import Statement, pattern

_THANKS = (
    r"\bthank|grateful|gratitude|\backnowledg(?!e?ments?\W*$)|indebted|\bdebt\b|appreciat|obliged"
    r"|\brecogni[sz]e|recognition|\bowes?\b|remerci|\bdank|agradec|ringrazi"
)
GRATEFUL = pattern(_THANKS)
_CAUSE = pattern(r"(?!.*\bfor\b)\W*thanks to [^,]{1,80}, (?:the|an?|we|it|this|they)\b")
_HELP = pattern(
    r"provid|provision|assist|help|\bgifts?\b|donat|suppli|kind|courtesy|contribut|comment|advice"
    r"|discussion|benefit|(?:technical|editorial|logistic\w*) support|editing|made available"
    r"|^\W*(?:also |and )?to\b|<name>\W* for\b|permission|\baccess\b"
)
_CREDIT = rf"{_THANKS}|\b(?:supported|funded|financed|sponsored|provided|grants?|funding|support)\b"
_DENIAL = (
    r"\bno (?:\w+ ){0,3}(?:role|involvement|influence|input|part|funding|funds|grants?|support)\b"
    r"|\bnot (?:\w+ ){0,3}(?:involved|represent|reflect|receive|funded|supported|those|imply"
    r"|responsible|influence|participate|play|have|attribut|constitute)|\bneither\b|\bany role"
    r"|\b(?:views|opinions?|conclusions)\b.{0,80}\b(?:expressed|contained|those of)"
    r"|responsibility of the author|cannot be held|\bapproved by|\bpatents?\b"
)
_MAY_CREDIT = pattern(rf"{_THANKS}|supported|funded|financed|sponsored|provided|\bgrants?\b")
_DENIES = pattern(_DENIAL)
_LAST_CUE = pattern(rf"(?P<denial>{_DENIAL})|{_CREDIT}")
INTERESTS = pattern(
    r"honorari|consult(?:ant|anc|ing)|(?:share|stock)holder|employees? of"
    r"|advisory boards? (?:of|for)"
    r"|(?:speak\w+|personal|lecture|received) fees|(?:competing|conflicts? of|financial) interest"
)
"""Also a feature of the line network, so further wordings go into `disclosures`."""
_JOURNAL_THANKS = pattern(r"\bthanks\b.{0,200}contribution to the peer review")
_AND_OTHERS = r"(?:[\s,&.]|\band\b|\b(?:Drs?|Prof|Mr|Ms)\b|<person>|<affiliation>|\([^()]*\))*"
_PAID = r"(?:is|was|are|were|has been|have been),? (?:[\w-]+,? ){0,3}?(?:supported|funded|financed)"
_IS_AUTHOR = pattern(
    rf"(?:['’]s? \w+ )?{_AND_OTHERS}(?:{_PAID}|(?:\w+ly |also )?(?:acknowledges?|thanks?)\b"
    r"|(?:would (?:also )?like|wish(?:es)?) to|(?:is|are) (?:\w+ )?(?:grateful|thankful|indebted)\b"
    r"|(?:has |have )?receive[sd]?\b|holds?\b|"
    r"(?:is|was|are|were) (?:an?|the|recipients|holders?|awarded)\b"
    r"|conceived|(?:wrote|drafted) the (?:paper|manuscript))"
)
_IS_PAID = pattern(
    rf"\s*(?:\([^()]*\),?\s*)?(?:{_PAID}|(?:is|are) (?:operated|managed|an?)\b|receive[sd]\b)"
)
_HOLDS_GRANT = pattern(
    r"(?:(?:awarded|granted|grants?|fellowships?|awards?|scholarships?|<grant>|<programme>|<funder>"
    rf"|[(\[])[\s)\]]*to|<grant>, to|\bPIs?\b:?"
    r"|principal investigators?:|dedicated to|memory of)"
    rf"{_AND_OTHERS}\Z"
)
_HOSTS = pattern(
    r"(?:<person>(?: and colleagues)?[\s,]*(?:\(|(?:(?:both|all) )?(?:of|at|from|in) )"
    r"|<affiliation>[\s,]*(?:at |of )?"
    r"|<organization>(?: \(\w+\))?(?: staff| team| members)?,? (?:\(|at |of |from |in )"
    r"|\b(?:operated|managed|administered) by |(?:whose \w+|workshop|meeting) at )(?:the )?\Z"
)
_PAYS = pattern(r"\b(?:by|from|the)\s*\Z")
_ROLL_ENTRY = pattern(r"[;:] <person>, (?:(?!<person>|\bfor\b)[^;])*(?=;)")
_FOR = pattern(r"[^;]*(?:\bfor (?-i:[a-z])|<grant>)")
_EMPLOYS = pattern(
    r"(?:[\s,&.]|\band\b|\b(?:Drs?|Prof|Mr|Ms|PhD|MD|both|all)\b|<person>)*"
    r"(?:\(|\[|(?:of|at|from|in) )?(?:the )?"
)


def is_thanked(statement: Statement, number: int) -> bool:
    """Whether the sentence credits its name of that number; for a grant, whether it paid."""
    kind, wording = statement.names[number].kind, statement.wording
    before, after = statement.before(number), statement.after(number)
    if kind in (AFFILIATION, PROGRAMME) or _is_denied(wording, before):
        return False
    if kind == GRANT:
        return True
    if after.startswith("-based") or _HOLDS_GRANT.search(before[-120:]):
        return False
    if kind in BODIES and _is_in_roll(statement, number):
        return False
    if kind == FUNDER:
        return bool(_LAST_CUE.search(before) or not _IS_PAID.match(after))
    is_subject = (_IS_AUTHOR if kind == PERSON else _IS_PAID).match(after)
    if is_subject and not GRATEFUL.search(before):
        return False
    is_credited = gives_thanks(statement) or _HELP.search(wording) is not None
    if kind == ORGANIZATION:
        return is_credited and not _HOSTS.search(before[-60:])
    return is_credited or not any(name.kind in (FUNDER, GRANT) for name in statement.names)


def _is_in_roll(statement: Statement, number: int) -> bool:
    """In "members: A. Doe, X Institute; B. Roe, Y Trust; …" the bodies are affiliations."""
    if len(_ROLL_ENTRY.findall(statement.wording)) < 2:
        return False
    _, mark, entry = statement.before(number).replace(":", ";").rpartition(";")
    is_credited = _LAST_CUE.search(entry) or _FOR.match(statement.after(number))
    return bool(mark) and not is_credited


def gives_thanks(statement: Statement) -> bool:
    return bool(GRATEFUL.search(statement.wording)) and not _CAUSE.match(statement.wording)


def is_denial(wording: str) -> bool:
    """A disclaimer or a declaration of interests, which credits nobody."""
    return _is_denied(wording, "")


def credits_nobody(wording: str) -> bool:
    """Whether that is certain before any name is known."""
    return is_denial(wording) and not _MAY_CREDIT.search(wording)


def _is_denied(wording: str, before: str) -> bool:
    """In "funded by X, which had no role" the credit comes first, and holds."""
    declares, denies = _reservations(wording)
    if declares or not denies:
        return declares
    cues = list(_LAST_CUE.finditer(before))
    return not cues or cues[-1]["denial"] is not None


@lru_cache(maxsize=64)  # asked again for each name of a sentence
def _reservations(wording: str) -> tuple[bool, bool]:
    """Whether a sentence declares interests or a journal's reviewers, and whether it denies."""
    declares = INTERESTS.search(wording) is not None and not GRATEFUL.search(wording)
    return declares or bool(_JOURNAL_THANKS.search(wording)), bool(_DENIES.search(wording))


def affiliation_of(statement: Statement, number: int) -> int | None:
    """The name that says where a person works; one after a list of persons holds for them all."""
    for other in range(number + 1, len(statement.names)):
        kind = statement.names[other].kind
        if kind != PERSON:
            between = statement.before(other)[len(statement.before(number)) + 1 :]
            is_own = other == number + 1 or not between.rstrip().endswith(("(", "["))
            is_place = kind == AFFILIATION or (kind in BODIES and not is_thanked(statement, other))
            return other if is_own and is_place and _EMPLOYS.fullmatch(between) else None
    return None


def names_author(document: Document, statement: Statement, number: int) -> bool:
    """The tagger takes some initials for a funder's, but "by the NIH" is no author's anyway."""
    name = statement.names[number]
    words = name.of(document.text)
    if name.kind in BODIES:
        if not words.isupper() or _PAYS.search(statement.gaps[number]):
            return False
        if any(each.kind == GRANT for each in statement.names[number + 1 : number + 2]):
            return False
    return name.kind != GRANT and is_author(words, document.metadata.authors)


def is_author(name: str, authors: Sequence[Author]) -> bool:
    """Whether a person's name or initials are those of one of the paper's own authors."""
    parts = _parts(name)
    for author in authors:
        given, family = _parts(author.given or ""), _parts(author.family)
        if not (given and family):
            continue
        if "".join(parts) == "".join(part[0] for part in given + family):
            return True
        first = parts[0] if len(parts) > len(family) else ""
        is_same = first in (given[0], given[0][0]) or first[:1] == given[0]
        if is_same and parts[-len(family) :] == family:
            return True
    return False


def _parts(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", name.casefold())
