"""A graph folder of each released format opens, whole. Never write one of these archives again.

Each holds the first four synthetic articles of the sample, made-up SCImago, iCite and ROR files, and
the decision to reject the name Excel.
"""

import tarfile
from pathlib import Path

import pytest
import scholarkg
from scholarkg.kg.folder import FORMAT
from scholarkg.queries import canned_queries
from scholarkg.server import create_app

KEPT = {"articles with a journal rank": 1, "articles with a citation count": 1}


@pytest.fixture(params=range(1, FORMAT + 1))
def graph(request, tmp_path):
    with tarfile.open(Path(__file__).parent / f"{request.param}.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path / "graph"


def counts(opened, name, key, value):
    return opened.run(name).set_index(key)[value].to_dict()


def test_it_answers_with_no_build(graph):
    with scholarkg.open(graph) as opened:
        answering = [name for name in canned_queries() if len(opened.run(name))]
        software = counts(opened, "top-software", "name", "articles")
        assert opened.run("software-sentences", software="S.P.S.S.")["article"].nunique() == 3
        assert counts(opened, "graph-statistics", "measure", "count").items() >= KEPT.items()
    assert len(answering) >= 45
    assert (software["SPSS"], software["Windows"], "Excel" in software) == (3, 2, False)
    assert isinstance(scholarkg.review(graph), list)


def test_it_is_served_and_exported(graph, tmp_path, select):
    client = create_app(graph).test_client()
    assert "SPSS" in client.get("/software/spss", headers={"Accept": "text/html"}).text
    assert "SPSS" in client.get("/suggest?q=sps").text
    (triples,) = scholarkg.export(graph, "nt", tmp_path / "graph.nt")
    lines = [line for line in triples.read_bytes().splitlines() if not line.startswith(b"#")]
    assert [(len(lines),)] == select(graph, "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")
    scholarkg.export(graph, "csv", tmp_path / "tables")
    assert len((tmp_path / "tables" / "articles.csv").read_text("utf-8-sig").splitlines()) == 5


def test_a_build_adds_to_it_and_keeps_records_registries_and_decisions(graph, tmp_path):
    (tmp_path / "new.txt").write_text("Data were analysed with SPSS 20 and Excel 2010.")
    summary = scholarkg.build([tmp_path / "new.txt"], graph)
    assert (summary.extracted, summary.articles) == (1, 5)
    assert summary.statistics.items() >= KEPT.items()
    assert summary.statistics["articles with an institution"] > 0
    with scholarkg.open(graph) as opened:
        software = counts(opened, "top-software", "name", "articles")
    assert (software["SPSS"], "Excel" in software) == (4, False)
