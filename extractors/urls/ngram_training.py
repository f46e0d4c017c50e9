"""Fits the linear model."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from .ngrams import NgramModel, Vocabulary, hashed
from .targets import Targets


def fit_ngrams(targets: Targets) -> NgramModel:
    features = [hashed(context) for context in targets.contexts]
    every = np.concatenate([group for groups in features for group in groups])
    hashes, counts = np.unique(every, return_counts=True)
    rarity = (1 + np.log(len(features) / counts)).astype(np.float32)
    vocabulary = Vocabulary(hashes[counts > 1], rarity[counts > 1])
    columns, values = zip(*map(vocabulary.weigh, features), strict=True)
    rows = csr_matrix(
        (np.concatenate(values), np.concatenate(columns), np.cumsum([0, *map(len, columns)])),
        shape=(len(features), len(vocabulary.hashes)),
    )
    heads = [_fit(rows, answers) for answers in targets.answers.swapaxes(0, 1)]
    return NgramModel(
        vocabulary,
        np.stack([head.coef_.T for head in heads], axis=1).astype(np.float16),
        np.stack([head.intercept_ for head in heads]).astype(np.float32),
    )


def _fit(rows: csr_matrix, answers: NDArray[np.float32]) -> LogisticRegression:
    """An example with two right classes is given once for each."""
    examples, classes = np.nonzero(answers)
    model = LogisticRegression(C=2, max_iter=300)
    return model.fit(rows[examples], classes, sample_weight=answers[examples, classes])
