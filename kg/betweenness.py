"""Brandes's betweenness on arrays, as networkx's own is too slow for a large network."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra


def betweenness(lengths: csr_array, sources: NDArray[np.int64]) -> NDArray[np.float64]:
    """For each node, its share of the shortest paths from `sources` to all other nodes.

    `lengths` is symmetric. With every node as a source, this is networkx's normalized value.
    """
    size, edges = lengths.shape[0], lengths.tocoo()
    total, possible = np.zeros(size), np.full(size, len(sources))
    for source in sources:
        distance = dijkstra(lengths, indices=source)
        near, far = distance[edges.row], distance[edges.col]
        # Paths of one length are tied, in whichever order rounding saw their edges.
        shortest = np.isfinite(near) & (near + edges.data <= far * (1 + 1e-12))
        before, after = edges.row[shortest], edges.col[shortest]
        paths = _spread(np.eye(1, size, source)[0], before, after)
        share = np.divide(1, paths, out=np.zeros(size), where=paths > 0)
        through = paths * (_spread(share, after, before) - share)
        through[source] = 0
        total += through
        possible[source] -= 1
    total /= np.maximum(possible * (size - 2), 1)
    return total


def _spread(
    start: NDArray[np.float64], tails: NDArray[np.int32], heads: NDArray[np.int32]
) -> NDArray[np.float64]:
    """Each node's `start` plus that of every path that leads to it, along edges with no cycle."""
    total, front = start.copy(), start
    while (front := np.bincount(heads, front[tails], len(start)).astype(float)).any():
        total += front
    return total
