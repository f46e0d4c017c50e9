"""Calls a WSGI application from Granian's native interface.

Granian's own WSGI gateway does not tell when a client has gone, and a query that nobody waits for
would keep its place until the time limit.
"""

import io
import sys
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from granian.rsgi.types import RSGIProtocolClosed, RSGIProtocolError, RSGIReadError

DISCONNECTED = "scholarkg.disconnected"
"""The key, in a request's environment, of a function that tells whether its client has gone."""

_CONSTANT = {
    "SCRIPT_NAME": "",
    "wsgi.version": (1, 0),
    "wsgi.url_scheme": "http",
    "wsgi.errors": sys.stderr,
    "wsgi.input_terminated": True,
    "wsgi.multithread": True,
    "wsgi.multiprocess": False,
    "wsgi.run_once": False,
}
_UNPREFIXED = {"content-type": "CONTENT_TYPE", "content-length": "CONTENT_LENGTH"}


def gateway(app: WSGIApplication) -> Callable[[Any, Any], None]:
    """Each response is sent whole, so that a slow reader holds no thread."""

    def handle(scope: Any, protocol: Any) -> None:
        head: list[Any] = []
        parts: list[bytes] = []

        def start_response(status: str, headers: list[tuple[str, str]], _: Any = None) -> Any:
            head[:] = int(status[:3]), headers
            return parts.append

        with _Client(protocol) as client:
            body = app(_environment(scope, client), start_response)
            try:
                parts.extend(body)
            finally:
                if hasattr(body, "close"):
                    body.close()
        protocol.write_bytes(*head, b"".join(parts))

    return handle


def _environment(scope: Any, client: "_Client") -> dict[str, Any]:
    name, _, port = scope.server.rpartition(":")
    environment = _CONSTANT | {
        "REQUEST_METHOD": scope.method,
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "SERVER_NAME": name,
        "SERVER_PORT": port,
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "wsgi.input": io.BytesIO() if scope.method == "GET" else io.BufferedReader(client),
        DISCONNECTED: client.gone,
    }
    for header, value in scope.headers.items():
        if "_" not in header:  # it would pass for the header with a hyphen
            key = _UNPREFIXED.get(header) or f"HTTP_{header.upper().replace('-', '_')}"
            environment[key] = f"{environment[key]},{value}" if key in environment else value
    return environment


class _Client(io.RawIOBase):
    """The request's body, read on demand, and the state of its connection."""

    _chunks: Any = None
    _rest = memoryview(b"")
    _unwatch: Callable[[], None] | None = None
    _gone = False

    def __init__(self, protocol: Any) -> None:
        self._protocol = protocol

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            self._chunks = self._chunks or filter(None, self._protocol.reader())
            self._rest = self._rest or memoryview(next(self._chunks, b""))
        except (RSGIProtocolClosed, RSGIProtocolError, RSGIReadError):
            raise ConnectionError("the request broke off") from None
        part, self._rest = self._rest[: len(buffer)], self._rest[len(buffer) :]
        buffer[: len(part)] = part
        return len(part)

    def gone(self) -> bool:
        """Watching starts only when a request has taken long enough to ask."""
        if not (self._unwatch or self._gone):
            # The wrapper's own `watch` would block a thread for ever if the client stayed.
            self._unwatch = self._protocol._inner.watch(self._has_gone)
        return self._gone or not self._unwatch

    def _has_gone(self) -> None:
        self._gone = True

    def close(self) -> None:
        if unwatch := self._unwatch:
            self._unwatch = None
            unwatch()
        super().close()
