"""Mends the tagger's spans where it slips, or where our guidelines are not those it learned."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from ..spans import Span
from .boundaries import acronym_of, bare
from .labels import BODIES, FUNDER, GRANT, ORGANIZATION, PERSON, Name

_UNCLOSED = r"\s*\([^)]*\Z"
_TAILS = {
    # Only the core is thanked in "the Imaging Core at the University of X, Exampleton".
    ORGANIZATION: re.compile(
        r"\s+\(|(?<!University)(?<!York)\s+at\s"
        r"|,\s+(?=[\w.]+\Z|[\w. ]+,\s+[\w.]+\Z)(?!Inc|Ltd|LLC|and)"
        r"|\s+of\s+[Tt]he\s+(?=Ministry|University)|,\s+(?=University)"
    ),
    # A funder's programme is no part of its name, but its country tells it from its namesakes.
    FUNDER: re.compile(
        r"['’]s\s+(?:Seventh|Sixth|Horizon|\d|FP|H2020)|\s+(?:Horizon\s|H2020|FP\d)"
        r"|\s+(?:Seventh|Sixth|\dth)\s+Framework"
        r"|\s+(?:Starting|Advanced|Consolidator|Synergy|Provost|Director)\Z"
        r"|(?:\s+(?:grants?|group|(?:post\w+ )?fellowships?|scholarships?|awards?))+\Z"
        r"|(?:(?<=Foundation)|(?<=Trust)|(?<=Council)|(?<=Society)|(?<=[A-Z]{3}))"
        r"\s+(?:[A-Z]\w+\s+){0,3}(?:Fellowship|Scholarship|Award)s?\b"
        r"|(?:(?<=[A-Z]{3})|(?<=Research))\s+[\"“]"
        rf"|\s*\([A-Z][\w ]+, [A-Z][\w. ]+\)\Z|{_UNCLOSED}"
    ),
    GRANT: re.compile(rf"{_UNCLOSED}|\s+\([A-Z.]+\)\Z"),
    PERSON: re.compile(_UNCLOSED),
}
_DANGLING = re.compile(r"\s(?:of|at|for|and|in|on|the|de|des|für)\Z")
_REST = re.compile(r"(?:(?<=University)|(?<=Institute)|(?<=Ministry))\s+of(?:\s+[A-Z]\w*)+")
_PATRONS = re.compile(r"[A-Z][a-z]+\s+(?:and|&)\s+[A-Z][a-z]+\s+[A-Z][a-z]+\s+Foundation")
_LABORATORY = re.compile(r"(?:['’]s)?\s+(?:lab|laboratory)\b(?!\s+(?:assist|tech|manag))")
_NO_NAME = {
    PERSON: re.compile(r"\A(?:M\.?D|Ph\.?D|M\.P(?:\.H)?)\Z"),
    ORGANIZATION: re.compile(
        r"\b(?:Conference|Workshop|Meeting|Symposium|Seminar)\b(?! Cent)|\A[BM]Sc\Z"
        r"|\A(?:two|three|four|several|many)\s|(?i:\b(?:anonymous|reviewers?|referees?)\b)"
    ),
    # A trial, a programme and a year.
    GRANT: re.compile(r"\A(?:NCT\d{8}|FP\d\W+20\d\d\W20\d\d|(?:199|20[0-3])\d)\Z"),
}
_AGENCY = re.compile(
    r"((?:NIH|NSF|NASA|DOE)(?:/[A-Z]+)?|NI[A-Z]{2,3}|NCI|CDC|NHLBI)"
    r"(?:\s+(?=[A-Z])|-(?=[A-Z]\d\d-))"
)
_MINISTRIES = re.compile(r"Ministry\s.*?((?:,|,?\s+and)\s+(?:the\s+)?)(?=Ministry\s)")
# A holder's initials, or the end of the acronym of the name before.
_HOLDER = re.compile(r"[A-Z.]{2,6}[:)]\s+(?=\w+\s)")
_DOTTED = re.compile(r"[A-Z]\.[A-Z]\Z")
# The corpus leaves initials unmarked, since they are mostly the authors' own.
_THANKED_INITIALS = re.compile(
    r"\b(?:[Tt]hank|[Tt]hanks to|grateful to|indebted to)\s+((?:[A-Z]\.[ -]?){1,3}[A-Z]\.)"
    r"(?=,?\s+(?:of|at|from|for)\b|\s+\()"
)


def repaired(text: str, passage: Span, names: list[Name]) -> list[Name]:
    parts = (part for name in _joined(text, names) for part in _parted(text, name))
    cut = (each for name in parts if (each := _cut(text, name)))
    kept = without_acronyms(text, cut)
    for found in _THANKED_INITIALS.finditer(text, passage.start, passage.end):
        initials = Name(*found.span(1), PERSON)
        kept = [*(name for name in kept if not name.overlaps(initials)), initials]
    kept.sort(key=lambda name: name.start)
    for name, following in zip(kept, [*kept[1:], Span(passage.end, passage.end)], strict=False):
        name.end = min(name.end, following.start)
        if name.kind != PERSON and (rest := _REST.match(text, name.end, following.start)):
            name.end = rest.end()
        if name.kind == PERSON and (lab := _LABORATORY.match(text, name.end, following.start)):
            name.end, name.kind = lab.end(), ORGANIZATION
    return kept


def without_acronyms(text: str, names: Iterable[Name]) -> list[Name]:
    """An acronym in brackets is a field of the name before it, and no name of its own."""
    kept: list[Name] = []
    for name in names:
        is_acronym = (
            kept
            and kept[-1].kind in BODIES
            and text[kept[-1].end : name.start].strip() in ("(", "[")
            and acronym_of(text, kept[-1]) == name.of(text)
        )
        if not is_acronym:
            kept.append(name)
    return kept


def _joined(text: str, names: list[Name]) -> list[Name]:
    joined: list[Name] = []
    for name in names:
        if joined and joined[-1].kind in BODIES and _goes_on(text, joined[-1], name):
            joined[-1] = replace(joined[-1], end=name.end)
        else:
            joined.append(name)
    return joined


def _goes_on(text: str, first: Name, second: Name) -> bool:
    if second.kind in BODIES and _PATRONS.fullmatch(text, first.start, second.end):
        return True
    is_next = text[first.end : second.start].strip() in ("", "the")
    return is_next and second.kind != GRANT and _DANGLING.search(first.of(text)) is not None


def _parted(text: str, name: Name) -> list[Name]:
    """The tagger runs together ministries, a holder and funder, and "NIH R01 GM000000"."""
    if name.kind == FUNDER:
        if holder := _HOLDER.match(text, name.start, name.end):
            name = replace(name, start=holder.end())
        if gap := _MINISTRIES.match(text, name.start, name.end):
            return [replace(name, end=gap.start(1)), *_parted(text, replace(name, start=gap.end()))]
    agency = _AGENCY.match(text, name.start, name.end) if name.kind == GRANT else None
    if agency is None:
        return [name]
    return [replace(name, end=agency.end(1), kind=FUNDER), replace(name, start=agency.end())]


def _cut(text: str, name: Name) -> Name | None:
    if name.kind in _NO_NAME and _NO_NAME[name.kind].search(name.of(text)):
        return None
    for tail in (_TAILS.get(name.kind), _DANGLING):
        if tail and (found := tail.search(name.of(text))):
            name = bare(text, replace(name, end=name.start + found.start())) or name
    keeps_stop = _DOTTED.search(name.of(text)) and text.startswith(".", name.end)
    return replace(name, end=name.end + 1) if keeps_stop else name
