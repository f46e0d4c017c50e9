"""IRIs that derive from content, and a short way to write triples."""

from collections.abc import Iterator
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Quad

from ...ontology import RDF, XSD
from ..identity import digest

Value = NamedNode | Literal | str | int | float | None
_DATE_TYPES = {4: XSD.gYear, 7: XSD.gYearMonth, 10: XSD.date}


class Iris:
    def __init__(self, base: str) -> None:
        self._base = base

    def __call__(self, kind: str, key: str) -> NamedNode:
        """The IRI of the `kind` of thing with this key; a long or awkward key gives its digest."""
        path = quote(key, safe="/")
        if len(path) > 120 or not {"", ".", ".."}.isdisjoint(path.split("/")):
            path = digest(key.encode())
        return NamedNode(f"{self._base}{kind}/{path}")


def below(node: NamedNode, path: str) -> NamedNode:
    return NamedNode(f"{node.value}/{path}")


def describe(
    node: NamedNode, kind: NamedNode | None, *statements: tuple[NamedNode, Value]
) -> Iterator[Quad]:
    """`node` is of that class and has these properties, leaving out those whose value is None."""
    for predicate, value in ((RDF.type, kind), *statements):
        if value is not None:
            term = value if isinstance(value, NamedNode | Literal) else Literal(value)
            yield Quad(node, predicate, term)


def date(text: str | None) -> Literal | None:
    """A date as precise as it is known: a day that the paper does not give is not made up."""
    return Literal(text, datatype=_DATE_TYPES[len(text)]) if text else None


def one_line(text: str) -> str:
    return " ".join(text.split())
