"""Each article's own triples and rows, from its record, on several cores."""

import gzip
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from pyoxigraph import Quad, RdfFormat, serialize

from ...processes import ProcessPool, usable_cores
from ..entities import add_findings
from ..members import Member
from ..records import RecordStore
from ..rejections import Rejections
from ..tables import Rows
from .acknowledgements import map_acknowledged
from .articles import map_article
from .references import add_references
from .software import map_mentions
from .terms import Iris, as_path
from .urls import map_urls

_ARTICLES_AT_ONCE = 250
_MOST_WORKERS = 4
"""More would only wait for the store."""


class RecordMapper(NamedTuple):
    records: Path
    rejections: Rejections
    base_iri: str

    def map_all(self, members: Sequence[Member], scratch: Path) -> Iterator[bytes]:
        """Parts of gzipped N-Triples, each triple once. The rows go to folders in `scratch`."""
        parts = [
            (members[start : start + _ARTICLES_AT_ONCE], scratch / str(start))
            for start in range(0, len(members), _ARTICLES_AT_ONCE)
        ]
        if len(parts) < 2:
            yield from (self.map_some(*part) for part in parts)
            return
        workers = min(usable_cores(), _MOST_WORKERS)
        waiting: deque[Future[bytes]] = deque()
        with closing(ProcessPool(workers)) as pool:
            for part in parts:
                waiting.append(pool.schedule(self.map_some, list(part)))
                if len(waiting) > 2 * workers:
                    yield waiting.popleft().result()
            yield from (each.result() for each in waiting)

    def map_some(self, members: Sequence[Member], folder: Path) -> bytes:
        with closing(RecordStore(self.records)) as records, Rows(folder) as rows:
            triples = (t for each in members for t in set(self._triples(each, records, rows)))
            return gzip.compress(serialize(triples, format=RdfFormat.N_TRIPLES) or b"", 1)

    def _triples(self, member: Member, records: RecordStore, rows: Rows) -> Iterator[Quad]:
        name, iris = f"article/{member.identifiers[0]}", Iris(self.base_iri)
        article = as_path(name)
        record = self.rejections.applied(unquote(article), member.record(records))
        rows.add("members", article, member.fingerprint())
        add_findings(article, name, record, rows)
        add_references(article, record, rows)
        yield from map_article(article, member.identifiers, record, rows, iris)
        yield from map_mentions(article, record, rows, iris)
        yield from map_acknowledged(article, record, rows, iris)
        yield from map_urls(article, record, rows, iris)
