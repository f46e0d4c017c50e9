"""The canned queries over HTTP: a gallery, and each as a page, CSV, JSON and SPARQL."""

from typing import Any
from urllib.parse import urlencode

import msgspec
from flask import Blueprint, Response, abort, make_response, render_template, request

from ...errors import ScholarKGError
from ...queries import CannedQuery, by_name, canned_queries
from ..answers import Table
from ..asking import bound, lacking
from ..querying import LimitError, Query, StoreError
from .panels import Panel, presented
from .view import view

canned = Blueprint("canned", __name__)
SHOWN_ROWS = 1000


@canned.get("/queries/", strict_slashes=False)
def gallery() -> str:
    return render_template("gallery.html", groups=grouped())


@canned.get("/queries.json")
def listing() -> Response:
    return Response(msgspec.json.encode([*canned_queries().values()]), mimetype="application/json")


@canned.get("/queries/<name>.<suffix>")
def data(name: str, suffix: str) -> Response:
    if suffix not in ("csv", "json", "rq"):
        abort(404, "A query comes as a page, or as .csv, .json or .rq.")
    query = by_name(name)
    values = given()
    sparql = bound(view().runner, query, values)
    if suffix == "rq":
        response = Response(sparql, mimetype="text/plain")
    elif suffix == "json":
        response = Response(view().runner.run(Query(sparql)).body, mimetype="application/json")
    else:
        response = Response(view().table(sparql).csv(), mimetype="text/csv")
    return _noted(response, lacking(view().runner.folder, query, values))


@canned.get("/queries/<name>")
def page(name: str) -> Response:
    query, values = by_name(name), given()
    try:
        sparql = bound(view().runner, query, values)
    except (LimitError, StoreError):
        raise
    except ScholarKGError as error:
        return make_response(render_template("query.html", query=query, error=error), 400)
    table = view().table(sparql)
    shown = Table(table.columns, table.rows[:SHOWN_ROWS])
    show: Any = "sentences" if {"mention", "sentence"} <= set(table.columns) else "chart"
    result = presented(Panel(query.title, name, show), query, values, shown)
    html = render_template(
        "query.html",
        query=query,
        result=result,
        sparql=sparql,
        rows=len(table.rows),
        steps=_steps(query, values, len(table.rows)),
    )
    return _noted(make_response(html), result.lacking)


def grouped() -> dict[str, list[CannedQuery]]:
    groups: dict[str, list[CannedQuery]] = {}
    for query in sorted(canned_queries().values(), key=lambda query: query.title):
        groups.setdefault(query.group, []).append(query)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def given() -> dict[str, Any]:
    """The request's arguments, without the empty fields of a form. A repeated one is a list."""
    filled = {name: [v for v in values if v.strip()] for name, values in request.args.lists()}
    return {name: each if len(each) > 1 else each[0] for name, each in filled.items() if each}


def _steps(query: CannedQuery, values: dict[str, Any], rows: int) -> dict[str, str]:
    """The addresses of the rows before and after these."""
    if "offset" not in query.parameters:
        return {}
    limit, offset = (
        int(values.get(name) or query.parameters[name].default or 0) for name in ("limit", "offset")
    )
    starts = {"prev": max(offset - limit, 0)} if offset else {}
    starts |= {"next": offset + limit} if 0 < limit == rows else {}
    return {rel: "?" + urlencode(values | {"offset": n}, doseq=True) for rel, n in starts.items()}


def _noted(response: Response, note: str | None) -> Response:
    if note:
        response.headers["Scholarkg-Note"] = note
    return response
