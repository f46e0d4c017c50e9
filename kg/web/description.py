"""What the graph says of one node, and a page of what points to it."""

from collections import defaultdict
from typing import NamedTuple

from pyoxigraph import NamedNode, Triple

from .cells import Cell
from .paging import Pager
from .view import short, view


class Node:
    def __init__(self, iri: str) -> None:
        self.iri, self.term = iri, NamedNode(iri)
        self.triples = sorted(view().triples(f"CONSTRUCT WHERE {{ {self.term} ?p ?o }}"), key=str)
        self._values: dict[str, list[str]] = defaultdict(list)
        for _, predicate, value in self.triples:
            self._values[short(predicate.value)].append(getattr(value, "value", ""))

    def all(self, predicate: str) -> list[str]:
        """The values of a property, such as `schema:name`."""
        return self._values[predicate]

    def one(self, *predicates: str) -> str | None:
        return next((value for predicate in predicates for value in self.all(predicate)), None)

    def incoming(self, pager: Pager) -> list[Triple]:
        """In the store's own order, which holds for a generation: sorting would read them all."""
        page = f"LIMIT {pager.limit} OFFSET {pager.offset}"
        rows = view().table(f"SELECT ?s ?p {{ ?s ?p {self.term} }} {page}").rows
        return [Triple(NamedNode(str(s)), NamedNode(str(p)), self.term) for s, p in pager.cut(rows)]


class Statement(NamedTuple):
    predicate: Cell
    values: list[Cell]


def links(iris: list[str]) -> list[Cell]:
    """Each node by its name, with the way to its page."""
    labels = view().labels(iris) if iris else {}
    return [_link(iri, labels) for iri in iris]


def statements(pairs: list[tuple[NamedNode, object]]) -> list[Statement]:
    """(predicate, term) pairs for a table, the terms of one predicate together."""
    labels = view().labels(term.value for _, term in pairs if isinstance(term, NamedNode))
    grouped: dict[str, list[Cell]] = defaultdict(list)
    for predicate, term in pairs:
        text = str(getattr(term, "value", term))
        cell = _link(text, labels) if isinstance(term, NamedNode) else Cell(text, text)
        grouped[predicate.value].append(cell)
    return [Statement(_link(predicate, {}), cells) for predicate, cells in grouped.items()]


def _link(iri: str, labels: dict[str, str]) -> Cell:
    unnamed = short(iri) if short(iri) != iri else view().path(iri) or iri
    return Cell(iri, labels.get(iri, unnamed), view().href(iri))
