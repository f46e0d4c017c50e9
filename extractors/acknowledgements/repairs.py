"""Where our guidelines differ from those that the tagger learned."""

import re

from msgspec.structs import replace

from ..spans import Span
from .boundaries import acronym_of, bare
from .labels import BODIES, ORGANIZATION, PERSON, Name

_HOST = re.compile(r"(?:\s+\(\w+\))?\s+at\s+")
# The corpus leaves initials unmarked, since they are mostly the authors' own.
_THANKED_INITIALS = re.compile(
    r"\b(?:[Tt]hank|[Tt]hanks to|grateful to|indebted to)\s+((?:[A-Z]\.[ -]?){1,3}[A-Z]\.)"
    r"(?=,?\s+(?:of|at|from|for)\b|\s+\()"
)


def repaired(text: str, passage: Span, names: list[Name]) -> list[Name]:
    kept: list[Name] = []
    for name in names:
        if not (kept and _is_acronym(text, name, kept[-1])):
            kept.append(_without_host(text, name))
    for found in _THANKED_INITIALS.finditer(text, passage.start, passage.end):
        initials = Name(*found.span(1), PERSON)
        kept = [name for name in kept if not name.overlaps(initials)] + [initials]
    return sorted(kept, key=lambda name: name.start)


def _is_acronym(text: str, name: Name, previous: Name) -> bool:
    return (
        previous.kind in BODIES
        and text[previous.end : name.start].strip() in ("(", "[")
        and acronym_of(text, previous) == name.of(text)
    )


def _without_host(text: str, name: Name) -> Name:
    """In "the Imaging Core at the University of X" only the core is thanked."""
    host = _HOST.search(text, name.start, name.end) if name.kind == ORGANIZATION else None
    if host is None or re.search(
        r"Universit\w+\s+(?:of\s+\w+\s+)?\Z", text[name.start : host.start() + 1]
    ):
        return name
    return bare(text, replace(name, end=host.start())) or name
