"""What a text surely says of itself. A wrong DOI would merge two papers, so doubt gives none."""

import re
from itertools import takewhile
from typing import Any

import yaml

from ..document import Author, Block, Journal, Metadata
from . import identifiers
from .text_headings import is_label

_FRONT_MATTER = re.compile(
    r"---[ \t]*(?:\r\n|\r|\n)(?=[\w\"#])(.{1,20000}?)[\r\n](?:---|\.\.\.)[ \t]*(?![^\r\n])",
    re.DOTALL,
)
_OWN_DOI = re.compile(r"(?i)(?:doi:?\s*)?(?:https?://(?:dx\.)?doi\.org/)?10\.\d{4,9}/\S+")
_ABOUT_ANOTHER = re.compile(
    r"(?i)\b(?:correction|corrigendum|erratum|retract|comment|repl(?:y|ies)|response to|review of"
    r"|notes on|supplement|related|see|et al|data(?:set)? availab|references|bibliography)"
    r"|\(\d{4}[a-z]?\)|^\[?\d+[.\]] "
)
_REPOSITORIES = ("10.5281/", "10.5061/", "10.6084/", "10.7910/", "10.17632/", "10.17605/")


def front_matter(text: str) -> tuple[Metadata, int]:
    """What Markdown's YAML header says, and where the text after it starts."""
    found = _FRONT_MATTER.match(text)
    try:
        # This loader builds nothing but strings, lists and dicts.
        header = yaml.load(found[1], yaml.BaseLoader) if found else None
    except (yaml.YAMLError, RecursionError):
        header = None
    if not found or not isinstance(header, dict):
        return Metadata(), 0
    fields = {key.lower(): value for key, value in header.items()}
    one = {key: " ".join(value.split()) for key, value in fields.items() if isinstance(value, str)}
    pmcid, version = identifiers.pmcid(one.get("pmcid"))
    metadata = Metadata(
        doi=identifiers.doi(one.get("doi")),
        pmcid=pmcid,
        pmid=identifiers.pmid(one.get("pmid")),
        version=version,
        title=one.get("title") or None,
        date=identifiers.iso_date(one.get("date") or one.get("year")),
        authors=list(
            map(_author, _names(fields.get("authors") or fields.get("author"), ";| and "))
        ),
        keywords=_names(fields.get("keywords"), "[,;]"),
        journal=Journal(one["journal"]) if one.get("journal") else None,
    )
    return metadata, found.end()


def _names(value: Any, separator: str) -> list[str]:
    items = re.split(separator, value) if isinstance(value, str) else value
    names = [item.get("name") if isinstance(item, dict) else item for item in items or []]
    return [name.strip() for name in names if isinstance(name, str) and name.strip()]


def _author(name: str) -> Author:
    family, comma, given = name.partition(",")
    if not comma:
        given, _, family = name.rpartition(" ")
    return Author(family.strip() or name, given.strip() or None)


def own_doi(text: str, blocks: list[Block]) -> str | None:
    """The one DOI that stands alone in the paper's head, before any sentence."""
    dois = set()
    # The last block is no head, since nothing follows it.
    head = takewhile(lambda block: not block.section, blocks[:-1][:20])
    for line in (line.strip() for block in head for line in block.of(text).splitlines()):
        if _OWN_DOI.fullmatch(line):
            dois.add(identifiers.doi(line))
        elif _ABOUT_ANOTHER.search(line) and not dois:
            return None
        elif not is_label(line):
            break
    doi = dois.pop() if len(dois) == 1 else None
    return None if doi is None or doi.startswith(_REPOSITORIES) else doi
