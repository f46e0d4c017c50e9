"""What holds for every request: who may ask, what a browser is told, and how an error is told.

It is WSGI middleware, so that it covers /sparql, which does not pass through Flask.
"""

import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Response
from werkzeug.exceptions import Forbidden, HTTPException

from ...errors import ScholarKGError
from ...queries import UnknownQueryError
from ..querying import BusyError, LimitError, QueryRunner, StoreError
from .access import Access

GENERATION = "Scholarkg-Generation"
_STATUS = {UnknownQueryError: 404, LimitError: 503, BusyError: 503, StoreError: 500}
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "font-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; "
    "frame-ancestors 'self'"
)
_EXPOSED = ("Access-Control-Expose-Headers", f"{GENERATION}, Scholarkg-Note, Retry-After")
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST",
    "Access-Control-Allow-Headers": "Accept, Content-Type, *",
    "Access-Control-Max-Age": "3600",
}


def told(error: ScholarKGError | HTTPException) -> Response:
    """An error as plain text, with its status and headers."""
    if isinstance(error, HTTPException):
        text, status, headers = error.description, error.code, error.get_headers()
    else:
        text, status = str(error), _STATUS.get(type(error), 400)
        headers = [("Retry-After", "5")] if isinstance(error, BusyError) else []
    if isinstance(error, StoreError):  # its message names paths of this machine
        logging.getLogger(__name__).error(text)
        text = "The server cannot read its graph. Its log tells why."
    return Response(f"{text}\n", status, headers, mimetype="text/plain")


def guarded(app: WSGIApplication, runner: QueryRunner, access: Access) -> WSGIApplication:
    def guard(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        origin = environ.get("HTTP_ORIGIN", "")

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            names = {name for name, _ in headers}
            added = [("X-Content-Type-Options", "nosniff"), *_cors(access, origin)]
            if "Content-Security-Policy" not in names:
                added.append(("Content-Security-Policy", _POLICY))
            if GENERATION not in names and not status.startswith("403"):
                with suppress(StoreError):
                    added.append((GENERATION, runner.generation()))
            return start_response(status, headers + added, exc_info)

        if refusal := _refusal(environ, access, origin):
            return told(Forbidden(refusal))(environ, start)
        if environ["REQUEST_METHOD"] == "OPTIONS" and origin:
            return Response(status=204, headers=_PREFLIGHT)(environ, start)
        _relocate(environ, access)
        return app(environ, start)

    return guard


def _refusal(environ: WSGIEnvironment, access: Access, origin: str) -> str | None:
    host = environ.get("HTTP_HOST") or environ["SERVER_NAME"]
    if not access.answers_to(host):
        return (
            "This server does not answer to that host name. To publish it, serve with --host, or "
            "give its public address as --url-prefix."
        )
    if access.published or access.lets_read(origin):
        return None
    # Another site's page could not read the answer, but could time it, or keep the machine busy.
    site = environ.get("HTTP_SEC_FETCH_SITE")
    if site is None:
        foreign = origin and origin.partition("://")[2] != host.lower()
    else:
        link = environ.get("HTTP_SEC_FETCH_DEST") == "document" and not origin
        foreign = site not in ("same-origin", "none") and not link
    return "Pages of other sites may not use this graph: see --allow-origin." if foreign else None


def _cors(access: Access, origin: str) -> list[tuple[str, str]]:
    if access.open:
        return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
    if access.lets_read(origin):
        return [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
    return [("Vary", "Origin")]


def _relocate(environ: WSGIEnvironment, access: Access) -> None:
    """Links follow the address that the user gave, and never a header that a client can forge."""
    if access.host:
        environ["wsgi.url_scheme"], environ["HTTP_HOST"] = access.scheme, access.host
    if access.prefix:
        environ["SCRIPT_NAME"] = access.prefix
        if f"{environ['PATH_INFO']}/".startswith(f"{access.prefix}/"):
            environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(access.prefix)
