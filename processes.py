"""Worker processes that can be stopped in the middle of a task."""

import os
import signal
from multiprocessing import parent_process
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pebble import ProcessPool


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_pool(workers: int) -> "ProcessPool":
    from pebble import ProcessPool  # A run that only counts the cores does not wait for it.

    return ProcessPool(workers, initializer=_tie_to_parent)


def stop_pool(pool: "ProcessPool") -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def _tie_to_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def exit_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=exit_with_parent, daemon=True).start()
