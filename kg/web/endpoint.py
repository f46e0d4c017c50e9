"""/sparql: the query operation of the SPARQL 1.1 Protocol."""

from flask import Blueprint, Response, abort, request

from ..querying import Query, QueryError, QueryRunner

_RESULTS = (
    "application/sparql-results+json",
    "application/sparql-results+xml",
    "text/csv",
    "text/tab-separated-values",
    "application/json",
)
_TRIPLES = ("text/turtle", "application/n-triples", "application/rdf+xml", "application/ld+json")


def endpoint(runner: QueryRunner) -> Blueprint:
    blueprint = Blueprint("endpoint", __name__)

    @blueprint.route("/sparql", methods=["GET", "POST"])
    def sparql() -> Response:
        accepted = request.accept_mimetypes
        query = Query(
            _query_text(),
            accepted.best_match(_RESULTS, _RESULTS[0]),
            accepted.best_match(_TRIPLES, _TRIPLES[0]),
            request.values.getlist("default-graph-uri"),
            request.values.getlist("named-graph-uri"),
        )
        answer = runner.run(query)
        return Response(answer.body, mimetype=answer.media_type, headers={"Vary": "Accept"})

    return blueprint


def _query_text() -> str:
    if "update" in request.values or request.mimetype == "application/sparql-update":
        raise QueryError("the graph is read-only: updates and LOAD are refused")
    queries = request.values.getlist("query")
    if request.method == "POST" and request.mimetype == "application/sparql-query":
        queries.append(request.get_data(as_text=True))
    elif request.method == "POST" and not request.form and not queries:
        abort(415, "Send the query as application/sparql-query, or as a form's `query` field.")
    if len(queries) != 1:
        raise QueryError("send exactly one `query`")
    return queries[0]
