"""/sparql: the query operation of the SPARQL 1.1 Protocol.

It is plain WSGI in front of Flask, whose handling of a request costs more than a small query does.
"""

from collections.abc import Iterable
from urllib.parse import unquote_to_bytes
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request
from werkzeug.exceptions import (
    HTTPException,
    MethodNotAllowed,
    RequestEntityTooLarge,
    UnsupportedMediaType,
)
from werkzeug.utils import get_content_type

from ...errors import ScholarKGError
from ..query_evaluation import READ_ONLY
from ..query_lanes import Caller, Lane
from ..querying import QUERY_CHARACTERS, Query, QueryError, QueryRunner
from .formats import negotiated
from .gateway import DISCONNECTED
from .guards import GENERATION, told

REQUEST_BYTES = 4 * QUERY_CHARACTERS
_METHODS = ("GET", "HEAD", "POST", "OPTIONS")
_FORMAT_PARAMETERS = ("format", "output", "results")


def endpoint(app: WSGIApplication, runner: QueryRunner) -> WSGIApplication:
    """Answers queries, and passes all else to `app`: a GET of /sparql with no query too."""
    lane = Lane()

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        method = environ["REQUEST_METHOD"]
        if environ["PATH_INFO"] not in ("/sparql", "/sparql/") or method == "OPTIONS":
            return app(environ, start_response)
        try:
            fields = _fields(environ)
            if "update" in fields:
                raise QueryError(READ_ONLY)
            if method != "POST" and "query" not in fields:
                return app(environ, start_response)
            caller = Caller(lane, environ.get(DISCONNECTED, bool))
            found, generation = runner.run_for(caller, _query(fields, environ))
        except (ScholarKGError, HTTPException) as error:
            return told(error)(environ, start_response)
        headers = [
            ("Content-Type", get_content_type(found.media_type, "utf-8")),
            ("Content-Length", str(len(found.body))),
            ("Vary", "Accept"),
            (GENERATION, generation),
        ]
        start_response("200 OK", headers)
        return [] if method == "HEAD" else [found.body]

    return answer


def _query(fields: dict[str, list[str]], environ: WSGIEnvironment) -> Query:
    if len(fields.get("query", ())) != 1:
        raise QueryError("send exactly one `query`")
    # Forms send the fields that were left blank.
    given = {name: list(filter(None, values)) for name, values in fields.items()}
    asked = tuple(value for name in _FORMAT_PARAMETERS for value in given.get(name, ()))
    return Query(
        fields["query"][0].removeprefix("\ufeff"),
        *negotiated(environ.get("HTTP_ACCEPT", ""), asked),
        given.get("default-graph-uri", ()),
        given.get("named-graph-uri", ()),
    )


def _fields(environ: WSGIEnvironment) -> dict[str, list[str]]:
    """The parameters of the address and the body."""
    if environ["REQUEST_METHOD"] not in _METHODS:
        raise MethodNotAllowed(_METHODS, "The graph is read-only: query it by GET or POST.")
    try:
        fields = _parsed(environ.get("QUERY_STRING", "").encode("latin-1"))
        if environ["REQUEST_METHOD"] == "POST":
            for name, values in _posted(Request(environ, populate_request=False)).items():
                fields.setdefault(name, []).extend(values)
    except UnicodeDecodeError:
        raise QueryError("the request is not valid UTF-8") from None
    except RequestEntityTooLarge:
        raise RequestEntityTooLarge(f"The request is over {REQUEST_BYTES:,} bytes.") from None
    return fields


def _posted(request: Request) -> dict[str, list[str]]:
    request.max_content_length = request.max_form_memory_size = REQUEST_BYTES
    if request.mimetype == "application/sparql-update":
        raise QueryError(READ_ONLY)
    if request.mimetype == "multipart/form-data":
        return request.form.to_dict(flat=False)
    body = request.get_data()
    request.stream.read(1)  # A body of unknown length was cut at the limit; this refuses it.
    if request.mimetype_params.get("charset", "").lower().startswith(("utf-16", "utf-32")):
        raise UnsupportedMediaType("Send the query as UTF-8.")
    if request.mimetype == "application/sparql-query":
        return {"query": [body.decode()]}
    if request.mimetype == "application/x-www-form-urlencoded":
        return _parsed(body)
    if body:
        raise UnsupportedMediaType(
            "Send the query as application/sparql-query, or as a form's `query` field."
        )
    return {}


def _parsed(encoded: bytes) -> dict[str, list[str]]:
    """Werkzeug would pass over bytes that are not UTF-8, and another question would be answered."""
    fields: dict[str, list[str]] = {}
    for pair in filter(None, encoded.replace(b"+", b" ").split(b"&")):
        name, _, value = pair.partition(b"=")
        fields.setdefault(_unquoted(name), []).append(_unquoted(value))
    return fields


def _unquoted(text: bytes) -> str:
    """SPARQL is mostly escapes, which a codec undoes in C, and `urllib` one by one in Python."""
    try:
        escaped = text.replace(b"\\", b"\\\\").replace(b"%", b"\\x")
        raw = escaped.decode("unicode_escape").encode("latin-1")
    except UnicodeDecodeError:  # a percent sign that stands for itself
        raw = unquote_to_bytes(text)
    return raw.decode()
