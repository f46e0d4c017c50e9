"""What holds for every request: who may ask, and how an error is told."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, request
from werkzeug.exceptions import HTTPException

from ...errors import ScholarKGError
from ...queries import UnknownQueryError
from ..querying import LimitError

_STATUS = {UnknownQueryError: 404, LimitError: 503}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def guards(private: bool) -> Blueprint:
    blueprint = Blueprint("guards", __name__)

    @blueprint.before_app_request
    def only_by_a_local_name() -> None:
        """Another site could otherwise point its own name at 127.0.0.1 and read the graph."""
        if private and not is_loopback(urlsplit(request.host_url).hostname or ""):
            abort(403, "This server answers to localhost only. To publish it, serve with --host.")

    @blueprint.after_app_request
    def inert(response: Response) -> Response:
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers.setdefault(
            "Content-Security-Policy",
            "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:",
        )
        return response

    @blueprint.app_errorhandler(ScholarKGError)
    def told(error: ScholarKGError) -> Response:
        return Response(f"{error}\n", _STATUS.get(type(error), 400), mimetype="text/plain")

    @blueprint.app_errorhandler(HTTPException)
    def as_text(error: HTTPException) -> Response:
        return Response(
            f"{error.description}\n", error.code, error.get_headers(), mimetype="text/plain"
        )

    return blueprint
