import pytest
import urllib3
from scholarkg.benchmarks import virtuoso as peer
from scholarkg.errors import ScholarKGError

pytestmark = pytest.mark.skipif(not peer.installed(), reason="needs virtuoso-opensource-7-bin")


def rows(url, sparql):
    accept = {"Accept": "application/sparql-results+json"}
    found = urllib3.request("GET", url, fields={"query": sparql}, headers=accept, retries=False)
    return found.json()["results"]["bindings"]


def test_it_holds_the_graph_without_its_totals_and_stops(sample_graph, select, monkeypatch):
    monkeypatch.setattr(peer, "_PART_BYTES", 100_000)
    ours = select(sample_graph, 'SELECT ?s { ?s ?p ?o FILTER(!CONTAINS(STR(?s), "/total/")) }')
    with peer.virtuoso(sample_graph) as url:
        theirs = [(row["s"]["value"],) for row in rows(url, "SELECT ?s { ?s ?p ?o }")]
    assert sorted(theirs) == sorted(ours)
    with pytest.raises(urllib3.exceptions.NewConnectionError):
        rows(url, "ASK {}")


def test_a_file_that_does_not_load_is_named(tmp_path):
    (tmp_path / "it's good.ttl").write_text("<urn:a> <urn:b> 1 .")
    (tmp_path / "bad.nt").write_text("<urn:a> <urn:b> ) ) <urn:c> {")
    with (
        pytest.raises(ScholarKGError, match=r"cannot load .*bad\.nt: .*syntax error"),
        peer.virtuoso_with(tmp_path.iterdir()),
    ):
        pass
