"""Who may run a query now, who waits, and who is turned away."""

import time
from collections import deque
from collections.abc import Callable
from threading import Lock
from typing import NamedTuple

from ..processes import usable_cores
from .query_evaluation import LimitError

QUICK_CPU_SECONDS = 0.2
FULL_PRIORITY_CPU_SECONDS = 1.0
QUICK_WAIT_SECONDS = 30
QUICK_WAITING = 128
SLOW_WAITING = 16
_POLL_SECONDS = 0.1


class BusyError(LimitError):
    """The query had no turn. It may well be answered later."""

    def __init__(self) -> None:
        super().__init__("the server is busy with other queries: try again shortly")


class Places:
    """A semaphore that serves in order of arrival, with a bounded queue."""

    def __init__(self, running: int, waiting: int) -> None:
        self._free, self._most_waiting = running, waiting
        self._waiting: deque[Lock] = deque()
        self._lock = Lock()

    def try_enter(self) -> bool:
        with self._lock:
            if entered := self._free > 0:
                self._free -= 1
            return entered

    def enter(self, deadline: float, gone: Callable[[], bool]) -> None:
        """Raises BusyError if the queue is full, the deadline passes or the caller has gone."""
        with self._lock:
            if self._free:
                self._free -= 1
                return
            if len(self._waiting) >= self._most_waiting:
                raise BusyError
            turn = Lock()
            turn.acquire()
            self._waiting.append(turn)
        while not turn.acquire(timeout=_POLL_SECONDS):
            if time.monotonic() > deadline or gone():
                with self._lock:
                    if turn in self._waiting:
                        self._waiting.remove(turn)
                        raise BusyError

    def leave(self) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().release()
            else:
                self._free += 1


class Lane:
    """One kind of traffic. A query starts in a quick place, and moves if it turns out slow."""

    def __init__(self) -> None:
        cores = usable_cores()
        self.quick = Places(min(2 * cores, 8), QUICK_WAITING)
        self.slow = Places(min(max(cores // 2, 2), 4), SLOW_WAITING)


class Caller(NamedTuple):
    lane: Lane | None = None
    """With none, the query neither waits nor gives way."""
    gone: Callable[[], bool] = bool
    """Whether nobody waits for the answer any longer."""
