"""How long a user waits for each command, from its start to its exit, and for Python."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from ..kg import client
from .command import run

_RUNS = 5
_ENOUGH_SECONDS = 10


def on_one_paper(paper: Path) -> dict[str, float]:
    """Raises ScholarKGError if a command fails."""

    def build() -> None:
        with TemporaryDirectory() as graph:
            run("build", paper, "--graph", graph)

    return {
        "--help, seconds": _seconds(lambda: run("--help")),
        "extract of one paper, seconds": _seconds(lambda: run("extract", paper)),
        "build of one paper, seconds": _seconds(build),
    }


def on_a_graph(graph: Path) -> dict[str, float]:
    """Raises ScholarKGError if a command fails."""

    def export(form: str) -> None:
        with TemporaryDirectory() as out:
            run("export", "--graph", graph, "--format", form, "--out", Path(out) / form)

    figures = {
        "query, seconds": _seconds(lambda: run("query", "--graph", graph, "top-software")),
        "review, seconds": _seconds(lambda: run("review", "--graph", graph)),
    }
    with client.open(graph) as opened:
        figures["Python's run, ms"] = 1000 * _seconds(lambda: opened.run("top-software"))
    for form in ("parquet", "graphml"):
        figures[f"export as {form}, seconds"] = _seconds(partial(export, form))
    return figures


def _seconds(call: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < _RUNS and sum(times) < _ENOUGH_SECONDS:
        started = time.perf_counter()
        call()
        times.append(time.perf_counter() - started)
    return median(times)
