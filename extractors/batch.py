"""Many papers through readers and extractors, on all cores.

Each step runs in a worker that is killed if it hangs, so a paper that hangs or crashes a library
costs only itself.
"""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from pathlib import Path
from typing import Any

from msgspec import Struct
from pebble import ProcessExpired, ProcessPool

from ..processes import start_pool, stop_pool, usable_cores
from .document import Document
from .pipeline import chosen_extractors, model_versions, to_record
from .readers.formats import read
from .readers.inputs import Input, Skipped, UnreadableError
from .readers.sources import find_files, unpack
from .record import Record

READING_SECONDS = 120
EXTRACTING_SECONDS = 1800
_WAITING_PER_WORKER = 16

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
    paper: Input
    done_bytes: int
    result: Record | Document | Skipped | None = None
    """A Document if the plan wanted no extraction, and None if it wanted no reading."""
    future: Future[Any] | None = None


def extract(
    paths: Iterable[str | Path],
    *,
    only: Collection[str] | None = None,
    models: str | Path | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Iterator[Record | Skipped]:
    """The record of each paper in files, folders and archives, in order, or why there is none.

    Raises ScholarKGError if `only` or `models` is wrong.
    """
    models = Path(models) if models else None
    versions = model_versions(models)
    plan = Plan({name: versions[name] for name in chosen_extractors(only)})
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
) -> Iterator[Job]:
    """The finished job of each paper, in the order of the input."""
    files = find_files([paths] if isinstance(paths, str | Path) else paths)
    sizes = [0 if isinstance(file, Skipped) else file.stat().st_size for file in files]
    total, workers = sum(sizes), workers or usable_cores()
    upcoming: Iterator[Job] = _jobs(files, sizes)
    jobs: deque[Job] = deque()
    pool = start_pool(workers)
    try:
        while True:
            while len(jobs) < _WAITING_PER_WORKER * workers and (job := next(upcoming, None)):
                if job.result is None and plan.is_new(job.paper):
                    job.future = pool.schedule(read, [job.paper], timeout=READING_SECONDS)
                jobs.append(job)
            if not jobs:
                return
            if jobs[0].future:
                wait([job.future for job in jobs if job.future], return_when=FIRST_COMPLETED)
            for job in jobs:
                if job.future and job.future.done():
                    _advance(job, job.future, pool, plan, models)
            while jobs and not jobs[0].future:
                if progress:
                    progress(jobs[0].done_bytes, total)
                yield jobs.popleft()
    finally:
        stop_pool(pool)


def _jobs(files: list[Path | Skipped], sizes: list[int]) -> Iterator[Job]:
    before = 0
    for file, size in zip(files, sizes, strict=True):
        for paper in [file] if isinstance(file, Skipped) else unpack(file):
            if isinstance(paper, Skipped):
                yield Job(Input(paper.source, b""), before, paper)
            else:
                yield Job(paper, before + paper.position)
        before += size


def _advance(
    job: Job, future: Future[Any], pool: ProcessPool, plan: Plan, models: Path | None
) -> None:
    step = "reading" if job.result is None else "extraction"
    job.future = None
    try:
        job.result = future.result()
    except Exception as error:
        job.result = Skipped(job.paper.source, _cause(step, error))
    if type(job.result) is Document and (versions := plan.versions_for(job.result)):
        arguments = [job.result, versions, models]
        job.future = pool.schedule(to_record, arguments, timeout=EXTRACTING_SECONDS)


def _cause(step: str, error: Exception) -> str:
    if isinstance(error, UnreadableError):
        return str(error)
    if isinstance(error, TimeoutError):
        limit = READING_SECONDS if step == "reading" else EXTRACTING_SECONDS
        return f"{step} took more than {limit} seconds"
    if isinstance(error, ProcessExpired):
        return f"{step} crashed its worker (exit code {error.exitcode})"
    return f"{step} failed with {type(error).__name__}: {error}"
