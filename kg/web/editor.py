"""The SPARQL editor: YASGUI, told our endpoint, prefixes, terms and examples."""

import gzip
import re
from pathlib import Path

from flask import Blueprint, Response, render_template, request, send_from_directory, url_for

from ...ontology import PREFIXES
from ...queries import by_name
from ..asking import bound
from .canned import given, grouped
from .view import declared, view
from .vocabulary import completions

editor = Blueprint("editor", __name__)
_VENDOR = Path(__file__).parent / "static" / "vendor"
_OPENING = (
    declared("irao", "rdfs", "scholarkg")
    + """
SELECT ?software ?name ?articles WHERE {
  ?software a irao:Software ; rdfs:label ?name ; scholarkg:articles ?articles .
}
ORDER BY DESC(?articles)
LIMIT 20
"""
)


@editor.get("/editor")
@editor.get("/editor/<name>")
def page(name: str | None = None) -> str:
    """With a name, it opens and runs that canned query; YASGUI itself reads `?query=`."""
    example = None
    if name:
        query = by_name(name)
        without_header = re.sub(r"(?m)^#:.*\n", "", bound(view().runner, query, given()))
        example = {"title": query.title, "sparql": f"# {query.title}\n{without_header}"}
    settings = {
        "endpoint": url_for("endpoint.sparql"),
        "prefixes": PREFIXES,
        "terms": completions(),
        "opening": _OPENING,
        "example": example,
    }
    return render_template("editor.html", name=name, settings=settings, groups=grouped())


@editor.get("/static/packed/<file>")
def packed(file: str) -> Response:
    """A library's file, which ships compressed and has its version in its name."""
    response = send_from_directory(_VENDOR, f"{file}.gz", download_name=file, max_age=30 * 86400)
    if request.accept_encodings["gzip"]:
        response.content_encoding = "gzip"
    else:
        response.close()
        whole = gzip.decompress((_VENDOR / f"{file}.gz").read_bytes())
        response = Response(whole, mimetype=response.mimetype)
    response.vary.add("Accept-Encoding")
    return response
