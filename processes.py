"""Processes that do one call at a time, and can be killed at any moment without harm to the rest.

The usual pools share one queue, which a process killed in the middle of a message leaves locked,
and a Dask worker may not start them. So each process here has a pipe of its own.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import TIMEOUT_MAX, Event, Lock, Thread, Timer
from typing import Any, TypeVar

from . import children
from .errors import ScholarKGError

T = TypeVar("T")

_ONE_THREAD = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}
"""There is a worker for each core already."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class CallError(Exception):
    """A call raised, or took too long. The message completes a sentence such as "reading ..."."""


class CrashError(CallError):
    """The process ended in the middle of a call."""


class Worker:
    def __init__(self, purpose: object) -> None:
        self.purpose = purpose
        self._process = children.start(serve, stdout=subprocess.PIPE, variables=_ONE_THREAD)
        assert self._process.stdin and self._process.stdout
        self._calls, self._replies = self._process.stdin, self._process.stdout

    def call(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        """What `function` returns in the process. Raises CallError if it returns nothing."""
        overdue = Event()

        def interrupt() -> None:
            overdue.set()
            self.kill()

        timer = Timer(seconds, interrupt)
        timer.daemon = True
        timer.start()
        try:
            pickle.dump((function, arguments), self._calls)
            self._calls.flush()
            reply: T | CallError = pickle.load(self._replies)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.kill()
            if overdue.is_set():
                raise CallError(f"took more than {seconds} seconds") from None
            raise CrashError(f"crashed its worker (exit code {self._process.returncode})") from None
        finally:
            timer.cancel()
        if isinstance(reply, CallError):
            raise reply
        return reply

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        self.kill()
        self._replies.close()
        with suppress(OSError):
            self._calls.close()


class Workers:
    """Starts a process only when all the others are busy. Any thread may borrow one."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed = False

    @contextmanager
    def borrowed(self, purpose: object) -> Iterator[Worker]:
        """A process that has served no other `purpose`. It is ended if the block raises."""
        with self._lock:
            if self._closed:
                raise RuntimeError("the workers were stopped")
            worker = self._idle.pop() if self._idle else Worker(purpose)
            if worker.purpose != purpose or not worker.is_alive():
                worker.close()
                worker = Worker(purpose)
            self._busy.add(worker)
        try:
            yield worker
        except BaseException:
            worker.kill()
            raise
        finally:
            with self._lock:
                self._busy.remove(worker)
                if worker.is_alive():
                    self._idle.append(worker)
                else:
                    worker.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.kill()
            while self._idle:
                self._idle.pop().close()


class ProcessPool:
    """A thread for each worker, which waits for its replies."""

    def __init__(self, size: int) -> None:
        self._threads, self._workers = ThreadPoolExecutor(size), Workers()

    def drive(self, task: Callable[[Workers], T]) -> Future[T]:
        """Run `task` in a thread, where it may borrow one worker at a time."""
        return self._threads.submit(task, self._workers)

    def schedule(self, function: Callable[..., T], arguments: Sequence[object]) -> Future[T]:
        """One call, with no time limit. The future raises ScholarKGError if it fails."""

        def task(workers: Workers) -> T:
            try:
                with workers.borrowed(None) as worker:
                    return worker.call(TIMEOUT_MAX, function, *arguments)
            except CallError as error:
                raise ScholarKGError(f"a part of the work {error}") from None

        return self.drive(task)

    def close(self) -> None:
        """Gives up the calls that are not done."""
        self._workers.close()
        self._threads.shutdown(cancel_futures=True)


def serve() -> None:
    """The life of a worker, which ends with its parent's however that ends."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not be taken for a reply.
    calls: SimpleQueue[tuple[Callable[..., Any], tuple[object, ...]]] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                calls.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(1)

    Thread(target=listen, daemon=True).start()
    try:
        while True:
            replies.write(_reply(*calls.get()))
            replies.flush()
    finally:
        os._exit(1)


def _reply(function: Callable[..., Any], arguments: tuple[object, ...]) -> bytes:
    try:
        return pickle.dumps(function(*arguments))
    except BaseException as error:  # A panic in a Rust library is no Exception.
        return pickle.dumps(CallError(f"failed with {type(error).__name__}: {error}"))
