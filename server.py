"""The Flask application factory, and the production server around it."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from subprocess import TimeoutExpired
from threading import current_thread, main_thread

from flask import Flask, has_request_context, request
from werkzeug.exceptions import HTTPException

from .errors import ScholarKGError
from .kg.query_lanes import Caller, Lane
from .kg.querying import TIMEOUT_SECONDS, Query, QueryRunner
from .kg.web.access import Access, is_loopback
from .kg.web.endpoint import REQUEST_BYTES, endpoint
from .kg.web.gateway import DISCONNECTED
from .kg.web.guards import guarded, told
from .kg.web.hosting import hosting
from .kg.web.service import service_description
from .kg.web.site import site

_ANSWER_BYTES = 250_000_000  # each is held in memory until its client has read it


def create_app(
    graph: str | Path,
    timeout: float = TIMEOUT_SECONDS,
    private: bool = True,
    *,
    allow_origins: Sequence[str] = (),
    url_prefix: str = "",
) -> Flask:
    """The WSGI application over a graph folder. `private` says that it listens on loopback.

    Its workers end with the process, or with `app.extensions["scholarkg"].close()`.
    Raises ScholarKGError if `graph` is not a finished graph folder, or an option is malformed.
    """
    access = Access(private, allow_origins, url_prefix)
    runner = QueryRunner(
        graph, timeout, answer_bytes=_ANSWER_BYTES, spares=2, caller=_site_callers()
    )
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=REQUEST_BYTES)
    app.extensions["scholarkg"] = runner
    app.register_error_handler(ScholarKGError, told)
    app.register_error_handler(HTTPException, told)
    describe = partial(service_description, runner)
    app.add_url_rule(
        "/sparql", "endpoint.sparql", describe, methods=["GET", "POST"], strict_slashes=False
    )
    # Behind a proxy, loopback does not mean that the visitor sits at this machine.
    app.register_blueprint(site(runner, private=private and not url_prefix))
    app.wsgi_app = guarded(endpoint(app.wsgi_app, runner), runner, access)  # type: ignore[assignment, method-assign]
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
    """Serve a graph folder until Ctrl-C or SIGTERM, telling `on_ready` the address.

    `allow_origins` are the sites whose pages may read it. `url_prefix` is its path or its whole
    address behind a reverse proxy. Raises ScholarKGError if there is no graph, an option is
    malformed, the port cannot be had or the server fails.
    """
    private = is_loopback(host)
    prefix = Access(private, allow_origins, url_prefix).prefix
    with QueryRunner(graph, timeout) as runner:
        runner.run(Query("ASK {}"))  # A graph that cannot be read is told here, in a sentence.
    factory = partial(
        create_app, graph, timeout, private, allow_origins=allow_origins, url_prefix=url_prefix
    )
    with _until_interrupted(), hosting(factory, host, port) as server:
        on_ready(f"{server.address}{prefix}/")
        while server.process.poll() is None:
            with suppress(TimeoutExpired):  # Windows would not interrupt one long wait
                server.process.wait(1)
        if server.process.returncode:
            raise ScholarKGError("the server has failed: see its messages above")


def _site_callers() -> Callable[[], Caller]:
    """Canned queries take any limit that a visitor gives, so they do not share the pages' lane."""
    pages, canned = Lane(), Lane()

    def caller() -> Caller:
        if not has_request_context():
            return Caller(pages)
        lane = canned if request.path.startswith("/queries/") else pages
        return Caller(lane, request.environ.get(DISCONNECTED, bool))

    return caller


@contextmanager
def _until_interrupted() -> Iterator[None]:
    if current_thread() is not main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        signal.signal(signal.SIGTERM, before)
