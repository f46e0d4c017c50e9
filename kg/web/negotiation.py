"""Whether a request wants a page or RDF, and in which syntax."""

from collections.abc import Iterable

from flask import Response, abort, request
from pyoxigraph import RdfFormat, Triple, serialize

from ...ontology import PREFIXES

HTML = "text/html"
FORMATS = {
    "ttl": RdfFormat.TURTLE,
    "jsonld": RdfFormat.JSON_LD,
    "nt": RdfFormat.N_TRIPLES,
    "rdf": RdfFormat.RDF_XML,
}
_BY_TYPE = {each.media_type: each for each in FORMATS.values()} | {
    "application/json": RdfFormat.JSON_LD
}


def wanted(*, page_first: bool = True) -> RdfFormat | None:
    """The syntax that `?format=` or else Accept asks for, or None for a page. Aborts with 406."""
    if name := request.args.get("format"):
        return FORMATS.get(name) or abort(406, f"`format` is one of {', '.join(FORMATS)}.")
    offers = [HTML, *_BY_TYPE] if page_first else [*_BY_TYPE, HTML]
    best = request.accept_mimetypes.best_match(offers) if request.accept_mimetypes else offers[0]
    if best is None:
        abort(406, f"This comes as {', '.join(offers)}.")
    return _BY_TYPE.get(best)


def wants_page() -> bool:
    accepted = request.accept_mimetypes
    return "format" not in request.args and (
        not accepted or accepted.best_match([HTML, *_BY_TYPE]) == HTML
    )


def as_rdf(triples: Iterable[Triple], syntax: RdfFormat, **prefixes: str) -> Response:
    body = serialize(triples, format=syntax, prefixes=PREFIXES | prefixes)
    return Response(body, mimetype=syntax.media_type, headers={"Vary": "Accept"})
