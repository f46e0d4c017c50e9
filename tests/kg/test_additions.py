"""A graph that grew by small additions equals one that was derived anew."""

import shutil

import pytest
import scholarkg
from pyoxigraph import DefaultGraph, RdfFormat, Store, parse
from scholarkg.benchmarks.generated import write_records, write_registries
from scholarkg.kg import deriving
from scholarkg.kg.decisions import Decision
from scholarkg.kg.folder import GraphFolder

ARTICLES = 60


def content(graph):
    store = Store.read_only(str(GraphFolder(graph).store()))
    text = store.dump(format=RdfFormat.N_TRIPLES, from_graph=DefaultGraph())
    assert GraphFolder(graph).about().triples == len(list(parse(text, RdfFormat.N_TRIPLES)))
    return {line for line in text.splitlines() if b"generatedAtTime" not in line}


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    graph = tmp_path_factory.mktemp("first")
    write_records(graph, range(ARTICLES))
    scholarkg.build(
        [], graph, **write_registries(tmp_path_factory.mktemp("files"), ARTICLES + 5, 0)
    )
    return graph


@pytest.fixture
def graph(first, tmp_path):
    return shutil.copytree(first, tmp_path / "graph")


@pytest.fixture
def copies(monkeypatch):
    """Counts the builds that start from a copy of the last store."""
    calls, copy_store = [], deriving.copy_store
    monkeypatch.setattr(deriving, "copy_store", lambda *a: calls.append(copy_store(*a)))
    return calls


def test_additions_and_a_merge_change_a_copy_into_the_same_graph(graph, copies):
    before, last = content(graph), GraphFolder(graph).store()
    write_records(graph, range(ARTICLES, ARTICLES + 3))
    scholarkg.build([], graph)
    assert len(Store.read_only(str(last))) == len(before) + 1
    write_records(graph, range(ARTICLES + 3, ARTICLES + 5))
    grown = scholarkg.build([], graph, decisions=[Decision("merge", "software", "R", "SPSS")])
    after = content(graph)
    assert len(copies) == 2
    assert before - after

    shutil.rmtree(graph / "generations")
    assert scholarkg.build([], graph).generation == grown.generation
    assert content(graph) == after


def test_a_removal_or_a_rejection_derives_the_graph_anew(graph, copies):
    gone = scholarkg.query(graph, "list-articles").rows[0][0]
    scholarkg.build([], graph, remove=[gone])
    scholarkg.build([], graph, decisions=[Decision("reject", "software", "SPSS")])
    assert copies == []
    assert not [line for line in content(graph) if gone.encode() + b"/" in line]
