"""What the graph and its endpoint say of themselves: VoID and the SPARQL service description."""

from collections.abc import Iterator

from flask import Blueprint, Response, make_response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from pyoxigraph import BlankNode, Literal, NamedNode, RdfFormat, Triple

from ...ontology import DCT, PREFIXES, PROV, RDF, SCHEMA, VOID, XSD, Namespace
from .. import lookup
from ..querying import QueryRunner
from .negotiation import FORMATS, as_rdf, wanted
from .view import View, view

service = Blueprint("service", __name__)
SD = Namespace("http://www.w3.org/ns/sparql-service-description#")
_FORMAT = Namespace("http://www.w3.org/ns/formats/")
_SYNTAXES = [NamedNode(syntax.iri) for syntax in FORMATS.values()]
_RESULTS = [_FORMAT[f"SPARQL_Results_{name}"] for name in ("JSON", "XML", "CSV", "TSV")]


@service.get("/.well-known/void")
@service.get("/void")
def dataset() -> ResponseReturnValue:
    if syntax := wanted():
        return _as_rdf(list(_dataset(view())), syntax)
    return render_template("about.html")


def service_description(runner: QueryRunner) -> Response:
    """The answer to a GET of the endpoint with no query: RDF, or for a browser the editor."""
    syntax = wanted(page_first=False)
    if syntax is None:
        response = make_response(redirect(url_for("site.editor.page"), 303))
        response.vary.add("Accept")
        return response
    current, endpoint, graphs = View(runner), _endpoint(), BlankNode()
    triples = [
        Triple(endpoint, RDF.type, SD.Service),
        Triple(endpoint, SD.endpoint, endpoint),
        Triple(endpoint, SD.supportedLanguage, SD.SPARQL11Query),
        *(Triple(endpoint, SD.resultFormat, each) for each in (*_RESULTS, *_SYNTAXES)),
        Triple(endpoint, SD.defaultDataset, graphs),
        Triple(graphs, RDF.type, SD.Dataset),
        Triple(graphs, SD.defaultGraph, _itself(current)),
        Triple(_itself(current), RDF.type, SD.Graph),
        *_dataset(current),
    ]
    return _as_rdf(triples, syntax)


def _dataset(current: View) -> Iterator[Triple]:
    about, articles = current.about, BlankNode()
    examples = (
        hit
        for kind in ("software", "funder", "article")
        for hit in lookup.search(current.lookup, "", kind=kind, limit=1)
    )
    statements: list[tuple[NamedNode, NamedNode | BlankNode | Literal]] = [
        (RDF.type, VOID.Dataset),
        (DCT.title, Literal("What research papers stand on: a scholarkg graph")),
        (DCT.identifier, Literal(about.id)),
        (DCT.modified, Literal(about.created, datatype=XSD.dateTime)),
        (PROV.wasDerivedFrom, NamedNode(f"{about.base_iri}generation/{about.id}")),
        (VOID.sparqlEndpoint, _endpoint()),
        (VOID.uriSpace, Literal(about.base_iri)),
        (VOID.triples, Literal(about.triples)),
        *((VOID.vocabulary, NamedNode(iri.rstrip("#"))) for iri in PREFIXES.values()),
        *((VOID.feature, syntax) for syntax in _SYNTAXES),
        *((VOID.exampleResource, NamedNode(about.base_iri + hit.path)) for hit in examples),
        (VOID.classPartition, articles),
    ]
    yield from (Triple(_itself(current), *statement) for statement in statements)
    yield Triple(articles, VOID["class"], SCHEMA.ScholarlyArticle)
    yield Triple(articles, VOID.entities, Literal(about.articles))


def _itself(current: View) -> NamedNode:
    return NamedNode(f"{current.about.base_iri}void")


def _endpoint() -> NamedNode:
    return NamedNode(url_for("endpoint.sparql", _external=True))


def _as_rdf(triples: list[Triple], syntax: RdfFormat) -> Response:
    return as_rdf(triples, syntax, sd=SD.iri)
