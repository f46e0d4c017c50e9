"""Pairwise accuracy of linking, alone and in a crowd of other names."""

import random
from itertools import islice
from pathlib import Path

from ...extractors.scoring import Score, pairwise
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
        entities = link(names, weights).entities
        labels = [
            [(entities[name_key(s)], identity) for s, identity in paper] for paper in mentions
        ]
        scores.append(pairwise(f"Linking, pairs of mentions, {setting}", labels))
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
