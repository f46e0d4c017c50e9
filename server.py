"""The Flask application factory, and the production server around it."""

import socket
from collections.abc import Callable, Sequence
from pathlib import Path

from flask import Flask
from waitress.server import create_server

from .errors import ScholarKGError
from .kg.querying import QUERY_CHARACTERS, TIMEOUT_SECONDS, Query, QueryRunner
from .kg.web.canned import canned
from .kg.web.endpoint import endpoint
from .kg.web.guards import guards, is_loopback

_QUERIES_AT_ONCE = 4
_REQUEST_BYTES = 4 * QUERY_CHARACTERS


def create_app(
    graph: str | Path,
    timeout: float = TIMEOUT_SECONDS,
    private: bool = True,
    *,
    allow_origins: Sequence[str] = (),
    url_prefix: str = "",
) -> Flask:
    """The WSGI application over a graph folder. If `private`, it answers to localhost only.

    Raises ScholarKGError if `graph` is not a finished graph folder.
    """
    runner = QueryRunner(graph, timeout, _QUERIES_AT_ONCE)
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=_REQUEST_BYTES)
    app.extensions["scholarkg"] = runner
    for blueprint in (guards(private), endpoint(runner), canned(runner)):
        app.register_blueprint(blueprint)
    return app


def serve(
    graph: str | Path,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    timeout: float = TIMEOUT_SECONDS,
    allow_origins: Sequence[str] = (),
    url_prefix: str = "",
    on_ready: Callable[[str], None] = print,
) -> None:
    """Serve a graph folder until interrupted, telling `on_ready` the address.

    Raises ScholarKGError if there is no graph, or the port cannot be had.
    """
    app = create_app(
        graph, timeout, is_loopback(host), allow_origins=allow_origins, url_prefix=url_prefix
    )
    with app.extensions["scholarkg"] as runner:
        runner.run(Query("ASK {}"))  # The workers start now, so that none inherits the socket.
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            listener = socket.create_server((host, port), family=family)
        except OSError as error:
            raise ScholarKGError(
                f"cannot listen on {host}, port {port}: {error.strerror}. See --port"
            ) from None
        server = create_server(
            app, sockets=[listener], threads=16, max_request_body_size=_REQUEST_BYTES
        )
        on_ready(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/")
        server.run()
