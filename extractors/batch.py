"""Many papers through readers and extractors, on all cores or on a cluster."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from msgspec import Struct

from ..processes import usable_cores
from .document import Document
from .pipeline import chosen_extractors, model_versions
from .pools import LocalPool, Outcome, Pool
from .readers.inputs import Input, Skipped
from .readers.sources import find_files, unpack
from .record import Record
from .steps import Setup, Step

READING_SECONDS = 120
EXTRACTING_SECONDS = 1800
_JOBS_PER_WORKER = 16
_BYTES_PER_WORKER = 32 * 2**20
_MOST_LOSSES = 3
"""Dask gives a step up only after several of its workers have died with it."""

Progress = Callable[[int, int], None]
"""Is told how many bytes of the input are done, and how many there are."""


class Plan:
    """Which extractors to run on each paper. A build overrides it to pass over what it has."""

    def __init__(self, versions: dict[str, str]) -> None:
        self.versions = versions

    def is_new(self, paper: Input) -> bool:
        return True

    def versions_for(self, document: Document) -> dict[str, str] | None:
        """The extractors to run with their versions, or None to run none."""
        return self.versions


class Job(Struct):
    number: int
    """Its place in the input."""
    file: Path
    """The file, archive or bundle that holds the paper."""
    member: str
    """Where in that file, such as `!folder/a.xml` or `#3`; empty if it is the whole."""
    paper: Input
    done_bytes: int
    result: Record | Document | Skipped | None = None
    """A Document if the plan wanted no extraction, and None if it wanted no reading."""
    step: Step | None = None
    """What it is waiting for."""
    losses: int = 0


def extract(
    paths: Iterable[str | Path],
    *,
    only: Collection[str] | None = None,
    models: str | Path | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Iterator[Record | Skipped]:
    """The record of each paper in files, folders and archives, in order, or why there is none.

    Raises ScholarKGError if `only` or `models` is wrong, or a model cannot be loaded.
    """
    models = Path(models) if models else None
    plan = Plan(model_versions(models, chosen_extractors(only)))
    for job in run_jobs(paths, plan, models, workers, progress):
        assert isinstance(job.result, Record | Skipped)
        yield job.result


def run_jobs(
    paths: Iterable[str | Path],
    plan: Plan,
    models: Path | None,
    workers: int | None,
    progress: Progress | None,
    scheduler: str | None = None,
    in_order: bool = True,
) -> Iterator[Job]:
    """The finished job of each paper, from this machine or the Dask cluster at `scheduler`.

    Unless they must be `in_order`, a slow paper holds no other back.

    Raises ScholarKGError if a model cannot be loaded, or the cluster cannot be used.
    """
    with closing(_pool(plan, models, workers, scheduler)) as pool:
        files = find_files([paths] if isinstance(paths, str | Path) else paths)
        sizes = list(map(_size, files))
        total, upcoming, flight = sum(sizes), _jobs(files, sizes), _Flight(pool, plan)
        while True:
            if flight.has_room() and (job := next(upcoming, None)):
                flight.admit(job)
            elif flight.jobs:
                job = flight.wait()
            else:
                return
            for each in flight.land(job, in_order):
                if progress:
                    progress(flight.done_bytes(), total)
                yield each


def _pool(plan: Plan, models: Path | None, workers: int | None, scheduler: str | None) -> Pool:
    if scheduler is None:
        return LocalPool(workers or usable_cores(), Setup(models))
    from .cluster import ClusterPool

    return ClusterPool(scheduler, models, plan.versions)


def _size(file: Path | Skipped) -> int:
    with suppress(OSError):  # `unpack` will say what became of it.
        return 0 if isinstance(file, Skipped) else file.stat().st_size
    return 0


def _jobs(files: list[Path | Skipped], sizes: list[int]) -> Iterator[Job]:
    number = before = 0
    for file, size in zip(files, sizes, strict=True):
        path = Path(file.source) if isinstance(file, Skipped) else file
        for paper in [file] if isinstance(file, Skipped) else unpack(file):
            member = paper.source[len(str(path)) :]
            # A name in an archive need not be UTF-8, and could then be neither printed nor stored.
            paper.source = paper.source.encode(errors="replace").decode()
            if isinstance(paper, Skipped):
                yield Job(number, path, member, Input(paper.source, b""), before, paper)
            else:
                yield Job(number, path, member, paper, before + paper.position)
            number += 1
        before += size


class _Flight:
    """The jobs that are under way: enough to keep a pool busy, and no more."""

    def __init__(self, pool: Pool, plan: Plan) -> None:
        self.jobs: dict[int, Job] = {}
        self._pool, self._plan, self._bytes = pool, plan, 0
        self._admitted = self._reached = 0
        self._done: SimpleQueue[tuple[Job, Outcome]] = SimpleQueue()

    def done_bytes(self) -> int:
        """An estimate that one slow paper does not hold back."""
        return self._reached * (self._admitted - len(self.jobs)) // self._admitted

    def has_room(self) -> bool:
        size, count = self._pool.size(), len(self.jobs)
        light = count < _JOBS_PER_WORKER * size and self._bytes < _BYTES_PER_WORKER * size
        return count < size or light

    def admit(self, job: Job) -> None:
        self.jobs[job.number] = job
        self._admitted, self._reached = job.number + 1, job.done_bytes
        self._bytes += len(job.paper.data)
        if job.result is None and self._plan.is_new(job.paper):
            self._start(job, Step(self._pool.setup, READING_SECONDS, job.paper))

    def wait(self) -> Job | None:
        """Moves on the next job whose step ends. Gives up soon, since the pool may have grown."""
        try:
            job, outcome = self._done.get(timeout=1)
        except Empty:
            return None
        step, job.step, job.result = job.step, None, outcome()
        assert step
        if job.result is None:
            job.losses += 1
            if job.losses < _MOST_LOSSES:
                self._start(job, step)
            else:
                job.result = Skipped(job.paper.source, f"Dask workers kept dying in {step.name}")
        elif type(job.result) is Document and (versions := self._plan.versions_for(job.result)):
            self._start(job, Step(self._pool.setup, EXTRACTING_SECONDS, job.result, versions))
        return job

    def land(self, moved: Job | None, in_order: bool) -> Iterator[Job]:
        """Takes out the finished jobs, now that one has `moved`."""
        while job := next(iter(self.jobs.values()), None) if in_order else moved:
            if job.step:
                return
            del self.jobs[job.number]
            self._bytes -= len(job.paper.data)
            moved = None
            yield job

    def _start(self, job: Job, step: Step) -> None:
        job.step = step
        self._pool.start(step, lambda outcome: self._done.put((job, outcome)))
