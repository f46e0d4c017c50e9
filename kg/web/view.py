"""One request's view of the graph: its queries, its names, and the page of each IRI."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote

from flask import g, url_for
from pyoxigraph import NamedNode, RdfFormat, Triple, parse

from ...ontology import PREFIXES, SCHOLARKG, SKG
from .. import lookup
from ..answers import Table
from ..querying import Query, QueryRunner

Row = dict[str, Any]


class View:
    def __init__(self, runner: QueryRunner) -> None:
        """Raises ScholarKGError if the folder no longer holds a graph."""
        self.runner = runner
        self.about = runner.folder.about()
        self.lookup = runner.folder.current() / lookup.FILE

    def table(self, sparql: str) -> Table:
        return Table.of(self.runner.run(Query(sparql)))

    def rows(self, sparql: str) -> list[Row]:
        table = self.table(sparql)
        return [dict(zip(table.columns, row, strict=True)) for row in table.rows]

    def triples(self, sparql: str) -> list[Triple]:
        answer = self.runner.run(Query(sparql, triples=RdfFormat.N_TRIPLES.media_type))
        return [quad.triple for quad in parse(answer.body, RdfFormat.N_TRIPLES)]

    def labels(self, iris: Iterable[str]) -> dict[str, str]:
        """What to call each of these nodes, if it has a name."""
        names = "rdfs:label|schema:name|nif:isString|nif:anchorOf"
        found = self.table(f"SELECT ?node ?name {{ {one_of('node', iris)} ?node {names} ?name }}")
        return {str(node): str(name) for node, name in found.rows}

    def path(self, iri: str) -> str | None:
        """The IRI without the base, if it is one of this graph's."""
        base = self.about.base_iri
        return iri.removeprefix(base) if iri.startswith(base) else None

    def href(self, iri: str) -> str | None:
        """Where a link to `iri` leads. Only the web's own schemes are followed elsewhere."""
        if iri.startswith((SCHOLARKG.iri, SKG.iri)):
            return url_for("site.vocabulary.page", _anchor=short(iri))
        if path := self.path(iri):
            return page_of(path)
        return iri if iri.startswith(("http://", "https://")) else None


def view() -> View:
    current: View = g.view
    return current


def page_of(path: str, **arguments: Any) -> str:
    """The page of the node with this percent-encoded path."""
    return url_for("site.nodes.node", path=unquote(path), **arguments)


def short(iri: str) -> str:
    """With a prefix in the place of its namespace, if it has one."""
    known = (f"{p}:{iri.removeprefix(ns)}" for p, ns in PREFIXES.items() if iri.startswith(ns))
    return next(known, iri)


def declared(*prefixes: str) -> str:
    return "".join(f"PREFIX {prefix}: <{PREFIXES[prefix]}>\n" for prefix in prefixes)


def one_of(variable: str, iris: Iterable[str]) -> str:
    return f"VALUES ?{variable} {{ {' '.join(str(NamedNode(iri)) for iri in sorted(set(iris)))} }}"
