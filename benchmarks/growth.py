"""How the time, memory and disk that a graph takes grow with the corpus."""

import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import psutil

from ..errors import ScholarKGError
from ..extractors.readers.sources import find_files
from ..kg.folder import GraphFolder
from .command import SCHOLARKG, resident_bytes
from .generated import build_generated, write_records, write_registries
from .generated.shape import triples_an_article

ADDED = 100
_SAMPLING_SECONDS = 0.1


def growth(
    sizes: Sequence[int], papers: Sequence[Path] = (), keep: Path | None = None
) -> dict[str, float]:
    """Derive a generated, enriched graph of each size, then add to the largest.

    It gets the first `ADDED` files of `papers`, or else as many generated records. It is left at
    `keep`, if that is given; the others are made in the folder for temporary files.

    Raises ScholarKGError if `keep` exists, there is no size or one below 1, or a build fails.
    """
    if min(sizes, default=0) < 1:
        raise ScholarKGError("the benchmark needs sizes of at least one article")
    if keep and keep.exists():
        raise ScholarKGError(f"{keep} exists, and was left as it is: name a new folder")
    files = [file for file in find_files(papers) if isinstance(file, Path)][:ADDED]
    if papers and not files:
        raise ScholarKGError(f"there is no paper in {', '.join(map(str, papers))}")
    figures: dict[str, float] = {}
    for size in sorted(set(sizes)):
        with TemporaryDirectory() as scratch:
            graph = keep if keep and size == max(sizes) else Path(scratch) / "graph"
            figures |= _deriving(graph, size, Path(scratch))
            if size == max(sizes):
                figures |= _adding(graph, size, files)
    return figures


def likeness(real: Path, articles: int = 1_000) -> dict[str, float]:
    """For each kind of node, a generated article's triples over those in the graph folder `real`.

    Raises ScholarKGError if that holds no graph.
    """
    theirs = triples_an_article(real)
    with TemporaryDirectory() as scratch:
        build_generated(scratch, articles)
        ours = triples_an_article(scratch)
    return {f"Generated over real triples, {kind}": ours[kind] / theirs[kind] for kind in theirs}


def _deriving(graph: Path, size: int, scratch: Path) -> dict[str, float]:
    write_records(graph, range(size))
    files = write_registries(scratch, size + ADDED)
    scimago = [f"--scimago={file}" for file in files["scimago"]]
    seconds, peak = _build(graph, *scimago, f"--icite={files['icite']}", f"--ror={files['ror']}")
    folder, name = GraphFolder(graph), f"{size:,} articles"
    derived = sum(file.stat().st_size for file in folder.current().rglob("*") if file.is_file())
    return {
        f"Deriving {name}, seconds": seconds,
        f"Deriving {name}, ms an article": 1000 * seconds / size,
        f"Deriving {name}, GB": peak / 1e9,
        f"{name}, triples an article": folder.about().triples / size,
        f"{name}, articles to a software": size / folder.about().statistics["software"],
        f"{name}, bytes of a generation an article": derived / size,
        # A real record also holds the paper's text.
        f"{name}, bytes of a generated record": folder.records.stat().st_size / size,
    }


def _adding(graph: Path, size: int, files: list[Path]) -> dict[str, float]:
    if not files:
        write_records(graph, range(size, size + ADDED))
    seconds, peak = _build(graph, *files)
    added = GraphFolder(graph).about().articles - size
    name = f"Adding {added} {'real papers' if files else 'generated records'} to {size:,}"
    return {f"{name}, seconds": seconds, f"{name}, GB": peak / 1e9}


def _build(graph: Path, *arguments: str | Path) -> tuple[float, int]:
    """The command's seconds, and the most bytes that it and its workers held at one time."""
    started, peak = time.perf_counter(), 0
    command = [*SCHOLARKG, "build", f"--graph={graph}", *arguments]
    with TemporaryFile() as said, subprocess.Popen(command, stderr=said) as build:
        root = psutil.Process(build.pid)
        while build.poll() is None:
            peak = max(peak, resident_bytes(root))
            with suppress(subprocess.TimeoutExpired):
                build.wait(_SAMPLING_SECONDS)
        if build.returncode:
            said.seek(0)
            cause = said.read().decode(errors="replace")[-500:]
            raise ScholarKGError(f"building {graph} ended with {build.returncode}: {cause}")
    return time.perf_counter() - started, peak
