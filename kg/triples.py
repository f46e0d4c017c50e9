"""A generation's triples as text.

The store would look up every term of every triple, which takes many times as long as reading the
text that it was loaded from.
"""

import gzip
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from .folder import ABOUT, About
from .mapper.views import TableMapper
from .tables import opened

ARTICLES, PROVENANCE = "articles.nt.gz", "provenance.nt"
_PART_BYTES = 1 << 20


def appended(generation: Path, packed: Iterable[bytes]) -> Iterator[bytes]:
    """Keeps gzipped parts of articles' own triples, and gives each unpacked."""
    with (generation / ARTICLES).open("ab") as file:
        for part in packed:
            file.write(part)
            yield gzip.decompress(part)


def all_triples(generation: Path, roll_ups: bool = True) -> Iterator[bytes]:
    """N-Triples in parts of whole lines."""
    base_iri = msgspec.json.decode((generation / ABOUT).read_bytes(), type=About).base_iri
    # All are opened first, since later builds delete the folder.
    with gzip.open(generation / ARTICLES) as articles, opened(generation) as db:
        yield (generation / PROVENANCE).read_bytes()
        while part := articles.read(_PART_BYTES):
            yield part + articles.readline()
        yield from TableMapper(db, base_iri).triples(roll_ups)
