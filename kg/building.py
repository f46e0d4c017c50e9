"""Papers in, graph out."""

import logging
import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec import Struct

from ..errors import ScholarKGError
from ..extractors.batch import Job, Progress, run_jobs
from ..extractors.pipeline import EXTRACTORS, chosen_extractors, model_versions, weights_for
from ..extractors.readers.inputs import Skipped
from ..extractors.record import Record
from .decisions import Decision
from .deriving import publish
from .enrichment import NewRegistries
from .folder import GraphFolder
from .generation import Generation
from .identity import Copy, digest
from .linking import linker
from .places import Place
from .plans import NewPapers, StalePapers
from .records import RecordStore
from .removal import remove_papers

SHIPPED = Path("shipped")
"""As `models`, goes back from one's own to those that ship."""


class BuildSummary(Struct):
    extracted: int = 0
    redone: int = 0
    """Those of the extracted that were not given, but had stale records and were found again."""
    known: int = 0
    """Inputs that needed no extraction: the graph had that paper, in as rich a form."""
    skipped: list[Skipped] = []
    removed: int = 0
    not_found: list[str] = []
    """What was to be removed and is not in the graph."""
    articles: int = 0
    stale: int = 0
    """Articles whose records other models made, and that were not redone."""
    generation: str | None = None
    """None if nothing could be read; the graph is then as it was."""
    supplied: list[str] = []
    """The extractors and registries that the graph has."""
    statistics: dict[str, int] = {}
    """As in the query graph-statistics, which tells how many articles each registry matched."""
    seconds: float = 0


def build(
    paths: Iterable[str | Path],
    graph: str | Path,
    *,
    remove: Collection[str] = (),
    scimago: Iterable[str | Path] = (),
    icite: str | Path | None = None,
    ror: str | Path | None = None,
    decisions: Iterable[Decision] | None = None,
    only: Collection[str] | None = None,
    models: str | Path | None = None,
    base_iri: str | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    on_deriving: Callable[[], None] | None = None,
) -> BuildSummary:
    """Add the papers in files, folders and archives to the graph folder, making it if it is new.

    Then drop those that `remove` names by DOI, PMCID, PMID, IRI or path. Records that other models
    made are redone where the paper's file is still there, unless the call only removes or decides.
    The registries, the decisions and the place of `models` are kept for later builds. Readers of
    the graph see the old state or the new, never a part; what was extracted is kept even if the
    build is killed.

    Raises ScholarKGError if `graph` holds something else or is being built, its disk is full, a
    model or the cluster cannot be used, or an option is wrong.
    """
    started, summary, folder = time.monotonic(), BuildSummary(), GraphFolder(graph)
    paths = [paths] if isinstance(paths, str | Path) else list(paths)
    names = [os.fspath(name) for name in ([remove] if isinstance(remove, str | Path) else remove)]
    given, chosen = Path(models) if models else None, chosen_extractors(only)
    if given and (given != SHIPPED or given.exists()):
        for name in EXTRACTORS:
            weights_for(name, given)
    if not paths:
        folder.manifest()
    rankings = [scimago] if isinstance(scimago, str | Path) else scimago
    registries = NewRegistries(
        list(map(Path, rankings)), Path(icite) if icite else None, Path(ror) if ror else None
    )
    with folder.building(base_iri) as base, closing(RecordStore(folder.records)) as records:
        models = _models(given, folder, records)
        versions, linking = model_versions(models), weights_for("linking", models, linker.WEIGHTS)
        registries.keep(folder, records)
        records.decide(decisions or ())
        run = partial(
            run_jobs,
            models=models,
            workers=workers,
            progress=progress,
            scheduler=scheduler,
            in_order=False,
        )
        if paths:
            _keep(run(paths, NewPapers(versions, chosen, records)), models, records, summary)
        summary.removed, summary.not_found = remove_papers(names, records)
        if summary.extracted or summary.known or records.unpublished_removals() or not paths:
            if paths or (not names and decisions is None):
                _redo(StalePapers(versions, chosen, records), run, models, records, summary)
            records.set_own_models(models)
            records.commit()
            if on_deriving:
                on_deriving()
            generation = Generation(records, base, linking)
            if not folder.serves(generation.id):
                publish(generation, folder)
            records.published()
            summary.generation, summary.articles = generation.id, len(generation.members)
            about = folder.about()
            summary.supplied, summary.statistics = about.supplied, about.statistics
            summary.stale = sum(
                not member.stored.models.items() <= versions.items()
                for member in generation.members
            )
    summary.seconds = time.monotonic() - started
    return summary


def _models(given: Path | None, folder: GraphFolder, records: RecordStore) -> Path | None:
    """Going back to the shipped models unasked would replace the records of the user's own."""
    if given:
        return given if given.exists() else None
    if (kept := records.own_models()) and not kept.is_dir():
        raise ScholarKGError(
            f"{folder.path} was built with the models in {kept}, which is gone: give their new "
            f"place to --models, or `--models {SHIPPED}` to go back to those that ship"
        )
    return kept


def _keep(
    jobs: Iterable[Job], models: Path | None, records: RecordStore, summary: BuildSummary
) -> None:
    skipped = {}
    for job in jobs:
        if isinstance(job.result, Skipped):
            skipped[job.number] = job.result
            continue
        key, place = digest(job.paper.data), Place.of(job.file, job.member)
        record = job.result if isinstance(job.result, Record) else None
        if record:
            records.set_own_models(models)  # Only now that they have proved to work.
        if job.result is None:
            records.add_place(key, place)
        else:
            records.add(key, job.paper.source, Copy.of(job.result), record, place)
        summary.extracted += record is not None
        summary.known += record is None
    summary.skipped += [skipped[number] for number in sorted(skipped)]


def _redo(
    stale: StalePapers,
    run: Callable[[list[str], StalePapers], Iterator[Job]],
    models: Path | None,
    records: RecordStore,
    summary: BuildSummary,
) -> None:
    if not stale.files:
        return
    logging.getLogger(__name__).warning(
        "Stale records, made by other models: %s. Redoing those whose papers are still there.",
        f"{stale.count:,}",
    )
    before = summary.extracted
    # Whatever else those files hold was not asked for, so it is neither counted nor listed.
    jobs = (job for job in run(stale.files, stale) if job.paper.data and job.result)
    _keep(jobs, models, records, summary)
    summary.redone = summary.extracted - before
