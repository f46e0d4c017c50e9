"""A seeded, plainly synthetic corpus of any size, shaped like real articles of PubMed Central.

Record `n` depends on `n` and the seed alone, so a larger corpus holds every smaller one.
"""

from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from ...extractors.record import Record
from ...kg.building import BuildSummary, build
from ...kg.folder import GraphFolder
from ...kg.identity import Copy
from ...kg.records import RecordStore
from ...processes import usable_cores
from .articles import record
from .registries import Registries, write_registries

__all__ = ["Registries", "build_generated", "record", "write_records", "write_registries"]
_BATCH = 500


def build_generated(graph: str | Path, articles: int, seed: int = 0) -> BuildSummary:
    """Make a graph folder of the first `articles` records, enriched from all three registries.

    Raises ScholarKGError as `build` does.
    """
    write_records(graph, range(articles), seed)
    with TemporaryDirectory() as scratch:
        return build([], graph, **write_registries(Path(scratch), articles, seed))


def write_records(graph: str | Path, numbers: range, seed: int = 0) -> None:
    """Add these records to a graph folder, making it if it is new. `build` derives the graph.

    Raises ScholarKGError if `graph` holds something else or is being built.
    """
    folder = GraphFolder(graph)
    with folder.building(None), closing(RecordStore(folder.records)) as store:

        def add(each: Record) -> None:
            store.add(each.source, each.source, Copy.of(each), each)

        if len(numbers) <= 4 * _BATCH:
            for number in numbers:
                add(record(number, seed))
            return
        # Storing takes about half as long as generating, so rounds keep the backlog bounded.
        workers = min(2, usable_cores())
        with get_context("spawn").Pool(workers) as pool:
            for start in range(0, len(numbers), 20 * _BATCH):
                batch = numbers[start : start + 20 * _BATCH]
                for packed in pool.imap(partial(_packed, seed), batch, _BATCH // 5):
                    add(msgspec.msgpack.decode(packed, type=Record))


def _packed(seed: int, number: int) -> bytes:
    """Many times cheaper to pass between processes than a pickle."""
    return msgspec.msgpack.encode(record(number, seed))
