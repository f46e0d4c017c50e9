"""The SPARQL editor: YASGUI, told our endpoint, prefixes, terms and examples."""

import gzip
from pathlib import Path

from flask import Blueprint, Response, render_template, request, send_from_directory, url_for

from ...ontology import PREFIXES
from ...queries import by_name
from ..asking import bound
from .canned import given, grouped
from .view import view
from .vocabulary import completions

editor = Blueprint("editor", __name__)
_VENDOR = Path(__file__).parent / "static" / "vendor"


@editor.get("/editor")
@editor.get("/editor/<name>")
def page(name: str | None = None) -> str:
    """With a name, it opens and runs that canned query; YASGUI itself reads `?query=`."""
    query = by_name(name or "top-software")
    settings = {
        "endpoint": url_for("endpoint.sparql"),
        "prefixes": PREFIXES,
        "terms": completions(),
        "title": query.title,
        "sparql": bound(view().runner, query, given()) if name else query.sparql,
        "asked": bool(name),
    }
    return render_template("editor.html", settings=settings, groups=grouped())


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
