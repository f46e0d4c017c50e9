"""Python processes that start afresh and never outlive the one that started them.

`multiprocessing` would either fork, which is not safe beside a server's threads, or import the
caller's script again.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Thread

import psutil

if sys.platform == "win32":
    _OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    _OWN_GROUP = {"process_group": 0}


def start(
    main: Callable[[], None],
    *,
    stdout: int | None = None,
    stderr: int | None = None,
    variables: Mapping[str, str] = {},
) -> subprocess.Popen[bytes]:
    """Run a module's function with a pipe to its standard input. Ctrl-C does not reach it."""
    program = (
        f"from {__name__} import exit_with; exit_with({os.getpid()}); "
        f"from {main.__module__} import {main.__name__} as main; main()"
    )
    child: subprocess.Popen[bytes] = subprocess.Popen(  # type: ignore[call-overload]
        [sys.executable, "-P", "-c", program],
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=stderr,
        env={**os.environ, **variables, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        **_OWN_GROUP,
    )
    return child


def exit_with(parent: int) -> None:
    """End this process once that one has ended, however it ends."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.2)
        os._exit(1)

    Thread(target=watch, daemon=True).start()
