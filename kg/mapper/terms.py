"""IRIs that derive from content, and a short way to write triples."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Quad

from ...extractors.spans import Span
from ...ontology import NIF, RDF, XSD
from ..identity import digest

Value = NamedNode | Literal | str | int | float | None
_DATE_TYPES = {4: XSD.gYear, 7: XSD.gYearMonth, 10: XSD.date}
_PLAIN = re.compile(r"(?:[\w@~-][\w@~.-]{0,119}/)*[\w@~-][\w@~.-]{0,119}", re.ASCII)


class Iris:
    def __init__(self, base: str) -> None:
        self._base = base

    def __call__(self, path: str) -> NamedNode:
        return NamedNode(self._base + path)


def as_path(name: str) -> str:
    """A name such as `software/c++` as it stands in an IRI. An awkward step gives its digest."""
    return name if _PLAIN.fullmatch(name) else "/".join(map(_step, name.split("/")))


def _step(text: str) -> str:
    step = quote(text, safe="@")
    return digest(text.encode()) if len(step) > 120 or step in ("", ".", "..") else step


def part_of(article: str, kind: str, span: Span) -> str:
    """The path of a span of an article's text."""
    return f"{article}/{kind}/{span.start}-{span.end}"


def describe(
    node: NamedNode, kind: NamedNode | None, *statements: tuple[NamedNode, Value]
) -> Iterator[Quad]:
    """`node` is of that class and has these properties, leaving out those whose value is None."""
    for predicate, value in ((RDF.type, kind), *statements):
        if value is not None:
            term = value if isinstance(value, NamedNode | Literal) else Literal(value)
            yield Quad(node, predicate, term)


def placed(article: str, span: Span, sentence: Span, iris: Iris) -> list[tuple[NamedNode, Value]]:
    """What leads from a finding back to its sentence."""
    return [
        (NIF.beginIndex, span.start),
        (NIF.endIndex, span.end),
        (NIF.sentence, iris(part_of(article, "sentence", sentence))),
    ]


def place_cells(article: str, span: Span, sentence: Span) -> tuple[int, int, str]:
    """The same, for a row of a table."""
    return span.start, span.end, part_of(article, "sentence", sentence)


def date(text: str | None) -> Literal | None:
    """A date as precise as it is known: a day that the paper does not give is not made up."""
    return Literal(text, datatype=_DATE_TYPES[len(text)]) if text else None


def one_line(text: str) -> str:
    return " ".join(text.split())
