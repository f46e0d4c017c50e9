"""The server: its pages, small look-ups against Virtuoso, and a soak with runaway queries."""

import random
import re
import shutil
import subprocess
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlencode, urlsplit

import urllib3
from pyoxigraph import QueryResultsFormat, Store, parse_query_results

from ..errors import ScholarKGError
from ..kg import lookup
from ..kg.folder import GraphFolder
from ..kg.querying import TIMEOUT_SECONDS
from ..ontology import RDF, RDFS, SCHEMA
from ..queries import canned_queries
from .command import resident_bytes, served

CLIENTS = 32
_KINDS = "software funder organization person author artifact journal domain country article"
_JSON = {"Accept": QueryResultsFormat.JSON.media_type}
_RUNAWAYS = (
    "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }",
    "SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i } ORDER BY ?c ?f",
    "SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }",
)
_WRK_SCRIPT = """
local requests, last = {}, 0
function init(files)
  for target in io.lines(files[1]) do requests[#requests + 1] = wrk.format(nil, target) end
end
function request()
  last = last % #requests + 1
  return requests[last]
end
"""
Rows = list[list[str]]


def pages(graph: str | Path, requests: int = 100) -> dict[str, float]:
    """The 95th percentile of each kind of page. Raises ScholarKGError if one is not answered."""
    found = {kind: _entities(graph, kind, requests) for kind in _KINDS.split()}
    names = [hit.label for hits in found.values() for hit in hits]
    typed = [
        urlencode({"q": name[: 1 + n % 8]})
        for n, name in enumerate(random.Random(0).choices(names, k=requests))
    ]
    paths = {
        "Home page": ["/"],
        "Gallery, editor and vocabulary": ["/queries/", "/editor", "/vocab/"],
        "Canned queries' pages": [f"/queries/{name}" for name in canned_queries()],
        "Most-mentioned software's page": [f"/{hit.path}" for hit in found["software"][:1]],
        **{f"{kind.title()} pages": [f"/{h.path}" for h in hits] for kind, hits in found.items()},
        "Search results": [f"/search?{each}" for each in typed],
        "Search suggestions": [f"/suggest?{each}" for each in typed],
    }
    figures = {}
    with served(graph) as (address, _), urllib3.PoolManager() as http:
        for title, targets in paths.items():
            times = []
            for path in islice(cycle(targets), max(requests, len(targets))):
                started = time.perf_counter()
                status = http.request("GET", address + path, headers={"Accept": "text/html"}).status
                times.append(1000 * (time.perf_counter() - started))
                if status != 200:
                    raise ScholarKGError(f"{path} was answered with status {status}")
            if times:
                figures[f"{title}, p95 ms"] = quantiles(times, n=20, method="inclusive")[-1]
    return figures


def against_virtuoso(graph: str | Path, virtuoso: str, seconds: int = 10) -> dict[str, float]:
    """Look-ups a second here and at the endpoint `virtuoso`: the median of three turns each.

    Raises ScholarKGError if wrk is not installed, or the two do not give the same answers.
    """
    if not shutil.which("wrk"):
        raise ScholarKGError("this needs the load generator wrk")
    expected = _lookups(graph)
    with served(graph) as (address, _), urllib3.PoolManager() as http:
        rates: dict[str, list[float]] = {f"{address}/sparql": [], virtuoso: []}
        for url in rates:
            for sparql, rows in expected.items():
                response = http.request("GET", url, fields={"query": sparql}, headers=_JSON)
                if response.status != 200 or _rows(response.data) != rows:
                    raise ScholarKGError(f"{url} gives a wrong answer to {sparql}")
        for url in [*rates] * 3:
            rates[url].append(_rate(url, list(expected), seconds))
    ours, theirs = map(median, rates.values())
    return {
        "Small look-ups a second": ours,
        "Small look-ups a second, Virtuoso": theirs,
        "Small look-ups, times Virtuoso's rate": ours / theirs,
    }


