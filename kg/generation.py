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
from .folder import GraphFolder
from .identity import digest
from .linking.linker import link
from .linking.names import Names
from .mapper.articles import article_triples
from .mapper.bibliography import citation_triples, journal_triples
from .mapper.software import software_triples
from .mapper.terms import Iris, describe
from .records import RecordStore, Stored
from .rows import add_rows
from .tables import Tables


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
        state = [content, self._models, base_iri]
        self.id = digest(msgspec.json.encode(state, order="sorted"))[:16]
        """The same for the same papers, models and base IRI, in whatever order they came."""

    def publish(self, folder: GraphFolder) -> None:
        """Load the triples into a new store, and switch the folder to it."""
        with (
            folder.new_generation(self.id, self._base_iri) as (path, scratch),
            Tables(scratch) as tables,
        ):
            store = Store(path)
            store.bulk_extend(self._triples(tables))
            store.flush()
            del store  # Closes it: Oxigraph allows no reader beside a writer.

    def _triples(self, tables: Tables) -> Iterator[Quad]:
        names = Names()
        for identifiers, stored in self.members:
            record = self._records.record(stored.key)
            article = self._iris("article", identifiers[0])
            names.add_article(record.software, record.relations)
            add_rows(tables, article, identifiers, record)
            yield from article_triples(article, identifiers, record, self._iris)
        for key, entity in link(names, self._linking).items():
            tables.add("entities", key, *entity)
        tables.roll_up()
        for triples in (software_triples, journal_triples, citation_triples):
            yield from triples(tables, self._iris)
        yield from self._provenance()

    def _provenance(self) -> Iterator[Quad]:
        generation, inputs = self._iris("generation", self.id), self._iris("inputs", self._inputs)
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
            agent = self._iris("model", f"{name}/{number}")
            yield Quad(generation, PROV.wasAttributedTo, agent)
            yield from describe(
                agent, PROV.SoftwareAgent, (RDFS.label, name), (SCHEMA.version, number)
            )
