"""A Dask cluster as a pool. Each thread of a Dask worker drives one worker process of ours."""

import logging
import pickle
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any
from uuid import uuid4

from ..errors import ScholarKGError
from ..processes import Workers
from .document import Document
from .pools import Outcome
from .readers.inputs import Skipped
from .steps import Setup, Step, code_version, perform

_COUNT_SECONDS = 2
_SAME_INSTALL = "Install the same scholarkg and models on every machine"
_workers = Workers()
"""On a Dask worker, its processes. They keep their models from step to step."""


class ClusterPool:
    def __init__(self, address: str, models: Path | None, versions: dict[str, str]) -> None:
        """Raises ScholarKGError if Dask is not installed, or no scheduler answers at `address`."""
        try:
            import dask
            import distributed
        except ImportError:
            raise ScholarKGError(
                "--scheduler needs Dask: install scholarkg with its `cluster` extra"
            ) from None
        if not address.strip():
            raise ScholarKGError("--scheduler needs an address, such as tcp://HOST:8786")
        self.setup = Setup(
            models and models.absolute(), (("scholarkg", code_version()), *versions.items())
        )
        self._address, self._killed = address, distributed.KilledWorker
        connect: Callable[..., Any] = distributed.Client  # It has no types.
        self._size, self._counted = -1, -float("inf")
        with ExitStack() as stack:
            # Dask would warn of each large paper, and log tracebacks of what is reported here.
            stack.enter_context(
                dask.config.set({"distributed.admin.large-graph-warning-threshold": "1TB"})
            )
            stack.enter_context(distributed.utils.silence_logging_cmgr(logging.CRITICAL))
            try:
                self._client = connect(address, set_as_default=False)
            except Exception as error:
                raise ScholarKGError(f"no Dask scheduler answers at {address}: {error}") from None
            stack.callback(self._client.close)
            self.close = stack.pop_all().close

    def size(self) -> int:
        if monotonic() > self._counted + _COUNT_SECONDS:
            with self._connected():
                size = sum(self._client.nthreads().values())
            if not size and self._size:
                logging.getLogger(__name__).warning("Waiting for workers at %s", self._address)
            self._size, self._counted = size, monotonic()
        # Steps that wait are what makes an adaptive cluster grow.
        return max(self._size, 1)

    def start(self, step: Step, on_done: Callable[[Outcome], None]) -> None:
        with self._connected():
            future = self._client.submit(pickle.loads, _task(step), key=f"{step.name}-{uuid4()}")
        future.add_done_callback(lambda done: on_done(partial(self._outcome, done)))

    def _outcome(self, future: Any) -> Document | Skipped | None:
        with self._connected():
            try:
                result: Document | Skipped = future.result()
            except self._killed:
                return None
            except (ImportError, AttributeError, TypeError) as error:
                raise ScholarKGError(
                    f"a Dask worker has no scholarkg, or another version ({error}). {_SAME_INSTALL}"
                ) from None
            finally:
                future.release()
        return result

    @contextmanager
    def _connected(self) -> Iterator[None]:
        lost = ScholarKGError(
            f"the Dask scheduler at {self._address} is gone. What was extracted is kept: run the "
            "same command again to go on"
        )
        if self._client.status != "running":
            raise lost
        try:
            yield
        except ScholarKGError:
            raise
        except Exception as error:
            if self._client.status != "running" or isinstance(error, OSError | CancelledError):
                raise lost from error
            raise


def _task(step: Step) -> bytes:
    """Bytes whose unpickling does the step.

    Dask sees only `pickle.loads` and these. So the scheduler needs no scholarkg, and a worker that
    lacks it fails this task, rather than its connection.
    """

    class Task:
        def __reduce__(self) -> tuple[object, ...]:
            return _perform, (step,)

    return pickle.dumps(Task())


def _perform(step: Step) -> Document | Skipped:
    """On a Dask worker."""
    try:
        return perform(step, _workers)
    except (ScholarKGError, OSError) as error:
        raise ScholarKGError(
            f"the Dask worker on {socket.gethostname()} is refused: {error}. {_SAME_INSTALL}"
        ) from None
