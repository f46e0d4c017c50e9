"""Runs an application under Granian.

Granian's supervisor takes over signals and imports the main script again. It gets a process of its
own, so that any script or thread can serve.
"""

import os
import pickle
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Thread
from typing import IO, Any, NamedTuple, cast
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces, PyRuntimes
from granian.log import LogLevels

from ... import children
from ...errors import ScholarKGError
from .gateway import gateway

_THREADS = 512  # more than all the lanes' places and queues, so that a page always finds one
_GRACE_SECONDS = 3


class Host(NamedTuple):
    address: str
    process: subprocess.Popen[bytes]


@contextmanager
def hosting(factory: Callable[[], WSGIApplication], host: str, port: int) -> Iterator[Host]:
    """Serves the application that a picklable `factory` makes. Port 0 takes a free one.

    Raises ScholarKGError if the port cannot be had, or the server does not start.
    """
    ip, port = _vacant(host, port)
    process = children.start(_supervise)
    orders = cast(IO[bytes], process.stdin)
    try:
        # Pickled twice, since only the supervisor's worker needs to import the application.
        pickle.dump((pickle.dumps(factory), ip, port), orders)
        orders.flush()
        while not _listens({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(ip, ip), port):
            if process.poll() is not None:
                raise ScholarKGError("the server did not start: see its messages above")
            time.sleep(0.02)
        yield Host(f"http://{f'[{host}]' if ':' in host else host}:{port}", process)
    finally:
        with suppress(OSError):
            orders.close()
        try:
            process.wait(2 * _GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _vacant(host: str, port: int) -> tuple[str, int]:
    """Granian would share a port with another Granian in silence, and cannot tell which it took."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return probe.getsockname()[0], probe.getsockname()[1]
    except (OSError, OverflowError) as error:
        raise ScholarKGError(
            f"cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}. "
            "See --host and --port"
        ) from None


def _listens(ip: str, port: int) -> bool:
    with suppress(OSError), socket.create_connection((ip, port), timeout=1):
        return True
    return False


def _supervise() -> None:
    """Serves until standard input ends."""
    factory, ip, port = pickle.load(sys.stdin.buffer)
    server = Granian(
        "scholarkg",
        ip,
        port,
        interface=Interfaces.RSGI,
        py_runtime=PyRuntimes.threading,
        http=HTTPModes.http1,
        websockets=False,
        blocking_threads=_THREADS,
        blocking_threads_idle_timeout=10,
        workers_kill_timeout=_GRACE_SECONDS,
        log_level=LogLevels.error,
    )

    def stop_when_told() -> None:
        os.read(sys.stdin.fileno(), 1)
        server.signal_handler_interrupt()  # type: ignore[no-untyped-call]

    Thread(target=stop_when_told, daemon=True).start()
    server.serve(target_loader=partial(_load, factory, os.getpid()), wrap_loader=False)


def _load(factory: bytes, supervisor: int) -> Callable[[Any, Any], None]:
    children.exit_with(supervisor)
    return gateway(pickle.loads(factory)())
