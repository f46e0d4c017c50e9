"""Every IRI of the graph, as a page or as RDF."""

from urllib.parse import quote, unquote, urlsplit

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from ...ontology import SCHEMA
from .. import lookup
from .article import article_page, articles_with, findings_csv
from .description import Node, links, statements
from .findings import findings, in_sentences
from .layouts import FIGURES, HEADLINES, HOME, LAYOUTS, Layout
from .negotiation import as_rdf, wanted
from .paging import Pager
from .panels import answered
from .service import dataset
from .view import one_of, page_of, view

nodes = Blueprint("nodes", __name__)
_INCOMING = 100
_NEIGHBOURS = ("scholarkg:belongsTo", "schema:addressCountry", "dct:subject")


@nodes.get("/")
def home() -> ResponseReturnValue:
    if wanted():
        return dataset()
    figures, results = answered(FIGURES), [answered(panel) for panel in HOME]
    return render_template("home.html", figures=figures, headlines=HEADLINES, results=results)


@nodes.get("/<path:path>")
def node(path: str) -> ResponseReturnValue:
    base, encoded = view().about.base_iri, quote(path, safe="/@")
    found, pager = Node(base + encoded), Pager("incoming", _INCOMING)
    if not found.triples and not found.incoming(pager):
        return _elsewhere(path, encoded)
    is_article = SCHEMA.ScholarlyArticle.value in found.all("rdf:type")
    if is_article and request.args.get("format") == "csv":
        return findings_csv(found)
    if syntax := wanted():
        response = make_response(as_rdf([*found.triples, *found.incoming(pager)], syntax))
        if pager.more:
            response.headers["Link"] = f'<{pager.href(1)}>; rel="next"'
        return response
    layout = LAYOUTS.get(path.partition("/")[0]) if found.one("scholarkg:handle") else None
    if "triples" in request.args or not (is_article or layout):
        return _triples_page(found, pager)
    return _entity_page(found, layout) if layout else article_page(found)


def _elsewhere(path: str, encoded: str) -> ResponseReturnValue:
    """The node that a merge put in this one's place, or the one meant by an IRI's whole path."""
    query = f"?{request.query_string.decode('latin-1')}" if request.query_string else ""
    if successor := lookup.successor(view().lookup, encoded):
        # Not permanent: a later split may bring the old node back.
        return redirect(page_of(successor) + query)
    base = view().about.base_iri
    own = unquote(urlsplit(base).path).lstrip("/")
    if own and path.rstrip("/") == own.rstrip("/"):
        return redirect(url_for(".home") + query)
    # What is left of the path must not start with a slash, or it would name another host.
    if own and path.startswith(own) and (rest := path.removeprefix(own).lstrip("/\\")):
        return redirect(url_for(".node", path=rest) + query)
    raise NotFound(f"This graph says nothing of {base}{encoded}.")


def _entity_page(found: Node, layout: Layout) -> str:
    subject = dict.fromkeys(layout.parameters, str(found.one("scholarkg:handle")))
    pager = Pager("articles", 20)
    written = articles_with("schema:author", found, pager) if layout is LAYOUTS["author"] else []
    return render_template(
        "entity.html",
        node=found,
        kind=layout.kind,
        results=[answered(panel, subject) for panel in layout.panels],
        neighbours=links([iri for predicate in _NEIGHBOURS for iri in found.all(predicate)]),
        written=(links(written), pager),
    )


def _triples_page(found: Node, pager: Pager) -> str:
    own = Pager("outgoing", 200)
    finding = findings(one_of("finding", [found.iri])) if found.one("nif:sentence") else []
    return render_template(
        "triples.html",
        node=found,
        kinds=links(found.all("rdf:type")),
        sentences=in_sentences(finding),
        outgoing=(statements([(t.predicate, t.object) for t in own.of(found.triples)]), own),
        incoming=(statements([(t.predicate, t.subject) for t in found.incoming(pager)]), pager),
    )
