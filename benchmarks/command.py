"""The `scholarkg` command of this interpreter, wherever its scripts were installed."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


def run(*arguments: str | Path) -> None:
    """Raises ScholarKGError if it fails."""
    done = subprocess.run([*SCHOLARKG, *arguments], stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        raise ScholarKGError(f"{arguments[0]} failed: {done.stderr.decode(errors='replace')}")


def resident_bytes(root: psutil.Process) -> int:
    """Pages that processes share count for each, so this errs high."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
    return total
