"""Training of the last word on each name, on papers that the tagger has not learned from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from ..spans import Layer
from .corpora import UNSURE, Paper
from .evidence import evidence
from .names import Proposer


class Case(NamedTuple):
    features: list[float]
    right: bool
    weight: float


def cases(propose: Proposer, paper: Paper, ours: bool) -> Iterator[Case]:
    """Under other guidelines than ours, a name is right wherever its boundaries fall."""
    truth, exact = Layer(paper.annotations), {(name.start, name.end) for name in paper.names()}
    proposed = evidence(paper.text, propose(paper.text, paper.sentences()), propose.lexicon)
    repeats = Counter(name.of(paper.text) for name, _ in proposed)
    for name, features in proposed:
        labels = {span.label for span in truth.overlapping(name)}
        if UNSURE not in labels:
            right = (name.start, name.end) in exact if ours else name.label in labels
            # A name that one paper repeats is not that many separate lessons.
            yield Case(features, right, repeats[name.of(paper.text)] ** -0.7)


def fit_judge(examples: Iterable[Case]) -> NDArray[np.float64]:
    """The weights of a logistic regression."""
    features, right, weights = zip(*examples, strict=True)
    if len(set(right)) == 1:  # with no mistake to learn from, the tagger's own score stands
        return np.array([number == 1 for number in range(len(features[0]))], dtype=np.float64)
    model = LogisticRegression(C=0.3, fit_intercept=False, max_iter=2000)
    coefficients: NDArray[np.float64] = model.fit(features, right, weights).coef_[0]
    return coefficients
