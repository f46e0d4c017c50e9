"""Search by name: suggestions as JSON, and a page of results."""

from flask import Blueprint, abort, jsonify, redirect, render_template, request
from flask.typing import ResponseReturnValue

from .. import lookup
from .paging import Pager
from .view import page_of, view

search = Blueprint("search", __name__)
KINDS = {
    "software": "Software",
    "funder": "Funders",
    "organization": "Organizations",
    "person": "Persons",
    "author": "Authors",
    "artifact": "Artifacts",
    "journal": "Journals",
    "domain": "Domains",
    "country": "Countries",
    "article": "Articles",
}
_LONGEST = 500


@search.get("/suggest")
def suggest() -> ResponseReturnValue:
    text, kinds = _asked()
    base = view().about.base_iri
    return jsonify(
        [
            hit._asdict() | {"iri": base + hit.path, "url": page_of(hit.path)}
            for hit in lookup.search(view().lookup, text, kind=kinds)
        ]
    )


@search.get("/search")
def page() -> ResponseReturnValue:
    text, kinds = _asked()
    if path := (view().path(text) or "").lstrip("/\\"):
        return redirect(page_of(path))
    pager = Pager("page", 25)
    hits = lookup.search(view().lookup, text, kind=kinds, limit=pager.limit, offset=pager.offset)
    kind = kinds[0] if len(kinds) == 1 else None
    return render_template("search.html", text=text, kind=kind, hits=pager.cut(hits), pager=pager)


def _asked() -> tuple[str, list[str]]:
    text = request.args.get("q", "").strip()
    kinds = sorted(set(request.args.getlist("kind")) - {""})
    if len(text) > _LONGEST:
        abort(400, f"A search has at most {_LONGEST} characters.")
    if not KINDS.keys() >= set(kinds):
        abort(400, f"`kind` is one of {', '.join(KINDS)}.")
    return text, kinds
