"""Pairwise accuracy of linking, alone and in a crowd of other names."""

import random
from collections.abc import Hashable, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...extractors.scoring import Score, resamples, summarize
from ...extractors.software import corpora
from .corpora import identities, names_in, recombined
from .linker import WEIGHTS, link
from .names import Names, name_key

DISTRACTORS = 100_000


def evaluate(corpus: Path, weights: Path = WEIGHTS, part: corpora.Part = "test") -> list[Score]:
    papers = corpora.somesci(corpus, part)
    mentions = identities(corpus, papers)
    crowded = names_in(papers)
    add_distractors(crowded, corpus, DISTRACTORS)
    settings = {"alone": names_in(papers), f"among {DISTRACTORS:,} distractors": crowded}
    scores = []
    for setting, names in settings.items():
        entities = link(names, weights)
        found = [[entities[name_key(spelling)] for spelling, _ in paper] for paper in mentions]
        truth = [[identity for _, identity in paper] for paper in mentions]
        both = [list(zip(*paper, strict=True)) for paper in zip(found, truth, strict=True)]
        draws = np.vstack([np.ones(len(papers)), resamples(len(papers))])
        counts = np.stack([_pairs(labels, draws) for labels in (both, found, truth)], axis=1)
        scores.append(summarize(f"Linking, pairs of mentions, {setting}", counts[0], counts[1:]))
    return scores


def add_distractors(names: Names, corpus: Path, count: int) -> None:
    """Add the other corpora's names and recombinations, with Zipf-distributed frequencies."""
    others = [*corpora.softcite(corpus), *corpora.sofair(corpus, "train")]
    real = sorted({name.of(paper.text) for paper in others for name in paper.names()})
    # The names under test are recombined too, so that bridges between them arise.
    parts = [*real, *(" ".join(name.words) for name in names)]
    rng, wanted = random.Random(0), len(names.by_key) + count
    for spelling in real:
        names.add(spelling, articles=1)
    for spelling in islice(recombined(parts, rng), wanted - len(names.by_key)):
        names.add(spelling, articles=int(rng.paretovariate(1.2)))


def _pairs(papers: Sequence[Sequence[Hashable]], draws: NDArray[np.float64]) -> NDArray[np.float64]:
    """How many pairs of mentions share a label, in each weighting of the papers."""
    columns = {label: n for n, label in enumerate({label for p in papers for label in p})}
    counts = np.zeros((len(papers), len(columns)))
    for row, paper in enumerate(papers):
        for label in paper:
            counts[row, columns[label]] += 1
    # A mention makes no pair with itself, nor with its copy in a paper that is drawn twice.
    pairs: NDArray[np.float64] = (((draws @ counts) ** 2).sum(1) - draws**2 @ counts.sum(1)) / 2
    return pairs
