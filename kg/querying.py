"""The one path that every query takes, from any interface.

Oxigraph cannot interrupt a query, so each runs in a worker process that is killed at a limit.
"""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

import psutil

from ..errors import ScholarKGError
from .folder import MANIFEST, GraphFolder
from .query_evaluation import Answer, LimitError, Query, QueryError
from .query_lanes import (
    FULL_PRIORITY_CPU_SECONDS,
    QUICK_CPU_SECONDS,
    QUICK_WAIT_SECONDS,
    BusyError,
    Caller,
    Places,
)
from .query_pool import Pool, Running, Source

__all__ = ["Answer", "BusyError", "LimitError", "Query", "QueryError", "QueryRunner", "StoreError"]

TIMEOUT_SECONDS = 30.0
MEMORY_BYTES = min(4_000_000_000, psutil.virtual_memory().total // 4)
ANSWER_BYTES = 1_000_000_000
QUERY_CHARACTERS = 1_000_000


class StoreError(ScholarKGError):
    """The graph cannot be read, through no fault of the query."""


class QueryRunner:
    """Answers each query from the generation that is current when it starts. Thread-safe."""

    def __init__(
        self,
        graph: str | Path,
        timeout: float = TIMEOUT_SECONDS,
        *,
        memory_bytes: int = MEMORY_BYTES,
        answer_bytes: int = ANSWER_BYTES,
        spares: int = 0,
        caller: Callable[[], Caller] = Caller,
    ) -> None:
        """A server keeps `spares` workers ready, and has `caller` tell whom a call of `run` serves.

        Raises ScholarKGError if `graph` is not a finished graph folder.
        """
        if not timeout > 0:
            raise ScholarKGError(f"the time limit must be more than 0 seconds, not {timeout:g}")
        self.folder, self.timeout, self.memory_bytes = GraphFolder(graph), timeout, memory_bytes
        self.folder.current()
        self.folder = GraphFolder(self.folder.path.absolute())  # the caller may change directory
        self._manifest = str(self.folder.path / MANIFEST)
        self._caller = caller
        self._source: Source | None = None
        self._pool = Pool(answer_bytes, spares)

    def run(self, query: Query) -> Answer:
        """The whole answer. Raises QueryError, LimitError or StoreError; it is never cut short."""
        return self.run_for(self._caller(), query)[0]

    def run_for(self, caller: Caller, query: Query) -> tuple[Answer, str]:
        """As `run`, with the id of the generation that answered. May raise BusyError too."""
        if len(query.sparql) > QUERY_CHARACTERS:
            raise QueryError(f"the query is longer than {QUERY_CHARACTERS:,} characters")
        turn = _Turn(self, caller)
        try:
            turn.wait_for(caller.lane.quick if caller.lane else None, QUICK_WAIT_SECONDS)
            while True:
                source = self._current()
                try:
                    return self._pool.ask(source, query, turn.watch), source.generation
                except _Postponed:
                    turn.wait_for(caller.lane.slow if caller.lane else None, self.timeout)
                except OSError as error:
                    if self._current() == source:  # else a later build has deleted it
                        raise StoreError(f"cannot read {source.store}: {error}") from None
        finally:
            turn.end()

    def generation(self) -> str:
        """The id of the current generation. Raises StoreError if there is none any more."""
        return self._current().generation

    def close(self) -> None:
        self._pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _current(self) -> Source:
        """Reading the manifest would cost as much as a small query; a build replaces the file."""
        source = self._source
        try:
            while True:  # until no build has ended during the reading
                status = os.stat(self._manifest)  # noqa: PTH116
                stamp = status.st_ino, status.st_mtime_ns
                if source and source.stamp == stamp:
                    self._source = source
                    return source
                manifest, store = self.folder.manifest(), str(self.folder.store())
                source = Source(manifest.generation or "", store, manifest.base_iri, stamp)
        except (OSError, ScholarKGError) as error:
            raise StoreError(f"cannot read the graph: {error}") from None


class _Postponed(Exception):
    """The query is slow, and must start again when there is a place for slow ones."""


class _Turn:
    """The place that one query holds in its lane, and the limits that it is held to."""

    def __init__(self, runner: QueryRunner, caller: Caller) -> None:
        self._runner, self._caller = runner, caller
        self._arrived = time.monotonic()
        self._held: Places | None = None

    def wait_for(self, places: Places | None, seconds: float) -> None:
        self.end()
        if places:
            places.enter(self._arrived + seconds, self._caller.gone)
            self._held = places

    def end(self) -> None:
        if self._held:
            self._held.leave()
            self._held = None

    def watch(self, running: Running) -> None:
        runner, lane = self._runner, self._caller.lane
        if running.seconds() > runner.timeout:
            raise LimitError(
                f"the query was stopped after {runner.timeout:g} seconds (see --timeout)"
            )
        if running.memory_bytes() > runner.memory_bytes:
            raise LimitError(
                f"the query was stopped: it needs more than {runner.memory_bytes / 1e9:.2g} GB "
                "of memory"
            )
        if self._caller.gone():
            raise LimitError("the query was stopped: its client has gone")
        if lane and self._held is lane.quick and running.cpu_seconds() > QUICK_CPU_SECONDS:
            if not lane.slow.try_enter():
                raise _Postponed
            lane.quick.leave()
            self._held = lane.slow
        if lane and running.cpu_seconds() > FULL_PRIORITY_CPU_SECONDS:
            running.lower_priority()
