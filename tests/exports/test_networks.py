import os
import random
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from itertools import combinations
from math import sqrt

import duckdb
import networkx as nx
import pytest
from scholarkg import ScholarKGError
from scholarkg.kg import networks
from scholarkg.kg.client import open
from scholarkg.kg.exports import export
from scholarkg.kg.folder import GraphFolder

MEMBERS = {
    "software": "SELECT ?a ?x { ?a schema:mentions [ skg:software ?x ; skg:mentionType skg:MentionType_Usage ] }",
    "acknowledgements": "SELECT ?a ?x { ?a scholarkg:acknowledgement/scholarkg:party ?x }",
}


@pytest.mark.parametrize("kind", MEMBERS)
def test_edges_are_those_counted_from_the_mentions(enriched_graph, generation, select, kind):
    articles = defaultdict(set)
    for article, node in select(enriched_graph, MEMBERS[kind]):
        articles[node].add(article)
    expected = {
        frozenset((a, b)): {
            "articles": n,
            "weight": pytest.approx(n / sqrt(len(articles[a]) * len(articles[b]))),
        }
        for a, b in combinations(articles, 2)
        if (n := len(articles[a] & articles[b])) >= 2
    }
    with open(enriched_graph) as graph:
        network = graph.network(kind)
    assert expected and {frozenset(pair): edge for pair, edge in network.edges.items()} == expected
    assert network.graph["generation"] == generation
    assert all(node["name"] and node["degree"] for node in network.nodes.values())


def test_two_groups_and_their_broker_are_found():
    network = nx.Graph()
    for group in ("abcde", "vwxy"):
        network.add_edges_from(combinations(group, 2), weight=0.9)
    network.add_weighted_edges_from([("a", "broker", 0.3), ("broker", "v", 0.1)])
    networks.measure(network)
    assert dict(network.nodes("community")) == dict.fromkeys(
        [*"abcde", "broker"], 1
    ) | dict.fromkeys("vwxy", 2)
    broker = network.nodes["broker"]
    assert (broker["degree"], broker["strength"], broker["betweenness"]) == pytest.approx(
        (2, 0.4, 20 / 36)
    )
    assert min(network, key=lambda node: network.nodes[node]["pagerank"]) == "broker"


@pytest.mark.parametrize("seed", range(5))
def test_betweenness_is_that_of_networkx_with_ties_and_separate_parts(seed):
    network, draws = nx.gnm_random_graph(50, 60, seed), random.Random(seed)
    for edge in network.edges.values():
        edge["length"] = draws.choice([1, 2, 4])
        edge["weight"] = 0.3 / edge["length"]
    networks.measure(network)
    assert dict(network.nodes("betweenness")) == pytest.approx(
        nx.betweenness_centrality(network, weight="length")
    )


def test_sampled_betweenness_estimates_the_exact_one(monkeypatch):
    monkeypatch.setattr(networks, "_PATH_STEPS", 1)
    network = nx.barabasi_albert_graph(200, 2, seed=1)
    nx.set_edge_attributes(network, 0.5, "weight")
    networks.measure(network)
    assert network.graph["betweenness_sources"] == 64
    assert dict(network.nodes("betweenness")) == pytest.approx(
        nx.betweenness_centrality(network), abs=0.05
    )


def test_graphml_is_the_same_in_every_run(enriched_graph, tmp_path):
    code = "import sys; from scholarkg.kg.exports import export; export(sys.argv[1], 'graphml', sys.argv[2])"
    for seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        subprocess.run(
            [sys.executable, "-c", code, enriched_graph, tmp_path / seed],
            env=environment,
            check=True,
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_graphml_holds_the_network_whatever_the_names(enriched_graph, generation, manual, tmp_path):
    graph = shutil.copytree(enriched_graph, tmp_path / "graph")
    with duckdb.connect(GraphFolder(graph).current() / "tables.duckdb") as tables:
        tables.execute("UPDATE labels SET label = ? || label", ["\x00\x1b\uffff<&é😀 "])
    file = export(graph, "graphml", tmp_path / "n.graphml", network="acknowledgements")[0]
    read, network = nx.read_graphml(file), networks.network(enriched_graph, "acknowledgements")
    assert read.graph["generation"] == generation
    assert dict(read.edges) == dict(network.edges)
    for iri, node in network.nodes.items():
        name = f"\ufffd\ufffd\ufffd<&é😀 {node['name']}"
        assert read.nodes[iri] == {**node, "name": name, "label": name}
        assert all(f"`{attribute}`" in manual.partition("## Networks")[2] for attribute in node)
    ids = re.findall(r'<key id="(\w+)"', file.read_text("utf-8"))
    assert ids and len(ids) == len(set(ids))

    nx.write_graphml(read, file)
    with pytest.raises(ScholarKGError, match="not an earlier export"):
        export(graph, "graphml", file)


def test_a_graph_with_no_pairs_has_an_empty_network(empty_graph, tmp_path):
    assert not nx.read_graphml(export(empty_graph, "graphml", tmp_path / "n.graphml")[0])
    with pytest.raises(ScholarKGError, match="try software, acknowledgements"):
        export(empty_graph, "graphml", tmp_path / "n.graphml", network="funders")
    with pytest.raises(ScholarKGError, match="only graphml"):
        export(empty_graph, "csv", tmp_path, network="acknowledgements")
