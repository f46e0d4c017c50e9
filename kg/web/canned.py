"""The canned queries over HTTP: a list, and each as a page, CSV, JSON and SPARQL."""

import msgspec
from flask import Blueprint, Response, abort, jsonify, render_template, request

from ...queries import by_name, canned_queries
from ..answers import Table
from ..querying import Query, QueryRunner


def canned(runner: QueryRunner) -> Blueprint:
    blueprint = Blueprint("canned", __name__, template_folder="templates")

    @blueprint.context_processor
    def shown_on_every_page() -> dict[str, object]:
        return {"generation": runner.folder.manifest().generation}

    @blueprint.get("/")
    def home() -> str:
        return render_template("home.html", queries=canned_queries().values())

    @blueprint.get("/queries.json")
    def listing() -> Response:
        return jsonify(msgspec.to_builtins(list(canned_queries().values())))

    @blueprint.get("/queries/<file>")
    def one(file: str) -> Response | str:
        name, _, suffix = file.partition(".")
        if suffix not in ("", "csv", "json", "rq"):
            abort(404, "A query comes as a page, or as .csv, .json or .rq.")
        query = by_name(name)
        values = {key: value for key, value in request.args.items() if value}
        sparql = query.bind(values)
        if suffix == "rq":
            return Response(sparql, mimetype="text/plain")
        answer = runner.run(Query(sparql))
        if suffix == "json":
            return Response(answer.body, mimetype="application/json")
        if suffix == "csv":
            return Response(Table.of(answer).csv(), mimetype="text/csv")
        return render_template("query.html", query=query, values=values, table=Table.of(answer))

    return blueprint