def soak(
    graph: str | Path, seconds: float = 300, timeout: float = TIMEOUT_SECONDS
) -> dict[str, float]:
    """32 clients that never pause; one request in twenty is a runaway query.

    Memory is that of all the server's processes, each time after a round of look-ups alone.
    """
    lookups = list(_lookups(graph).items())
    counts = Counter(dict.fromkeys(("crashes", "wrong answers", "look-ups refused"), 0))
    with (
        served(graph, timeout) as (address, server),
        urllib3.PoolManager(maxsize=CLIENTS, retries=False, timeout=2 * timeout + 60) as http,
        ThreadPoolExecutor(CLIENTS) as clients,
    ):

        def outcome(query: tuple[str, Rows | None]) -> str:
            sparql, rows = query
            try:
                response = http.request("GET", f"{address}/sparql", fields={"query": sparql})
            except urllib3.exceptions.HTTPError:
                return "crashes"
            if response.status == 503 and rows is not None:
                return "look-ups refused"
            if response.status == 503:
                return f"runaways {'refused' if 'Retry-After' in response.headers else 'stopped'}"
            if response.status != 200:
                return "crashes"
            return "right answers" if _rows(response.data) == rows else "wrong answers"

        def settled_memory() -> float:
            counts.update(clients.map(outcome, lookups * 3))
            return resident_bytes(server) / 1e6

        def client(seed: int) -> Counter[str]:
            draw, seen = random.Random(seed), Counter[str]()
            while time.monotonic() < end:
                runaway = draw.random() < 1 / 20
                query = (draw.choice(_RUNAWAYS), None) if runaway else draw.choice(lookups)
                seen[outcome(query)] += 1
            return seen

        before = settled_memory()
        end = time.monotonic() + seconds
        for seen in clients.map(client, range(CLIENTS)):
            counts.update(seen)
        after = settled_memory()
    return {
        **{f"Soak, {name}": float(count) for name, count in sorted(counts.items())},
        "Soak, MB at the start": before,
        "Soak, MB at the end": after,
    }


def _entities(graph: str | Path, kind: str, count: int) -> list[lookup.Hit]:
    """The most mentioned tenth of `count` come first, as they cost most; the rest are drawn."""
    names = GraphFolder(graph).current() / lookup.FILE
    hits, top = lookup.search(names, "", kind=kind, limit=100_000), 1 + count // 10
    rest = hits[top:]
    return (hits[:top] + random.Random(0).sample(rest, min(count, len(rest))))[:count]


def _lookups(graph: str | Path) -> dict[str, Rows]:
    """Small queries about up to 1,000 nodes, with their answers straight from the store."""
    folder = GraphFolder(graph)
    base, store = folder.manifest().base_iri, Store.read_only(str(folder.store()))
    patterns = {
        "software": f"{RDFS.label} ?name ; {RDF.type} ?type",
        "article": f"{SCHEMA.name} ?name ; {RDF.type} ?type",
    }
    queries = [
        f"SELECT ?name ?type WHERE {{ <{base}{hit.path}> {pattern} }}"
        for kind, pattern in patterns.items()
        for hit in _entities(graph, kind, 500)
    ]
    return {
        sparql: _rows(store.query(sparql).serialize(format=QueryResultsFormat.JSON))  # type: ignore[arg-type]
        for sparql in queries
    }


def _rows(answer: bytes) -> Rows:
    solutions = parse_query_results(answer, QueryResultsFormat.JSON)
    return sorted([str(term) for term in solution] for solution in solutions)  # type: ignore[union-attr]


def _rate(url: str, queries: Sequence[str], seconds: int) -> float:
    """A client in Python would take more of the cores than the server."""
    with TemporaryDirectory() as scratch:
        script, targets = Path(scratch, "script.lua"), Path(scratch, "targets")
        script.write_text(_WRK_SCRIPT)
        path = urlsplit(url).path
        targets.write_text("".join(f"{path}?{urlencode({'query': each})}\n" for each in queries))
        command = ["wrk", "-t1", "-c8", f"-d{seconds}s", "-H", f"Accept: {_JSON['Accept']}"]
        command += ["-s", str(script), url, "--", str(targets)]
        report = subprocess.run(command, capture_output=True, text=True).stdout
    rate = re.search(r"Requests/sec:\s+([\d.]+)", report)
    if not rate or "Non-2xx" in report:
        raise ScholarKGError(f"{url} failed under load: {report}")
    return float(rate[1])
