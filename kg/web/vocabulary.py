"""The vocabulary: its terms as a page or RDF, and a diagram of how the main classes connect."""

from functools import cache
from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from pyoxigraph import NamedNode, Triple, parse

from ...ontology import PREFIXES, RDF, RDFS, SCHOLARKG, SHAPES, VOCABULARY
from .negotiation import as_rdf, wanted
from .view import short

vocabulary = Blueprint("vocabulary", __name__)


class Box(NamedTuple):
    term: str
    name: str
    layer: str
    column: int
    row: float


BOXES = {
    "article": Box("schema:ScholarlyArticle", "Article", "reference", 0, 2.5),
    "mention": Box("nif:String", "Software mention", "software", 1, 0),
    "software": Box("irao:Software", "Software", "software", 2, 0),
    "url": Box("scholarkg:UrlMention", "URL mention", "url", 1, 1),
    "resource": Box("scholarkg:Resource", "Artifact", "url", 2, 1),
    "thanks": Box("scholarkg:Acknowledgement", "Acknowledgement", "thanks", 1, 2),
    "party": Box("schema:Organization", "Funder, or person", "thanks", 2, 2),
    "grant": Box("schema:Grant", "Grant", "thanks", 1, 3),
    "journal": Box("bibo:Journal", "Journal", "reference", 1, 4),
    "work": Box("schema:CreativeWork", "Cited work", "reference", 1, 5),
    "author": Box("schema:Person", "Author", "reference", 1, 6),
}
ARROWS = [
    ("article", "schema:mentions", "mention"),
    ("mention", "skg:software", "software"),
    ("article", "scholarkg:urlMention", "url"),
    ("url", "scholarkg:resource", "resource"),
    ("article", "scholarkg:acknowledgement", "thanks"),
    ("thanks", "scholarkg:party", "party"),
    ("article", "schema:funding", "grant"),
    ("grant", "schema:funder", "party"),
    ("article", "dct:isPartOf", "journal"),
    ("article", "schema:citation", "work"),
    ("article", "schema:author", "author"),
]


@vocabulary.get("/vocab/", strict_slashes=False)
def page() -> ResponseReturnValue:
    if syntax := wanted():
        return as_rdf(_triples(), syntax)
    return render_template(
        "vocabulary.html",
        classes=_terms(RDFS.Class),
        properties=_terms(RDF.Property),
        prefixes=PREFIXES,
        boxes=BOXES,
        arrows=ARROWS,
    )


@vocabulary.get("/vocab/<name>")
def term(name: str) -> ResponseReturnValue:
    own = [triple for triple in _triples() if str(triple.subject) == f"<{SCHOLARKG.iri}{name}>"]
    if not own:
        abort(404, f"The vocabulary has no term scholarkg:{name}.")
    if syntax := wanted():
        return as_rdf(own, syntax)
    return redirect(url_for(".page", _anchor=f"scholarkg:{name}"), 303)


@cache
def completions() -> list[str]:
    """Our terms, and the standard ones that the shapes and the diagram name."""
    triples = [*_triples(), *(quad.triple for quad in parse(path=SHAPES))]
    iris = {term.value for triple in triples for term in triple if isinstance(term, NamedNode)}
    return sorted(iri for iri in iris if short(iri) != iri and iri != SCHOLARKG.iri)


@cache
def _triples() -> list[Triple]:
    return [quad.triple for quad in parse(path=VOCABULARY)]


def _terms(kind: NamedNode) -> dict[str, str]:
    chosen = {s for s, predicate, o in _triples() if (predicate, o) == (RDF.type, kind)}
    comments = {
        short(s.value): o.value for s, p, o in _triples() if s in chosen and p == RDFS.comment
    }
    return dict(sorted(comments.items(), key=lambda term: term[0].lower()))
