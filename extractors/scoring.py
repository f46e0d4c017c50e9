"""Precision, recall and F1 with a bootstrap interval over papers, for every extractor."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Part = Literal["train", "devel", "test"]
"""Of a corpus. Choices are made on the development part, and the test part is only scored."""
Counts = tuple[int, int, int]
"""For one paper: how many findings were right, how many there were, how many there should be."""


class Score(Struct):
    measure: str
    precision: float
    recall: float
    f1: float
    low: float
    high: float
    """`low` to `high` is the 95% interval of F1."""
    support: int


def compare(found: Iterable[Hashable], truth: Iterable[Hashable]) -> Counts:
    ours, theirs = Counter(found), Counter(truth)
    return (ours & theirs).total(), ours.total(), theirs.total()


def score(measure: str, papers: Iterable[Counts]) -> Score:
    counts = np.array(list(papers), dtype=np.float64).reshape(-1, 3)
    return summarize(measure, counts.sum(0), resamples(len(counts)) @ counts)


def pairwise(measure: str, papers: Sequence[Sequence[tuple[Hashable, Hashable]]]) -> Score:
    """How well things are clustered, given each one's cluster and its true one, paper by paper."""
    draws = np.vstack([np.ones(len(papers)), resamples(len(papers))])
    counts = []
    for side in (slice(2), slice(1), slice(1, 2)):
        sizes: dict[Hashable, NDArray[np.float64]] = {}
        own = np.zeros(len(papers))
        for number, paper in enumerate(papers):
            for label, size in Counter(labels[side] for labels in paper).items():
                sizes[label] = sizes.get(label, 0) + size * draws[:, number]
                own[number] += size * size
        # A paper that is drawn twice counts twice, but makes no pairs with its own copy.
        between = sum(size**2 for size in sizes.values()) - draws**2 @ own
        counts.append((between + draws @ (own - [len(paper) for paper in papers])) / 2)
    totals, *samples = np.stack(counts, axis=1)
    return summarize(measure, totals, np.array(samples))


def resamples(papers: int) -> NDArray[np.int64]:
    """How often each paper is drawn in each of 1,000 seeded bootstrap samples."""
    return np.random.default_rng(0).multinomial(papers, np.full(papers, 1 / papers), size=1000)


def summarize(measure: str, totals: NDArray[np.float64], samples: NDArray[np.float64]) -> Score:
    """The score of the summed counts, with its interval from those of each bootstrap sample."""
    right, found, true = totals.tolist()
    low, high = np.percentile(2 * samples[:, 0] / samples[:, 1:].sum(1).clip(min=1), [2.5, 97.5])
    f1 = 2 * right / max(found + true, 1)
    precision, recall = right / max(found, 1), right / max(true, 1)
    return Score(measure, precision, recall, f1, float(low), float(high), round(true))
