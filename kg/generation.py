"""One state of the graph: what it is derived from, and how it names itself."""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path

import msgspec
from pyoxigraph import Literal, Quad

from ..extractors.pipeline import version_of
from ..ontology import DCT, PROV, RDF, RDFS, SCHEMA, SCHOLARKG, VOID, XSD
from .folder import About
from .identity import digest
from .mapper.terms import Iris, as_path, describe
from .members import Member
from .records import RecordStore
from .rejections import Rejections


class Generation:
    def __init__(self, records: RecordStore, base_iri: str, linking: Path) -> None:
        self.records, self.base_iri, self.linking = records, base_iri, linking
        self.members = [Member.of(paper, records) for paper in records.papers()]
        self.decisions, self._registries = records.decisions(), records.registries()
        self.rejections = Rejections(self.decisions)
        extractors = {model for member in self.members for model in member.stored.models.items()}
        own = {("scholarkg", version("scholarkg")), ("linking", version_of(linking))}
        self._models = sorted(own | extractors)
        self.supplied = sorted({name for name, *_ in (*extractors, *self._registries)})
        self._inputs = _digest([(m.identifiers, m.stored.rank.digest) for m in self.members])
        self.basis = _digest(_code(), base_iri, self.rejections.subjects, self._registries)
        """A generation can be made by adding articles to one with the same basis."""
        articles = [member.fingerprint() for member in self.members]
        self.id = _digest(self.basis, articles, self._models, self.decisions)[:16]
        """The same for the same inputs, models, decisions and base IRI, in any order of papers."""

    def provenance(self, about: About) -> Iterator[Quad]:
        iris = Iris(self.base_iri)
        generation, inputs = iris(f"generation/{self.id}"), iris(f"inputs/{self._inputs}")
        yield from describe(
            generation,
            SCHOLARKG.Generation,
            (RDF.type, PROV.Entity),
            (DCT.identifier, self.id),
            (PROV.generatedAtTime, Literal(about.created, datatype=XSD.dateTime)),
            (PROV.wasDerivedFrom, inputs),
            (VOID.triples, about.triples),
        )
        yield from describe(inputs, PROV.Collection, (SCHOLARKG.articles, len(self.members)))
        for name, number in self._models:
            agent = iris(as_path(f"model/{name}/{number}"))
            yield Quad(generation, PROV.wasAttributedTo, agent)
            yield from describe(
                agent, PROV.SoftwareAgent, (RDFS.label, name), (SCHEMA.version, number)
            )
        for name, files, content in self._registries:
            source = iris(f"registry/{name}/{content}")
            yield Quad(generation, PROV.wasDerivedFrom, source)
            labels = ((RDFS.label, file) for file in files.splitlines())
            yield from describe(source, PROV.Entity, (DCT.identifier, content), *labels)


def _digest(*state: object) -> str:
    return digest(msgspec.json.encode(state, order="sorted"))


@cache
def _code() -> str:
    """Of all that has a say in a graph, so that other code never adds to what this derived."""
    root = Path(__file__).parent.parent
    files = (file for name in ("extractors", "kg", "ontology") for file in (root / name).rglob("*"))
    texts = (file for file in files if file.suffix in (".py", ".sql", ".tsv"))
    return _digest([file.read_text("utf-8") for file in sorted(texts, key=Path.as_posix)])
