"""The two steps of a paper, reading and extraction, as any machine does them.

Each runs in a worker that is killed if it hangs, so a paper that hangs or crashes a library costs
only itself. What would go wrong with every paper raises ScholarKGError instead.
"""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec import Struct

from ..errors import ScholarKGError
from ..processes import CallError, CrashError, Worker, Workers
from .document import Document
from .pipeline import load_models, model_versions, to_record
from .readers.inputs import Input, Skipped, UnreadableError

_LOADING_SECONDS = 600


class Setup(Struct, frozen=True):
    """What all the workers of one run must have."""

    models: Path | None
    versions: tuple[tuple[str, str], ...] = ()
    """Of the code and of each model. Empty where the workers run on the same files as the run."""


class Step(Struct):
    setup: Setup
    seconds: float
    subject: Input | Document
    """An input to read, or a document to extract from."""
    versions: dict[str, str] = {}
    """The extractors to run."""

    @property
    def name(self) -> str:
        return "reading" if isinstance(self.subject, Input) else "extraction"


def perform(step: Step, workers: Workers) -> Document | Skipped:
    """The Document of an input, the Record of a document, or why there is none.

    Raises ScholarKGError if a worker cannot start, has other versions or cannot load a model.
    """
    # It may have been killed from outside, through no fault of this paper.
    with suppress(CrashError), workers.borrowed(step.setup) as worker:
        return _attempt(step, worker, last=False)
    with workers.borrowed(step.setup) as worker:
        return _attempt(step, worker, last=True)


def code_version() -> str:
    """A digest of the code that makes records: two installs from git can differ in one release."""
    digest = hashlib.sha256()
    for path in sorted(Path(__file__).parent.rglob("*.py"), key=lambda path: path.parts):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:12]


def _attempt(step: Step, worker: Worker, last: bool) -> Document | Skipped:
    ready = False
    try:
        if problem := worker.call(_LOADING_SECONDS, _prepare, step.setup, list(step.versions)):
            raise ScholarKGError(problem)
        ready = True
        return worker.call(step.seconds, _run, step)
    except CallError as error:
        if isinstance(error, CrashError) and not last:
            raise
        if not ready:
            task = "loading the models" if step.versions else "starting"
            raise ScholarKGError(f"{task} {error}") from None
        return Skipped(step.subject.source, f"{step.name} {error}")


def _prepare(setup: Setup, extractors: Collection[str]) -> str | None:
    """In the worker: why it cannot do its part, if it cannot."""
    try:
        _check_versions(setup)
        if extractors:
            load_models(extractors, setup.models)
    except ScholarKGError as error:
        return str(error)
    return None


@cache
def _check_versions(setup: Setup) -> None:
    if not setup.versions:
        return
    own = {"scholarkg": code_version(), **model_versions(setup.models)}
    for name, version in setup.versions:
        if own[name] != version:
            what = "version of scholarkg" if name == "scholarkg" else f"{name} model"
            raise ScholarKGError(f"it has another {what} ({own[name]}) than this run ({version})")


def _run(step: Step) -> Document | Skipped:
    """In the worker."""
    if isinstance(step.subject, Document):
        return to_record(step.subject, step.versions, step.setup.models)
    from .readers.formats import read  # Only workers wait for the readers' libraries.

    try:
        return read(step.subject)
    except UnreadableError as error:
        return Skipped(step.subject.source, str(error))
