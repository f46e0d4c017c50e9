"""The benchmarks of growth and querying, at a size at which only their working is tested."""

import pytest
from scholarkg.benchmarks import querying, virtuoso
from scholarkg.benchmarks.growth import growth
from scholarkg.errors import ScholarKGError
from scholarkg.kg.folder import GraphFolder


@pytest.fixture(scope="module")
def grown(sample, tmp_path_factory):
    graph = tmp_path_factory.mktemp("grown") / "graph"
    return graph, growth([120], sorted(sample.glob("*.xml"))[:2], keep=graph)


def test_growth_keeps_the_graph_with_what_it_added(grown):
    graph, figures = grown
    assert GraphFolder(graph).about().articles == 122
    assert "Adding 2 real papers to 120, seconds" in figures
    assert figures["Deriving 120 articles, GB"] > 0.05
    with pytest.raises(ScholarKGError, match="exists"):
        growth([20], keep=graph)


@pytest.mark.skipif(not virtuoso.installed(), reason="needs virtuoso-opensource-7-bin")
def test_both_stores_give_the_canned_numbers_from_the_mentions(grown, monkeypatch):
    graph, _ = grown
    monkeypatch.setattr(querying, "_RUNS", 1)
    with virtuoso.virtuoso(graph) as url:
        figures = querying.querying(graph, url, limit=60)
        for name in querying.QUESTIONS:
            assert f"{name}, from the mentions on Virtuoso, ms" in figures
            assert f"{name}, from the mentions on our store, ms" in figures
        wrong = querying.QUESTIONS["top-software"].replace("DISTINCT ", "")
        monkeypatch.setattr(querying, "QUESTIONS", {"top-software": wrong})
        with pytest.raises(ScholarKGError, match="top-software differs"):
            querying.querying(graph, url)
