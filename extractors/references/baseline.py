"""The paper's own method, for comparison: logistic regression on the signals of each window."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..spans import Span
from .samples import Sample
from .signals import STEP, signals
from .tokens import runs

MODEL = "signals.npy"


def fit(documents: Sequence[Sample], out: Path) -> None:
    from sklearn.linear_model import LogisticRegression  # evaluating needs no training extra

    rows, listed = [], []
    for document in documents:
        text = document.text
        middles = np.arange(STEP // 2, len(text), STEP)
        labels = np.array([label for label, _ in document.segments])
        rows.append(signals(text)[: len(middles)])
        listed.append(labels[document.segment_at(middles)] == "list")
    model = LogisticRegression(max_iter=500).fit(np.concatenate(rows), np.concatenate(listed))
    np.save(out / MODEL, np.append(model.coef_, model.intercept_))


def chances(text: str, weights: Path) -> NDArray[np.float64]:
    """For each window, how likely its punctuation is that of a reference list."""
    *slopes, intercept = np.load(weights / MODEL)
    return np.asarray(0.5 + np.tanh((signals(text) @ np.array(slopes) + intercept) / 2) / 2)


def locate(text: str, weights: Path) -> list[Span]:
    listed = runs(chances(text, weights) > 0.5)
    return [Span(first * STEP, min(stop * STEP, len(text))) for first, stop in listed]
