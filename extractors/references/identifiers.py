"""The DOI, PMID and URL of a reference."""

import re

from ..readers.identifiers import doi

_DOI = re.compile(r"(?<![\d.])10\s?\.\s?\d{4,9}\s?/\s?(?=\S)")
_URL = re.compile(r"\b(?:https?|ftp)\s?:\s?/\s?/\s?(?=\w)|\bwww\.\s?(?=\w)", re.IGNORECASE)
_PMID = re.compile(r"\b(?:PMID|PubMed(?: ID)?)\s?:?\s?(\d{4,9})\b", re.IGNORECASE)
_CHUNK = re.compile(r"(\s*)(\S+)")
_LONGEST = 1000
_DAY = re.compile(r"\d{1,2} (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)")
_ASIDE = re.compile(r"(?i)[\[(]|(?:https?|doi|arxiv|url|pmid|pmcid|issn|isbn)\b|(?:19|20)\d\d\.?$")


def find_doi(reference: str) -> str | None:
    return doi(_address(_DOI, reference))


def find_url(reference: str) -> str | None:
    return _address(_URL, reference)


def find_pmid(reference: str) -> str | None:
    found = _PMID.search(reference)
    return found[1] if found else None


def _address(opening: re.Pattern[str], text: str) -> str | None:
    found = opening.search(text)
    if not found:
        return None
    address, position = "".join(found[0].split()), found.end()
    while (chunk := _CHUNK.match(text, position)) and (not chunk[1] or _goes_on(address, chunk[2])):
        if chunk[1] and _DAY.match(text, chunk.start(2)):
            break
        address, position = address + chunk[2], chunk.end()
    address = address[:_LONGEST].partition("](")[0]  # the text of a Markdown link ends there
    while address[-1] in '.,;:"”' or any(
        address[-1] == close and address.count(close) > address.count(open_)
        for open_, close in ("()", "[]", "<>")
    ):
        address = address[:-1]
    return address


def _goes_on(address: str, chunk: str) -> bool:
    if _ASIDE.match(chunk) or address[-1] in ",;" or chunk in "-–—":
        return False
    if address[-1] in "-_=" or chunk[0] in "/_-" or re.match(r"\.\w|[a-z]+\.\d{6}", chunk):
        return True
    return not chunk.rstrip(".:,").isalpha() and (address[-1] in "/.)" or chunk[0].isdigit())
