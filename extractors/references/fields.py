"""Parses one reference into what it says of the cited work."""

import re
from collections.abc import Mapping
from pathlib import Path

from ..document import Work
from ..readers.identifiers import year
from . import pieces
from .authors import split_authors
from .identifiers import find_doi, find_pmid, find_url
from .labels import split_label
from .runtime import Tagger
from .stretches import best_stretches
from .tokens import Tokens

MODEL = "fields.onnx"
FIELDS = ("authors", "title", "venue", "year", "volume", "pages")
KINDS = (*FIELDS, "editors", "publisher", "place", "doi", "url")
_LONGEST = 20_000
_BROKEN_WORD = re.compile(r"(?<=[a-zà-ÿа-я])[-\u00ad] ?\r?\n\s*(?=[a-zà-ÿа-я])")
_BROKEN_COMPOUND = re.compile(r"(?<=\w[-–]) ?\r?\n\s*")


class FieldParser:
    def __init__(self, weights: Path) -> None:
        self._tagger = Tagger(weights / MODEL)

    def __call__(self, reference: str) -> Work:
        reference = split_label(reference[:_LONGEST])[1]
        # Addresses are read first, as their hyphens at line ends belong to them.
        work = Work(doi=find_doi(reference), pmid=find_pmid(reference), url=find_url(reference))
        text = " ".join(_BROKEN_COMPOUND.sub("", _BROKEN_WORD.sub("", reference)).split())
        if not text:
            return work
        tokens = Tokens.of(text)
        found = zip(FIELDS, best_stretches(self._tagger(pieces.words(tokens))), strict=False)
        return filled(work, {name: tokens.span(*at).of(text) for name, at in found if at})


def filled(work: Work, fields: Mapping[str, str]) -> Work:
    """`work`, with the fields that were found as strings."""
    authors = fields.get("authors", "")
    work.authors = split_authors(authors + "." if re.search(r"\.[ -]?\w\Z", authors) else authors)
    work.title, work.venue = fields.get("title"), fields.get("venue")
    work.year = year(fields.get("year"))
    work.volume = fields.get("volume")
    work.pages = re.sub(r" ?[-–—−‐]+ ?", "-", fields.get("pages", "")) or None
    return work
