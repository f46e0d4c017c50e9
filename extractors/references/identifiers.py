"""The DOI, PMID and URL of a reference."""

import re

from ..addresses import DOI, URL, goes_on, read_address
from ..readers.identifiers import doi

_PMID = re.compile(r"\b(?:PMID|PubMed(?: ID)?)\s?:?\s?(\d{4,9})\b", re.IGNORECASE)
_DAY = re.compile(r"\d{1,2} (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)")


def find_doi(reference: str) -> str | None:
    return doi(_address(DOI, reference))


def find_url(reference: str) -> str | None:
    return _address(URL, reference)


def find_pmid(reference: str) -> str | None:
    found = _PMID.search(reference)
    return found[1] if found else None


def _address(opening: re.Pattern[str], reference: str) -> str | None:
    # Within one reference no gap is too wide for an address to cross.
    found = opening.search(" ".join(reference.split()))
    return read_address(found, _continues).url if found else None


def _continues(address: str, chunk: re.Match[str]) -> bool:
    return goes_on(address, chunk[2]) and not _DAY.match(chunk.string, chunk.start(2))
