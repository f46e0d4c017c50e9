"""From records to a generation's folder: anew, or by adding articles to a copy of the last."""

import shutil
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

import msgspec
from pyoxigraph import RdfFormat, Store, serialize

from . import enrichment, lookup
from .entities import Entities
from .folder import ABOUT, STORE, About, GraphFolder
from .generation import Generation
from .loading import copy_store, load, remove
from .mapper.records import RecordMapper
from .mapper.views import TableMapper
from .members import Member
from .tables import FILE, Rows, Tables, opened
from .triples import ARTICLES, PROVENANCE, appended

DOUBTS = "doubts.json"
_SMALL_ADDITION = 0.05
"""Past this share of new articles, changing a store takes longer than loading a new one."""


def publish(generation: Generation, folder: GraphFolder) -> None:
    """Derive `generation`, and switch the folder to it."""
    last, members = _start(generation, folder)
    with folder.new_generation(generation.id, generation.base_iri) as (path, scratch):
        if last:
            copy_store(last / STORE, path / STORE)
            for name in (FILE, ARTICLES):
                shutil.copyfile(last / name, path / name)
        store, triples = Store(path / STORE), folder.about().triples if last else 0
        mapper = RecordMapper(generation.records.path, generation.rejections, generation.base_iri)
        triples += load(store, appended(path, mapper.map_all(members, scratch)))
        with Tables(path) as tables:
            tables.take(*scratch.iterdir())
            _fill(tables, generation, folder, scratch / "corpus")
            tables.db.execute("SET memory_limit = '900MB'")  # The store needs the rest from here.
            views = TableMapper(tables.db, generation.base_iri)
            gone, come = views.changes(last) if last else (None, views.triples())
            if last and gone:
                triples -= remove(store, chain(gone, [(last / PROVENANCE).read_bytes()]))
            triples += load(store, come)
            _write_lists(tables, path)
            _describe(generation, triples, tables, store, path)
            tables.db.execute("CHECKPOINT")  # Closing would do it too, but raises no error.
        store.flush()
        if not last:
            store.optimize()  # Each batch is a file of its own, which every look-up would search.
        del store  # Closes it: Oxigraph allows no reader beside a writer.


def _start(generation: Generation, folder: GraphFolder) -> tuple[Path | None, list[Member]]:
    """The folder of the generation to build on, if there is one, and the articles that it lacks."""
    everything = None, generation.members
    last = folder.manifest().generation
    if not (last and folder.serves(last) and folder.about().basis == generation.basis):
        return everything
    with opened(folder.current()) as db:
        had = {each for (each,) in db.execute("SELECT fingerprint FROM members").fetchall()}
    new = [member for member in generation.members if member.fingerprint() not in had]
    only_added = len(had) + len(new) == len(generation.members)
    return (
        (folder.current(), new)
        if only_added and len(new) <= _SMALL_ADDITION * len(had)
        else everything
    )


def _fill(tables: Tables, generation: Generation, folder: GraphFolder, scratch: Path) -> None:
    """Work out all that spans articles."""
    records = generation.records
    with Rows(scratch) as rows:
        for name in generation.supplied:
            rows.add("supplied", name)
        entities = Entities(tables, rows, generation.decisions)
        entities.link_software(generation.linking)
        entities.merge_persons()
        registry = enrichment.institutions(records)
        entities.merge_organizations(registry)
        if "ror" in generation.supplied:
            enrichment.add_places(registry, tables, rows)
        del registry
        enrichment.add_rankings(records, tables, rows)
    tables.take(scratch)
    enrichment.add_counts(folder, records, tables)
    tables.roll_up()


def _write_lists(tables: Tables, path: Path) -> None:
    doubts = [
        row[:7]
        for row in tables.rows(
            "FROM to_review ORDER BY moved DESC, touched DESC, merged DESC, key, other"
        )
    ]
    (path / DOUBTS).write_bytes(msgspec.json.encode(doubts))
    lookup.write(path / lookup.FILE, tables.rows("FROM searchable"), tables.rows("FROM redirects"))


def _describe(
    generation: Generation, triples: int, tables: Tables, store: Store, path: Path
) -> None:
    types = tables.rows("SELECT DISTINCT type FROM articles WHERE type IS NOT NULL ORDER BY type")
    about = About(
        generation.id,
        generation.base_iri,
        datetime.now(UTC).isoformat(timespec="seconds"),
        len(generation.members),
        triples,
        generation.supplied,
        dict(tables.rows("SELECT measure, count FROM statistics ORDER BY rank")),
        [each for (each,) in types],
        generation.basis,
    )
    about.triples += len(list(generation.provenance(about)))
    store.extend(provenance := list(generation.provenance(about)))
    serialize(provenance, path / PROVENANCE, RdfFormat.N_TRIPLES)
    (path / ABOUT).write_bytes(msgspec.json.encode(about))
