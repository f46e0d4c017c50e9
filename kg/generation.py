"""One state of the graph, derived whole from the records."""

from collections.abc import Iterator
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import msgspec
from pyoxigraph import Literal, Quad, Store

from ..extractors.pipeline import version_of
from ..ontology import DCT, PROV, RDF, RDFS, SCHEMA, SCHOLARKG, XSD
from .entities import Entities
from .folder import GraphFolder
from .identity import digest
from .mapper.acknowledgements import map_acknowledged, party_triples
from .mapper.articles import map_article
from .mapper.bibliography import add_references, bibliography_triples
from .mapper.entities import entity_triples
from .mapper.rollups import total_triples
from .mapper.software import map_mentions, software_triples
from .mapper.terms import Iris, describe
from .mapper.urls import map_urls, resource_triples
from .parties import ror
from .records import RecordStore, Stored
from .tables import Tables

DOUBTS = "doubts.json"
"""The file, beside a generation's triples, of the merges to review."""
_FROM_TABLES = (
    entity_triples,
    software_triples,
    party_triples,
    resource_triples,
    bibliography_triples,
    total_triples,
)


class Member(NamedTuple):
    """A paper of the graph, and the record that stands for it."""

    identifiers: list[str]
    stored: Stored


class Generation:
    def __init__(self, records: RecordStore, base_iri: str, linking: Path) -> None:
        self._records, self._base_iri, self._linking = records, base_iri, linking
        self._iris = Iris(base_iri)
        self.members = [
            Member(paper.identifiers, records.best(paper)) for paper in records.papers()
        ]
        self._models = sorted(
            {
                ("scholarkg", version("scholarkg")),
                ("linking", version_of(linking)),
                *(model for member in self.members for model in member.stored.models.items()),
            }
        )
        content = [(m.identifiers, m.stored.rank.digest, m.stored.models) for m in self.members]
        self._inputs = digest(msgspec.json.encode([each[:2] for each in content]))
        self._decisions, self._registries = records.decisions(), records.registries()
        state = [content, self._models, base_iri, self._decisions, self._registries]
        self.id = digest(msgspec.json.encode(state, order="sorted"))[:16]
        """The same for the same inputs, models, decisions and base IRI, in any order of papers."""

    def publish(self, folder: GraphFolder) -> None:
        """Load the triples into a new store, and switch the folder to it."""
        with (
            folder.new_generation(self.id, self._base_iri) as (path, scratch),
            Tables(scratch) as tables,
        ):
            store = Store(path)
            store.bulk_extend(self._triples(tables))
            store.flush()
            (path / DOUBTS).write_bytes(msgspec.json.encode(list(tables.rows("FROM to_review"))))
            del store  # Closes it: Oxigraph allows no reader beside a writer.

    def _triples(self, tables: Tables) -> Iterator[Quad]:
        dump, iris = self._records.registry("ror"), self._iris
        registry = ror.Registry(ror.unpacked(dump) if dump else ())
        entities = Entities(self._linking, registry, self._decisions)
        for identifiers, stored in self.members:
            article = f"article/{identifiers[0]}"
            record = entities.without_rejected(article, self._records.record(stored.key))
            keys = entities.add_article(article, record)
            add_references(article, record, tables)
            yield from map_article(article, identifiers, record, tables, iris)
            yield from map_mentions(article, record, tables, iris)
            yield from map_acknowledged(article, record, keys, tables, iris)
            yield from map_urls(article, record, tables, iris)
        entities.add_rows(tables)
        tables.roll_up()
        for triples in _FROM_TABLES:
            yield from triples(tables, iris)
        yield from self._provenance()

    def _provenance(self) -> Iterator[Quad]:
        generation, inputs = (
            self._iris(f"generation/{self.id}"),
            self._iris(f"inputs/{self._inputs}"),
        )
        now = datetime.now(UTC).isoformat(timespec="seconds")
        yield from describe(
            generation,
            SCHOLARKG.Generation,
            (RDF.type, PROV.Entity),
            (DCT.identifier, self.id),
            (PROV.generatedAtTime, Literal(now, datatype=XSD.dateTime)),
            (PROV.wasDerivedFrom, inputs),
        )
        yield from describe(inputs, PROV.Collection, (SCHOLARKG.articles, len(self.members)))
        for name, number in self._models:
            agent = self._iris(f"model/{name}/{number}")
            yield Quad(generation, PROV.wasAttributedTo, agent)
            yield from describe(
                agent, PROV.SoftwareAgent, (RDFS.label, name), (SCHEMA.version, number)
            )
        for name, file, content in self._registries:
            source = self._iris(f"registry/{name}/{content}")
            yield Quad(generation, PROV.wasDerivedFrom, source)
            yield from describe(source, PROV.Entity, (RDFS.label, file), (DCT.identifier, content))
