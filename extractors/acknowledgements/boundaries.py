"""Where a name starts and ends. Corpora differ on this, so theirs are cut as ours are."""

import re

from msgspec.structs import replace

from ..software.acronyms import abbreviates
from ..spans import Span
from .labels import GRANT, PERSON, Name

_TITLES = re.compile(
    r"(?:(?:Drs?|DR|Prof(?:essor)?s?|prof|Pr|Mrs?|Ms|Miss|Messrs|Mme|Sir|Dame|Rev|Ing|Dipl|med|dr"
    r"|Doctors?|Assoc(?:iate)?|Assist(?:ant)?|Emerit(?:us|a))(?:\s*\.[\s-]*|\s+))+(?=\w)"
)
_DEGREES = re.compile(r"(?:,\s*(?:Ph\.?\s?D|M\.?D|M\.?Sc|MPH|RN|DVM)\.?)+\Z|['’]s?\Z")
_ARTICLE = re.compile(r"[Tt]he\s+(?=\S)")
_NUMBER_SIGN = re.compile(r"(?:[Nn]o\s*\.|#|[Nn]\s?[°º])\s*(?=\w)")
_ACRONYM = r"\s*[(\[]\s*((?=[^\s()]*[A-Z][^\s()]*[A-Z])[^\W\d_][\w&*./-]{1,14})\s*"
_CLOSING_ACRONYM = re.compile(rf"(?<=\S){_ACRONYM}[)\]]?\Z")
_FOLLOWING_ACRONYM = re.compile(rf"{_ACRONYM}[)\],;]")
_COUNTRIES = ("UK", "US", "USA", "U.K.", "U.S.", "U.S.A.", "PRC", "UAE")
_OPENERS, _CLOSERS = "([“", ")]”"


def bare(text: str, name: Name) -> Name | None:
    """The name without a title, article, bracketed acronym or loose punctuation, if any is left.

    >>> text = "the Placeholder Trust (PT),"
    >>> bare(text, Name(0, len(text), "funder")).of(text)
    'Placeholder Trust'
    """
    start, end = _unpunctuated(text, name.start, name.end)
    opening = {PERSON: _TITLES, GRANT: _NUMBER_SIGN}.get(name.kind, _ARTICLE)
    if found := opening.match(text, start, end):
        start = found.end()
    closing = _DEGREES if name.kind == PERSON else _CLOSING_ACRONYM
    if name.kind != GRANT and (found := closing.search(text[start:end])):
        end = start + found.start()
    start, end = _unpunctuated(text, start, end)
    return replace(name, start=start, end=end) if start < end else None


def acronym_of(text: str, name: Span) -> str | None:
    """The acronym in brackets after a name. Initials there are a grant's holder, as in "(A.B.)"."""
    found = _FOLLOWING_ACRONYM.match(text, name.end)
    if found is None or found[1] in _COUNTRIES or re.search(r"\d{3}", found[1]):
        return None
    short, long = found[1], name.of(text)
    # One of three letters or more may come from the name in another language.
    is_initials = "." in short or len(short) < 3 or (len(short) == 3 and short[0] not in long)
    return short if abbreviates(short, long) or (not is_initials and " " in long) else None


def letters(text: str) -> str:
    """What is left of a text whatever a converter did to its spaces and hyphens."""
    return re.sub(r"[\W_]+", "", text).lower()


def _unpunctuated(text: str, start: int, end: int) -> tuple[int, int]:
    while start < end and not text[start].isalnum():
        if not _is_paired(text[start], text[start + 1 : end - 1]):
            start += 1
        else:
            break
    while start < end and not text[end - 1].isalnum() and text[end - 1] != "+":
        if not _is_paired(text[end - 1], text[start : end - 1]):
            end -= 1
        else:
            break
    return start, end


def _is_paired(mark: str, rest: str) -> bool:
    """Whether `mark` is a bracket or a quote whose other half is in `rest`."""
    if mark == '"':
        return rest.count(mark) % 2 == 1
    for opener, closer in zip(_OPENERS, _CLOSERS, strict=True):
        if mark in (opener, closer):
            return (rest + mark).count(opener) == (rest + mark).count(closer)
    return False
