"""The exported triples answer every canned query in other stores as the graph does."""

import gzip
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import urllib3
from pyoxigraph import RdfFormat, Store
from scholarkg.benchmarks import virtuoso
from scholarkg.kg.answers import Table
from scholarkg.kg.asking import bound
from scholarkg.kg.exports import export
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.frames import frame
from scholarkg.kg.querying import Answer, Query, QueryRunner
from scholarkg.queries import by_name, canned_queries

OXIGRAPH = shutil.which("oxigraph", path=Path(sys.executable).parent) or shutil.which("oxigraph")
RESULTS = "application/sparql-results+json"
CANDIDATES = {
    "software": [("top-software", {}), ("plugin-hosts", {}), ("introduced-software", {})],
    "funder": [("most-acknowledged", {"kind": "funder"})],
    "party": [("most-acknowledged", {}), ("most-acknowledged", {"kind": "person"})],
    "artifact": [("top-artifacts", {})],
    "domain": [("articles-by-domain", {})],
    "journal": [("top-journals", {})],
}
"""For each parameter that takes a name, queries whose first cell is one that this graph has."""


@pytest.fixture(scope="module")
def questions(enriched_graph):
    """Each query with its defaults, and with each parameter varied. Gives our own answers too."""
    with QueryRunner(enriched_graph) as runner:

        def first(name, values):
            return Table.of(runner.run(Query(bound(runner, by_name(name), values)))).rows[0][0]

        others = {name: [first(*each) for each in asked] for name, asked in CANDIDATES.items()}
        others["who"] = [
            first("software-users", {"software": others["software"][0], "by": "country"})
        ]
        others |= {"years": ["2015-2019"], "offset": [3], "top": [2]}
        found = {}
        for query in canned_queries().values():
            named = {
                n: others[n][0]
                for n in query.parameters
                if n in ("software", "funder", "party", "artifact", "who")
            }
            variants = [{}, named] + [
                {**named, name: value}
                for name, parameter in query.parameters.items()
                for value in parameter.choices[1:2] or others.get(name, ())
            ]
            for values in variants if query.parameters else [{}]:
                sparql = bound(runner, query, values)
                if sparql not in found:
                    found[sparql] = query, values, runner.run(Query(sparql))
    answered = {query.name for query, _, answer in found.values() if Table.of(answer).rows}
    assert answered == set(canned_queries())
    return found


@contextmanager
def oxigraph(files):
    store = files[0].with_name("store")
    subprocess.run([OXIGRAPH, "load", "-l", store, "-f", *files], check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    arguments = [OXIGRAPH, "serve-read-only", "-l", store, "-b", address]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert "Listening" in server.stderr.readline()
            yield f"http://{address}/query"
        finally:
            server.terminate()


def rows(answer, query):
    table = frame(answer, query.columns).astype(object)
    return table.where(table.notna(), None).to_numpy().tolist()


@pytest.mark.parametrize("name", ["graph.nt.gz", "graph.ttl"])
@pytest.mark.parametrize(
    "peer",
    [
        pytest.param(oxigraph, marks=pytest.mark.skipif(not OXIGRAPH, reason="needs the oxigraph command")),
        pytest.param(virtuoso.virtuoso_with, marks=pytest.mark.skipif(not virtuoso.installed(), reason="needs Debian's virtuoso-opensource-7-bin")),
    ],
)  # fmt: skip
def test_every_canned_query_has_the_same_answer(enriched_graph, questions, tmp_path, peer, name):
    # Virtuoso is slow to compile a query, so the second format takes one variant of each.
    if name.endswith(".ttl"):
        answered = {each[0].name: s for s, each in questions.items() if Table.of(each[2]).rows}
        questions = {sparql: questions[sparql] for sparql in answered.values()}
    different = []
    with peer(export(enriched_graph, name.split(".")[1], tmp_path / name)) as url:
        for sparql, (query, values, ours) in questions.items():
            reply = urllib3.PoolManager().request_encode_body(
                "POST",
                url,
                {"query": sparql},
                {"Accept": RESULTS},
                encode_multipart=False,
                timeout=60,
            )
            # Virtuoso prints a double to six digits.
            expected = [
                [pytest.approx(c, rel=1e-5) if isinstance(c, float) else c for c in row]
                for row in rows(ours, query)
            ]
            if reply.status != 200 or rows(Answer(RESULTS, reply.data), query) != expected:
                different.append((query.name, values))
    assert not different


@pytest.mark.parametrize("name", ["graph.nt", "graph.ttl.gz"])
def test_the_file_holds_exactly_the_graph(sample_graph, tmp_path, name):
    format, folder = name.split(".")[1], GraphFolder(sample_graph)
    data = export(sample_graph, format, tmp_path / name)[0].read_bytes()
    data = gzip.decompress(data) if name.endswith(".gz") else data
    assert folder.about().id.encode() in data.partition(b"\n")[0]
    (loaded := Store()).load(data, RdfFormat.from_extension(format))  # which reads 1.0 as 1
    assert not set(loaded) ^ set(Store.read_only(str(folder.store())))
