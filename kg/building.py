"""Papers in, graph out."""

import time
from collections.abc import Callable, Collection, Iterable
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote

from msgspec import Struct

from ..extractors.batch import Job, Plan, Progress, run_jobs
from ..extractors.document import Document
from ..extractors.pipeline import chosen_extractors, model_versions, weights_for
from ..extractors.readers import identifiers
from ..extractors.readers.inputs import Input, Skipped
from ..extractors.record import Record
from .decisions import Decision
from .deriving import publish
from .enrichment import NewRegistries
from .folder import GraphFolder
from .generation import Generation
from .identity import Copy, digest
from .linking import linker
from .records import RecordStore


class BuildSummary(Struct):
    extracted: int = 0
    known: int = 0
    """Inputs that needed no extraction: the graph had that paper, in as rich a form."""
    skipped: list[Skipped] = []
    removed: int = 0
    not_found: list[str] = []
    """What was to be removed and is not in the graph."""
    articles: int = 0
    stale: int = 0
    """Articles whose records other models made."""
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
    decisions: Iterable[Decision] = (),
    only: Collection[str] | None = None,
    models: str | Path | None = None,
    base_iri: str | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    on_deriving: Callable[[], None] | None = None,
) -> BuildSummary:
    """Add the papers in files, folders and archives to the graph folder, making it if it is new.

    Then drop those that `remove` names by DOI, PMCID, PMID, IRI or path. The registries and the
    decisions are kept for later builds. Readers of the graph see the old state or the new, never a
    part; what was extracted is kept even if the build is killed.

    Raises ScholarKGError if `graph` holds something else or is being built, or an option is wrong.
    """
    started, summary, folder = time.monotonic(), BuildSummary(), GraphFolder(graph)
    paths = [paths] if isinstance(paths, str | Path) else list(paths)
    models = Path(models) if models else None
    versions, chosen = model_versions(models), chosen_extractors(only)
    linking = weights_for("linking", models, linker.WEIGHTS)
    if not paths:
        folder.manifest()
    rankings = [scimago] if isinstance(scimago, str | Path) else scimago
    registries = NewRegistries(
        list(map(Path, rankings)), Path(icite) if icite else None, Path(ror) if ror else None
    )
    with folder.building(base_iri) as base, closing(RecordStore(folder.records)) as records:
        registries.keep(folder, records)
        records.decide(decisions)
        plan = _NewPapers(versions, chosen, records)
        for job in run_jobs(paths, plan, models, workers, progress, scheduler) if paths else ():
            _keep(job, records, summary)
        _remove([remove] if isinstance(remove, str) else remove, records, summary)
        records.commit()
        if summary.extracted or summary.known or summary.removed or not paths:
            if on_deriving:
                on_deriving()
            generation = Generation(records, base, linking)
            if not folder.serves(generation.id):
                publish(generation, folder)
            summary.generation, summary.articles = generation.id, len(generation.members)
            about = folder.about()
            summary.supplied, summary.statistics = about.supplied, about.statistics
            summary.stale = sum(
                not member.stored.models.items() <= versions.items()
                for member in generation.members
            )
    summary.seconds = time.monotonic() - started
    return summary


class _NewPapers(Plan):
    """Extracts a paper unless a richer copy has a record, or this one has a current record."""

    def __init__(self, versions: dict[str, str], chosen: tuple[str, ...], records: RecordStore):
        super().__init__(versions)
        self._chosen, self._records = set(chosen), records

    def is_new(self, paper: Input) -> bool:
        copy = self._records.copy(digest(paper.data))
        return copy is None or self._wanted(copy) is not None

    def versions_for(self, document: Document) -> dict[str, str] | None:
        return self._wanted(Copy.of(document))

    def _wanted(self, copy: Copy) -> dict[str, str] | None:
        best = next(iter(self._records.stored_like(copy)), None)
        had = best.models if best else {}
        current = all(had.get(name) == self.versions[name] for name in self._chosen)
        if best and (best.rank > copy.rank or (best.rank == copy.rank and current)):
            return None
        # What an earlier build extracted is not lost when a later one asks for less.
        return {name: v for name, v in self.versions.items() if name in self._chosen or name in had}


def _keep(job: Job, records: RecordStore, summary: BuildSummary) -> None:
    if isinstance(job.result, Skipped):
        summary.skipped.append(job.result)
        return
    record = job.result if isinstance(job.result, Record) else None
    if job.result is not None:
        records.add(digest(job.paper.data), job.paper.source, Copy.of(job.result), record)
    summary.extracted += record is not None
    summary.known += record is None


def _remove(names: Collection[str], records: RecordStore, summary: BuildSummary) -> None:
    if not names:
        return
    papers = records.papers()
    by_name = {name: n for n, p in enumerate(papers) for name in (*p.identifiers, *p.inputs)}
    removed = set()
    for name in names:
        meanings = [*_as_identifiers(name), *records.keys_from(name)]
        found = {by_name[meaning] for meaning in meanings if meaning in by_name}
        if not found:
            summary.not_found.append(name)
        removed |= found
    records.remove(key for n in removed for key in papers[n].inputs)
    summary.removed = len(removed)


def _as_identifiers(name: str) -> list[str]:
    """A bare number is a PMID: a PMCID has its prefix."""
    name = name.strip()
    pmcid = identifiers.pmcid(name)[0] if name.upper().startswith("PMC") else None
    in_iri = unquote(name.partition("article/")[2])
    return [
        f"doi/{identifiers.doi(name)}",
        f"pmid/{identifiers.pmid(name)}",
        f"pmcid/{pmcid}",
        in_iri,
    ]
