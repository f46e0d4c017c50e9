"""The vocabulary: its namespaces as Python names, its terms in Turtle, and SHACL shapes."""

from pathlib import Path

from pyoxigraph import NamedNode

VOCABULARY = Path(__file__).parent / "vocabulary.ttl"
SHAPES = Path(__file__).parent / "shapes.ttl"


class Namespace:
    """`SCHEMA.name` and `SKG["H-Index"]` are the IRIs of those terms."""

    def __init__(self, iri: str) -> None:
        self.iri = iri

    def __getitem__(self, term: str) -> NamedNode:
        return NamedNode(self.iri + term)

    def __getattr__(self, term: str) -> NamedNode:
        if term.startswith("_"):
            raise AttributeError(term)
        setattr(self, term, node := self[term])
        return node


BIBO = Namespace("http://purl.org/ontology/bibo/")
CITO = Namespace("http://purl.org/spar/cito/")
DATACITE = Namespace("http://purl.org/spar/datacite/")
DCMITYPE = Namespace("http://purl.org/dc/dcmitype/")
DCT = Namespace("http://purl.org/dc/terms/")
IRAO = Namespace("http://ontology.ethereal.cz/irao/")
NIF = Namespace("http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#")
PROV = Namespace("http://www.w3.org/ns/prov#")
RDF = Namespace("http://www.w3.org/1999/02/22-rdf-syntax-ns#")
RDFS = Namespace("http://www.w3.org/2000/01/rdf-schema#")
SCHEMA = Namespace("http://schema.org/")
SCHOLARKG = Namespace("https://scholarkg.example.org/vocab/")
SKG = Namespace("http://data.gesis.org/softwarekg/vocab/")
SKOS = Namespace("http://www.w3.org/2004/02/skos/core#")
VOID = Namespace("http://rdfs.org/ns/void#")
XSD = Namespace("http://www.w3.org/2001/XMLSchema#")

PREFIXES = {
    name.lower(): value.iri for name, value in globals().items() if isinstance(value, Namespace)
}
