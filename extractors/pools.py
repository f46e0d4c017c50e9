"""Where steps are done: what a run asks of a pool, and the pool of this machine's cores."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from ..processes import ProcessPool
from .document import Document
from .readers.inputs import Skipped
from .steps import Setup, Step, perform

Outcome = Callable[[], Document | Skipped | None]
"""Gives what a step made, or None if it was lost with its machine. Raises ScholarKGError."""


class Pool(Protocol):
    setup: Setup

    def size(self) -> int:
        """How many steps it can do at once by now. Raises ScholarKGError if the pool is gone."""

    def start(self, step: Step, on_done: Callable[[Outcome], None]) -> None:
        """`on_done` is called in another thread."""

    def close(self) -> None:
        """Gives up the steps that are not done."""


class LocalPool:
    def __init__(self, size: int, setup: Setup) -> None:
        self.setup, self._size = setup, size
        self._processes = ProcessPool(size)

    def size(self) -> int:
        return self._size

    def start(self, step: Step, on_done: Callable[[Outcome], None]) -> None:
        future = self._processes.drive(partial(perform, step))
        future.add_done_callback(lambda done: on_done(done.result))

    def close(self) -> None:
        self._processes.close()
