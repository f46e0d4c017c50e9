"""The `scholarkg` command of this interpreter, wherever its scripts were installed."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from ..errors import ScholarKGError
from ..kg.querying import TIMEOUT_SECONDS

SCHOLARKG = (sys.executable, "-c", "from scholarkg.cli import main; main()")


@contextmanager
def served(
    graph: str | Path, timeout: float = TIMEOUT_SECONDS
) -> Iterator[tuple[str, psutil.Process]]:
    """The address, with no last slash, and the process of a server. Raises ScholarKGError."""
    command = [*SCHOLARKG, "serve", "--graph", str(graph), "--port", "0", "--timeout", str(timeout)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://[\d.:]+", next(iter(server.stdout or ()), ""))
            if not address:
                raise ScholarKGError(f"cannot serve {graph}")
            yield address[0], psutil.Process(server.pid)
        finally:
            server.terminate()
