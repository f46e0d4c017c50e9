"""The papers that a search or a list asks for, as the service knows them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..readers import identifiers
from .lists import Identifier
from .service import MAX_QUERY, PAGE_SIZE, Hit, search
from .transport import Transport

_ORDER = re.compile(r"\s*(?:AND\s+)?\b(sort_(?:date|cited):y)", re.IGNORECASE)


class Wanted(NamedTuple):
    name: str
    hit: Hit | None
    total: int
    """How many are asked for in all."""


def by_search(transport: Transport, query: str, limit: int | None) -> Iterator[Wanted]:
    # The service takes its keywords for sorting at the end of the whole query.
    query = " ".join([f"({_ORDER.sub('', query)}) AND OPEN_ACCESS:y", *_ORDER.findall(query)])
    size = min(PAGE_SIZE, 2 * limit + 10) if limit else PAGE_SIZE
    return (Wanted(hit.name, hit, total) for hit, total in search(transport, query, size))


def by_identifier(transport: Transport, asked: list[Identifier]) -> Iterator[Wanted]:
    for batch in _batches(asked):
        query = " OR ".join(map(_term, batch))
        hits = [hit for hit, _ in search(transport, query, PAGE_SIZE)]
        # One DOI may have several records: that with full text comes last, and so is kept.
        hits.sort(key=lambda hit: hit.accession is not None)
        known = {key: hit for hit in hits for key in _keys(hit)}
        yield from (Wanted(str(each), known.get(each), len(asked)) for each in batch)


def _batches(asked: list[Identifier]) -> Iterator[list[Identifier]]:
    batch: list[Identifier] = []
    length = 0
    for each in asked:
        needed = len(f" OR {_term(each)}")
        if batch and length + needed > MAX_QUERY:
            yield batch
            batch, length = [], 0
        batch.append(each)
        length += needed
    yield batch


def _term(identifier: Identifier) -> str:
    kind, value = identifier
    if kind == "doi":
        return 'DOI:"{}"'.format(value.replace("\\", "\\\\").replace('"', '\\"'))
    return f"PMCID:{value}" if kind == "pmcid" else f"(EXT_ID:{value} AND SRC:MED)"


def _keys(hit: Hit) -> list[Identifier]:
    return [
        Identifier("doi", identifiers.doi(hit.doi) or ""),
        Identifier("pmcid", hit.pmcid or ""),
        Identifier("pmid", hit.pmid or (hit.id if hit.source == "MED" else "")),
    ]
