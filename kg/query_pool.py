"""Warm worker processes, and the watchdog that kills one whose query goes too far.

A caller writes its query to a worker's pipe and reads the answer, with no thread in between. Only
a query that is still running at a tick of the watchdog costs anything more.
"""

import os
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from threading import Event, Lock, Thread, current_thread
from typing import IO, Any, NamedTuple, cast
from weakref import WeakSet

import psutil

from .. import children
from ..errors import ScholarKGError
from .query_evaluation import Answer, LimitError, Query, answer_queries

_TICK_SECONDS = 0.05
_IDLE_SECONDS = 20
_KEPT_BYTES = 100_000_000


class Source(NamedTuple):
    """One generation, as a worker needs to know it."""

    generation: str
    store: str
    base_iri: str
    stamp: object
    """Tells apart two builds of the same generation."""


class Running:
    """A query in a worker, as `Pool.ask`'s `watch` sees it."""

    def __init__(self, process: psutil.Process) -> None:
        self._process, self._started = process, time.monotonic()
        self._cpu_before: float | None = None
        self._memory_before = 0
        self._lowered = self._swollen = False

    @property
    def spent(self) -> bool:
        """Whether the worker must end: it cannot raise its priority, nor give memory back."""
        return self._lowered or self._swollen

    def seconds(self) -> float:
        return time.monotonic() - self._started

    def cpu_seconds(self) -> float:
        """Counted from the first call."""
        used = sum(self._process.cpu_times()[:2])
        if self._cpu_before is None:
            self._cpu_before = used
        return used - self._cpu_before

    def memory_bytes(self) -> int:
        used = self._process.memory_info().rss
        self._memory_before = self._memory_before or used
        self._swollen = used - self._memory_before > _KEPT_BYTES
        return used

    def lower_priority(self) -> None:
        if self._lowered:
            return
        self._lowered = True
        with suppress(psutil.AccessDenied):
            if sys.platform == "win32":
                self._process.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
            else:
                self._process.nice(min(self._process.nice() + 10, 19))


class _Worker:
    def __init__(self, source: Source, answer_bytes: int) -> None:
        self.source, self.used = source, time.monotonic()
        self.stopped_by: Exception | None = None
        self.child = children.start(answer_queries, stdout=PIPE, stderr=DEVNULL)
        self._sink = cast(IO[bytes], self.child.stdin)
        self._replies = cast(IO[bytes], self.child.stdout)
        self._process: psutil.Process | None = None
        self.send((source.store, source.base_iri, answer_bytes))

    def ready(self) -> psutil.Process:
        """Waits until the store is open. On Windows, the child may be only a launcher."""
        if self._process is None:
            self._process = psutil.Process(self.receive())
        return self._process

    def has_died(self) -> bool:
        """One that never started does not count, or it would be replaced without end."""
        return self._process is not None and self.child.poll() is not None

    def send(self, message: object) -> None:
        with suppress(OSError):  # `receive` will find that it has ended
            self._sink.write(pickle.dumps(message))
            self._sink.flush()

    def receive(self) -> Any:
        try:
            reply = pickle.load(self._replies)
        except pickle.UnpicklingError:
            raise EOFError from None
        if isinstance(reply, Exception):
            raise reply
        return reply

    def end(self) -> None:
        self.child.kill()
        with suppress(OSError):
            self._sink.close()
        self._replies.close()
        self.child.wait()


class Pool:
    """As many workers as there are callers at once, and `spares` more to replace killed ones."""

    def __init__(self, answer_bytes: int, spares: int) -> None:
        self._answer_bytes, self._spares = answer_bytes, spares
        self._closed = Event()
        self._source: Source | None = None
        self.start_afresh()
        _POOLS.add(self)

    def start_afresh(self) -> None:
        """A forked process has no watchdog, and must not share its parent's workers."""
        self._lock = Lock()
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, tuple[Running, Callable[[Running], None]]] = {}
        self._watchdog: Thread | None = None

    def ask(self, source: Source, query: Query, watch: Callable[[Running], None]) -> Answer:
        """Raises QueryError or LimitError, and OSError if the store cannot be read.

        `watch` is called at each tick. If it raises, the query is killed and the error is raised.
        """
        worker = self._take(source)
        running = Running(worker.ready())
        self._busy[worker] = running, watch
        reusable = False
        try:
            if self._closed.is_set():
                raise EOFError
            worker.send(tuple(query))
            answer = Answer(*worker.receive())
            reusable = True
            return answer
        except ScholarKGError:
            reusable = True
            raise
        except EOFError:
            raise worker.stopped_by or self._crash() from None
        finally:
            with self._lock:
                del self._busy[worker]
                reusable &= not (running.spent or worker.stopped_by or self._closed.is_set())
                if reusable:
                    worker.used = time.monotonic()
                    self._idle.append(worker)
            if not reusable:
                worker.end()

    def close(self) -> None:
        self._closed.set()
        # The watchdog ends the workers. A finalizer may call this from any thread, that one too.
        if self._watchdog and self._watchdog is not current_thread():
            self._watchdog.join()

    def _crash(self) -> ScholarKGError:
        if self._closed.is_set():
            return ScholarKGError("the graph has been closed")
        return LimitError("the query was stopped: it is nested too deeply, or memory ran out")

    def _take(self, source: Source) -> _Worker:
        """The worker that was used last, since its caches are warmest."""
        self._source = source
        while True:
            with self._lock:
                if not self._watchdog:
                    watchdog = Thread(target=self._watch, daemon=True)
                    watchdog.start()
                    self._watchdog = watchdog
                idle = self._idle.pop() if self._idle else None
            worker = idle or _Worker(source, self._answer_bytes)
            try:
                if worker.source == source:
                    worker.ready()
                    return worker
            except (EOFError, OSError, psutil.Error) as error:
                if not idle:
                    worker.end()
                    raise OSError(str(error) or "a worker process could not start") from None
            except BaseException:
                worker.end()
                raise
            worker.end()

    def _watch(self) -> None:
        while not self._closed.wait(_TICK_SECONDS):
            # Held throughout, so that no verdict falls on a query that has just ended.
            with self._lock:
                for worker, (running, watch) in list(self._busy.items()):
                    try:
                        if not worker.stopped_by and running.seconds() >= _TICK_SECONDS:
                            watch(running)
                    except psutil.NoSuchProcess:
                        pass
                    except Exception as verdict:
                        worker.stopped_by = verdict
                        worker.child.kill()
                unwanted = self._unwanted()
                self._idle = [worker for worker in self._idle if worker not in unwanted]
            for worker in unwanted:
                worker.end()
            self._add_spare()
        with self._lock:
            for worker in list(self._busy):
                worker.child.kill()
            while self._idle:
                self._idle.pop().end()

    def _unwanted(self) -> list[_Worker]:
        since = time.monotonic() - _IDLE_SECONDS
        kept = self._idle[-max(self._spares, 1) :]
        return [
            worker
            for worker in self._idle
            if worker.source != self._source
            or worker.has_died()
            or (worker.used < since and worker not in kept)
        ]

    def _add_spare(self) -> None:
        if self._source and len(self._idle) < self._spares:
            with suppress(OSError):  # whoever needs a worker will be told
                spare = _Worker(self._source, self._answer_bytes)
                with self._lock:
                    self._idle.insert(0, spare)


def _after_fork() -> None:
    for pool in _POOLS:
        pool.start_afresh()


_POOLS: WeakSet[Pool] = WeakSet()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)
