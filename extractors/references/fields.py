"""Parses one reference into what it says of the cited work."""

import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ..document import Work
from . import pieces
from .authors import split_authors
from .identifiers import find_doi, find_pmid, find_url
from .labels import split_label
from .runtime import Tagger
from .tokens import YEAR, Floats, Tokens

MODEL = "fields.onnx"
FIELDS = ("authors", "title", "venue", "year", "volume", "pages")
TAGS = ("other", *FIELDS, "editors", "publisher", "place", "doi", "url")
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
        found = _best_stretches(self._tagger(pieces.words(tokens)))
        return filled(work, {name: tokens.span(*found[name]).of(text) for name in found})


def filled(work: Work, fields: Mapping[str, str]) -> Work:
    """`work`, with the fields that were found as strings."""
    authors = fields.get("authors", "")
    year = re.search(YEAR, fields.get("year", ""))
    work.authors = split_authors(authors + "." if re.search(r"\.[ -]?\w\Z", authors) else authors)
    work.title, work.venue = fields.get("title"), fields.get("venue")
    work.year = int(year[0]) if year else None
    work.volume = fields.get("volume")
    work.pages = re.sub(r" ?[-–—−‐]+ ?", "-", fields.get("pages", "")) or None
    return work


def _best_stretches(probabilities: Floats) -> dict[str, tuple[int, int]]:
    """For each field, the unbroken stretch of tokens with the highest sum of log odds above 0."""
    chances = probabilities[:, 1 : len(FIELDS) + 1].clip(1e-4, 1 - 1e-4)
    totals = np.zeros((len(chances) + 1, len(FIELDS)))
    np.cumsum(np.log(chances / (1 - chances)), axis=0, out=totals[1:])
    stops = (totals - np.minimum.accumulate(totals)).argmax(0).tolist()
    return {
        name: (int(totals[:stop, column].argmin()), stop)
        for column, (name, stop) in enumerate(zip(FIELDS, stops, strict=True))
        if stop
    }
