"""Which software is used together, and which parties are thanked together."""

from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import cast

import networkx as nx
import numpy as np

from ..errors import ScholarKGError
from .betweenness import betweenness
from .folder import GraphFolder
from .tables import opened

KINDS = {"software": "software_pairs", "acknowledgements": "party_pairs"}
_SEED = 1
_PATH_STEPS = 15_000_000
"""Betweenness visits each edge once for each source, and takes as many sources as fit in this."""
_FEWEST_SOURCES = 64


def network(graph: str | Path, kind: str = "software") -> "nx.Graph[str]":
    """The pairs that share at least two articles, with communities and centralities.

    Nodes are IRIs. An edge's `weight` is the cosine similarity of the two sets of articles, so
    that a pair is not close merely because both are popular. The same generation always gives
    the same network. Raises ScholarKGError if there is no graph, or no such kind.
    """
    if kind not in KINDS:
        raise ScholarKGError(f"there is no network {kind!r}: try {', '.join(KINDS)}")
    folder, pairs = GraphFolder(graph), KINDS[kind]
    about = folder.about()
    with opened(folder.current().with_name(about.id)) as tables:
        nodes = tables.execute(
            f"SELECT entity, label, articles FROM labels WHERE entity IN "
            f"(SELECT unnest([entity, other]) FROM {pairs}) ORDER BY entity"
        ).fetchall()
        edges = tables.execute(
            f"SELECT entity, other, articles, similarity FROM {pairs} WHERE entity < other "
            "ORDER BY entity, other"
        ).fetchall()
    base = about.base_iri
    result: nx.Graph[str] = nx.Graph(kind=kind, generation=about.id)
    result.add_nodes_from((base + node, {"name": name, "articles": n}) for node, name, n in nodes)
    result.add_edges_from(
        (base + a, base + b, {"articles": n, "weight": weight}) for a, b, n, weight in edges
    )
    measure(result)
    return result


def measure(network: "nx.Graph[str]") -> None:
    """Give each node its community, degree, strength, pagerank and betweenness, by `weight`."""
    names = list(network)
    if not names:
        return
    # The order of a set of strings differs from run to run, and the communities would with it.
    numbered = nx.convert_node_labels_to_integers(cast("nx.Graph[Hashable]", network))
    count = min(len(names), max(_FEWEST_SOURCES, _PATH_STEPS // numbered.number_of_edges()))
    sources = np.random.default_rng(_SEED).permutation(len(names))[:count]
    lengths = nx.to_scipy_sparse_array(numbered, dtype=np.dtype(float))
    lengths.data = 1 / lengths.data
    network.graph["betweenness_sources"] = count
    measures: dict[str, Mapping[int, float]] = {
        "community": _numbered(nx.community.louvain_communities(numbered, seed=_SEED)),
        "degree": dict(numbered.degree),
        "strength": dict(numbered.degree(weight="weight")),
        # The tolerance is multiplied by the number of nodes, so the default is too loose for many.
        "pagerank": nx.pagerank(numbered, tol=1e-12, max_iter=500),
        "betweenness": dict(enumerate(betweenness(lengths, sources).tolist())),
    }
    for name, values in measures.items():
        nx.set_node_attributes(network, {names[n]: value for n, value in values.items()}, name)


def _numbered(communities: Iterable[set[int]]) -> dict[int, int]:
    """From 1, the largest first."""
    ranked = sorted(communities, key=lambda members: (-len(members), min(members)))
    return {node: number for number, members in enumerate(ranked, start=1) for node in members}
