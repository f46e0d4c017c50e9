"""Canned queries over HTTP, and the paper's questions against Virtuoso.

Each file in `from_mentions` asks what the canned query of its name does by default, without the
stored counts. It leaves out labels and ratios, which spares the store some work.
"""

import csv
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import urllib3

from ..errors import ScholarKGError
from ..kg.answers import Cell, Table, query
from ..kg.querying import Answer
from ..queries import canned_queries
from .command import served
from .generated.articles import NEWEST_YEAR

QUESTIONS = {
    file.stem: file.read_text("utf-8")
    for file in sorted((Path(__file__).parent / "from_mentions").glob("*.rq"))
}
_SOME_ROWS = {"graph-statistics", "top-software-by-domain", "top-software-by-year"}
"""The questions whose files ask for only some rows of the answer."""
_JSON = "application/sparql-results+json"
_RUNS = 5
_ENOUGH_SECONDS = 1.0


class _Timed(NamedTuple):
    ms: float
    table: Table | None
    """None if the query was stopped at the time limit."""


def querying(graph: str | Path, virtuoso: str, limit: float = 15) -> dict[str, float]:
    """Times on a generated graph; `virtuoso` is the URL of an endpoint with the same triples.

    A question from the mentions is stopped after `limit` seconds. Its figure then says so, and a
    ratio that rests on it is a lower bound.

    Raises ScholarKGError if a query fails, or two answers to one question differ.
    """
    with served(graph, limit) as (ours, _):
        canned = {
            name: _warm(partial(_ask, f"{ours}/queries/{name}.json")) for name in canned_queries()
        }
        newest = max(int(year or 0) for year, _ in query(graph, "articles-by-year").rows)
        texts = {n: t.replace(str(NEWEST_YEAR), str(newest)) for n, t in QUESTIONS.items()}
        # Oxigraph answers a query on one core, so two at a time do not slow each other much.
        with ThreadPoolExecutor(2) as clients:
            asked = clients.map(lambda text: _ask(f"{ours}/sparql", query=text), texts.values())
            unaided = dict(zip(QUESTIONS, asked, strict=True))
    peer = {
        name: _warm(partial(_ask, virtuoso, query=text, timeout=str(int(1000 * limit))))
        for name, text in texts.items()
    }
    slowest = max(canned, key=lambda name: canned[name].ms)
    ratios = {name: peer[name].ms / canned[name].ms for name in QUESTIONS}
    figures = {
        "Canned queries, median ms": median(each.ms for each in canned.values()),
        f"Canned queries, slowest ({slowest}) ms": canned[slowest].ms,
        "The paper's questions, times as fast as Virtuoso, median": median(ratios.values()),
        "The paper's questions, times as fast as Virtuoso, least": min(ratios.values()),
    }
    for name, timed in canned.items():
        if timed.table is None:
            raise ScholarKGError(f"{name} was stopped after {limit:g} seconds")
        figures[f"{name}, ms"] = timed.ms
        if name in QUESTIONS:
            figures[f"{name}, times as fast as Virtuoso"] = ratios[name]
            for store, other in (("Virtuoso", peer[name]), ("our store", unaided[name])):
                stopped = "" if other.table else "stopped after "
                figures[f"{name}, from the mentions on {store}, {stopped}ms"] = other.ms
                if other.table:
                    _compare(name, timed.table, other.table, store)
    return figures


def _warm(ask: Callable[[], _Timed]) -> _Timed:
    """The median of a few runs after the first, or of one if it is slow."""
    if (first := ask()).table is None:
        return first
    times: list[float] = []
    while len(times) < _RUNS and sum(times) < 1000 * _ENOUGH_SECONDS:
        times.append(ask().ms)
    return _Timed(median(times), first.table)


def _ask(url: str, **fields: str) -> _Timed:
    # Virtuoso takes longer to write JSON than to count, so endpoints are asked for CSV.
    accept = "text/csv" if fields else _JSON
    started = time.perf_counter()
    try:
        response = urllib3.request(
            "GET", url, fields=fields, headers={"Accept": accept}, retries=False, timeout=None
        )
    except urllib3.exceptions.HTTPError as error:
        raise ScholarKGError(f"{url} does not answer: {error}") from None
    ms = 1000 * (time.perf_counter() - started)
    # At its time limit, Virtuoso gives what it has so far as a success.
    if response.status == 503 or response.headers.get("X-SQL-State") == "S1TAT":
        return _Timed(ms, None)
    if response.status != 200:
        cause = response.data[:500].decode(errors="replace")
        raise ScholarKGError(f"{url} answered {response.status}: {cause}")
    if accept == _JSON:
        return _Timed(ms, Table.of(Answer(_JSON, response.data)))
    columns, *rows = csv.reader(response.data.decode().splitlines())
    return _Timed(ms, Table(columns, [list(map(_cell, row)) for row in rows]))


def _cell(text: str) -> Cell:
    return float(text) if re.fullmatch(r"\d+(\.\d+)?([eE][+-]?\d+)?", text) else text or None


def _compare(name: str, canned: Table, other: Table, store: str) -> None:
    other = _by_ventile(other) if "peers" in other.columns else other
    places = [canned.columns.index(column) for column in other.columns]
    ours = Counter(tuple(row[place] for place in places) for row in canned.rows)
    theirs = Counter(map(tuple, other.rows))
    if not theirs or not (theirs <= ours if name in _SOME_ROWS else theirs == ours):
        raise ScholarKGError(
            f"{name} differs from the mentions on {store}: {list(ours - theirs)[:3]} "
            f"against {list(theirs - ours)[:3]}"
        )


def _by_ventile(table: Table) -> Table:
    """From rows of a domain, a year and a value, with either its number of peers or its sums."""
    rows: list[list[Any]] = table.rows
    populations = defaultdict(list)
    for domain, year, value, peers, *_ in rows:
        populations[domain, year].append((value, peers or 0))
    ventiles = defaultdict(list)
    for domain, year, value, peers, *sums in rows:
        if peers is None:
            population = populations[domain, year]
            lower = sum(number for other, number in population if other < value)
            ventiles[20 * lower // sum(number for _, number in population) + 1].append(sums)
    summed: list[list[Cell]] = [[n, *map(sum, zip(*s, strict=True))] for n, s in ventiles.items()]
    return Table(["ventile", *table.columns[4:]], summed)
