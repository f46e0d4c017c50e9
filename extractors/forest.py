"""A random forest as plain arrays, so that using one needs neither scikit-learn nor a pickle."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Forest(NamedTuple):
    """The nodes of all trees in one row. A leaf is its own child on both sides."""

    roots: NDArray[np.int32]
    feature: NDArray[np.int16]
    threshold: NDArray[np.float32]
    children: NDArray[np.int32]
    chances: NDArray[np.float16]

    @classmethod
    def train(
        cls, rows: Sequence[Sequence[float]], classes: Sequence[int], **options: Any
    ) -> "Forest":
        """Fit scikit-learn's forest with `options`; `classes` count from 0."""
        from sklearn.ensemble import RandomForestClassifier

        fitted = RandomForestClassifier(random_state=0, **options).fit(rows, classes)
        trees = [estimator.tree_ for estimator in fitted.estimators_]
        roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
        children = []
        for root, tree in zip(roots, trees, strict=True):
            both = np.stack([tree.children_left, tree.children_right], axis=1)
            children.append(root + np.where(both < 0, np.arange(len(both))[:, None], both))
        return cls(
            roots.astype(np.int32),
            np.concatenate([tree.feature.clip(min=0) for tree in trees]).astype(np.int16),
            np.concatenate([tree.threshold for tree in trees]).astype(np.float32),
            np.concatenate(children).astype(np.int32),
            np.concatenate([tree.value[:, 0] for tree in trees]).astype(np.float16),
        )

    @classmethod
    def load(cls, path: Path) -> "Forest":
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **self._asdict())

    def predict(self, rows: Sequence[Sequence[float]]) -> NDArray[np.float32]:
        """Each row's probability of each class."""
        values = np.array(rows, dtype=np.float32, ndmin=2)
        nodes = np.tile(self.roots, (len(rows), 1))
        while True:
            tested = np.take_along_axis(values, self.feature[nodes], axis=1) if rows else nodes
            following = self.children[nodes, (tested > self.threshold[nodes]).astype(np.intp)]
            if np.array_equal(following, nodes):
                mean: NDArray[np.float32] = self.chances[nodes].mean(axis=1, dtype=np.float32)
                return mean
            nodes = following
