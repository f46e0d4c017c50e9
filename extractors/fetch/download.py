"""Fills a folder with papers. The folder is the only state, so a run can be repeated at will."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from multiprocessing.pool import ThreadPool
from pathlib import Path

from .lists import Identifier, read_list, written_in
from .outcome import FetchError, FetchSummary
from .service import EUROPE_PMC, full_text
from .transport import CONNECTIONS, Transport, TransportError
from .wanted import Wanted, by_identifier, by_search

_BATCH = 32
_GIVE_UP = 12  # failures in a row, after which it is the service that fails and not the papers
_FILE_NAME = re.compile(r"[^:\"]*\.(?:txt|csv|tsv|xlsx?)", re.IGNORECASE)
_ONE_IDENTIFIER = re.compile(r"(?:https?://|10\.|PMC\d|PMID:)\S+", re.IGNORECASE)


def fetch(
    query: str,
    out: Path,
    limit: int | None,
    *,
    service: str = EUROPE_PMC,
    on_progress: Callable[[int, int], None] | None = None,
) -> FetchSummary:
    """Saves open-access full texts in `out`, as PMC123.xml, until `limit` of them are there.

    `query` is a Europe PMC search, or the path of a file of DOIs, PMIDs or PMCIDs. `on_progress`
    is told how many papers are in hand, and how many are expected in the end.

    Raises FetchError. What was saved until then stays, and no file is ever half written.
    """
    if not re.match(r"https?://[^/\[\]]|https?://\[[\da-f:]+\]", service):
        raise FetchError(f"the service's address must start with http:// or https://: {service}")
    if limit is not None and limit < 1:
        raise FetchError("the limit must be at least 1")
    summary = FetchSummary(out)
    try:
        asked, summary.ignored_lines = _identifiers(query.strip())
        out.mkdir(parents=True, exist_ok=True)
        with closing(Transport(service)) as transport:
            wanted = (
                by_identifier(transport, asked) if asked else by_search(transport, query, limit)
            )
            for total in _collect(transport, wanted, summary, limit):
                if on_progress:
                    lost = len(summary.no_full_text) + len(summary.not_found) + len(summary.failed)
                    expected = min(total - lost, limit or total)
                    on_progress(summary.papers, max(expected, summary.papers))
    except OSError as error:
        raise FetchError(f"{error.filename or out}: {error.strerror}") from error
    return summary


def _identifiers(query: str) -> tuple[list[Identifier], list[int]]:
    """None, if the query is a search."""
    if not query:
        raise FetchError("give a search, or a file of DOIs, PMIDs or PMCIDs")
    # Unlike Path's, this test takes a search that is too long for a file name.
    is_file = os.path.exists(query) and not os.path.isdir(query)  # noqa: PTH110, PTH112
    if is_file or _FILE_NAME.fullmatch(query):
        return read_list(Path(query))
    return written_in(query) if _ONE_IDENTIFIER.fullmatch(query) else [], []


def _collect(
    transport: Transport, wanted: Iterator[Wanted], summary: FetchSummary, limit: int | None
) -> Iterator[int]:
    """Enters each paper in the summary, and then yields the number of those asked for."""

    def download(paper: Wanted) -> bytes | Path | TransportError | None:
        if not paper.hit or not paper.hit.accession:
            return None
        if (path := _path(summary, paper.hit.accession)).exists() and path.stat().st_size:
            return path
        try:
            return full_text(transport, paper.hit.accession)
        except TransportError as error:
            return error

    wanted, failures = _each_once(wanted), 0
    # Unlike an executor's, these threads do not hold up an interrupt while they wait to retry.
    with ThreadPool(CONNECTIONS) as pool:
        while batch := list(
            islice(wanted, min(_BATCH, limit - summary.papers) if limit else _BATCH)
        ):
            for (name, hit, total), result in zip(batch, pool.imap(download, batch), strict=True):
                if isinstance(result, TransportError):
                    summary.failed[name] = str(result)
                    if (failures := failures + 1) >= _GIVE_UP:
                        raise FetchError(
                            f"Europe PMC has stopped serving papers ({result}). Run the same"
                            f" command later to go on from the {summary.papers} in {summary.out}."
                        )
                elif hit is None:
                    summary.not_found.append(name)
                elif result is None:
                    summary.no_full_text.append(name)
                elif isinstance(result, Path):
                    summary.present.append(name)
                else:
                    _save(_path(summary, hit.name), result)
                    summary.downloaded.append(name)
                    failures = 0
                yield total


def _each_once(wanted: Iterator[Wanted]) -> Iterator[Wanted]:
    """A list may name one paper in several ways, and pages shift as the index grows."""
    seen: set[str] = set()
    repeats = 0
    for name, hit, total in wanted:
        key = hit.name if hit else name
        if key in seen:
            repeats += 1
        else:
            seen.add(key)
            yield Wanted(name, hit, total - repeats)


def _path(summary: FetchSummary, accession: str) -> Path:
    return summary.out / f"{accession}.xml"


def _save(path: Path, data: bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
