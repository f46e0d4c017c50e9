"""The corpora's examples as what every model learns from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .contexts import Context, Contexts
from .corpora import Example, meant
from .findings import LABELS, ROLES
from .locating import locate


class Targets(NamedTuple):
    contexts: list[Context]
    papers: list[str]
    answers: NDArray[np.float32]
    """By example, head (label, role) and class: how much it counts for that class."""
    kinds: list[str | None]


def to_targets(examples: Iterable[Example]) -> Targets:
    """Contexts come from the extractor's own code, so the models learn from its mistakes too."""
    found = []
    for example in examples:
        urls = locate(example.document)
        if url := meant(example, urls):
            found.append((example, Contexts(example.document, urls)(url).context))
    answers = np.array(
        [[_shares(each.labels, LABELS), _shares(each.roles, ROLES)] for each, _ in found],
        dtype=np.float32,
    )
    # The measure is a mean over classes, so each class gets the same weight in all.
    answers /= answers.mean(0) * len(LABELS)
    return Targets(
        [context for _, context in found],
        [each.paper for each, _ in found],
        answers,
        [each.kind for each, _ in found],
    )


def _shares(right: Sequence[str], classes: Sequence[str]) -> list[float]:
    return [(name in right) / len(right) for name in classes]
