"""Which format a SPARQL client wants."""

from functools import lru_cache

from werkzeug.datastructures import MIMEAccept
from werkzeug.exceptions import BadRequest, NotAcceptable
from werkzeug.http import parse_accept_header

_RESULTS = {
    "application/sparql-results+json": ("json", "srj"),
    "application/sparql-results+xml": ("xml", "srx"),
    "text/csv": ("csv",),
    "text/tab-separated-values": ("tsv",),
    "application/json": (),
    "application/xml": (),
    "text/xml": (),
}
_TRIPLES = {
    "text/turtle": ("turtle", "ttl", "n3"),
    "application/n-triples": ("nt", "ntriples", "n-triples"),
    "application/rdf+xml": ("xml", "rdf", "rdf+xml"),
    "application/ld+json": ("json", "json-ld", "jsonld"),
    "application/x-turtle": (),
    "application/json": (),
    "application/xml": (),
    "text/n3": (),
    "text/plain": (),
}


@lru_cache(maxsize=64)
def negotiated(accept: str, asked: tuple[str, ...]) -> tuple[str, str]:
    """The media types for results and for triples. A format asked for by name goes before Accept.

    The query's form is not known yet, and clients name a format without regard to it, so where only
    one of the two is wished for, the other is the default. Raises BadRequest or NotAcceptable.
    """
    # A plus sign that was not escaped has become a space.
    names = [name.lower().partition(";")[0].strip().replace(" ", "+") for name in asked]
    named = [_by_name(names, offered) for offered in (_RESULTS, _TRIPLES)]
    if names and not any(named):
        raise BadRequest(
            f"There is no format {asked[0]!r}: take json, xml, csv or tsv for results, and "
            "turtle, nt, xml or json-ld for triples."
        )
    wishes = parse_accept_header(accept.replace("q=.", "q=0.") or "*/*", MIMEAccept)  # Java's way
    # Werkzeug would match a wish with a charset only to an offer with the same.
    wishes = MIMEAccept([(wish.partition(";")[0], quality) for wish, quality in wishes])
    results = named[0] or wishes.best_match(_RESULTS)
    triples = named[1] or wishes.best_match(_TRIPLES)
    if not (results or triples):
        raise NotAcceptable(f"Accept one of {', '.join(_RESULTS | _TRIPLES)}.")
    return results or next(iter(_RESULTS)), triples or next(iter(_TRIPLES))


def _by_name(names: list[str], offered: dict[str, tuple[str, ...]]) -> str | None:
    found = (kind for name in names for kind, short in offered.items() if name in (kind, *short))
    return next(found, None)
