"""A network with one hidden layer as plain arrays, which answers yes or no."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Rows = Sequence[Sequence[float]]
_SEEDS = 4
_WIDTH = 48
_EPOCHS = 12


class Perceptron(NamedTuple):
    hidden: NDArray[np.float32]
    hidden_bias: NDArray[np.float32]
    output: NDArray[np.float32]
    output_bias: NDArray[np.float32]

    @classmethod
    def train(cls, rows: Rows, classes: Sequence[int]) -> "Perceptron":
        """The mean of a few small networks, which is one wide network that seeds sway less."""
        from sklearn.exceptions import ConvergenceWarning
        from sklearn.neural_network import MLPClassifier

        values = _damped(rows)
        mean, spread = values.mean(0), values.std(0).clip(min=1e-3)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # it is stopped early on purpose
            networks = [
                MLPClassifier((_WIDTH,), alpha=0.01, max_iter=_EPOCHS, random_state=seed).fit(
                    (values - mean) / spread, classes
                )
                for seed in range(_SEEDS)
            ]
        hidden = np.hstack([each.coefs_[0] for each in networks]) / spread[:, None]
        return cls(
            hidden,
            np.hstack([each.intercepts_[0] for each in networks]) - mean @ hidden,
            np.hstack([each.coefs_[1][:, 0] for each in networks]) / _SEEDS,
            np.mean([each.intercepts_[1] for each in networks], axis=0),
        )

    @classmethod
    def load(cls, path: Path) -> "Perceptron":
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **self._asdict())

    def predict(self, rows: Rows) -> NDArray[np.float32]:
        """Each row's probability of yes."""
        states = np.maximum(_damped(rows) @ self.hidden + self.hidden_bias, 0)
        logits = states @ self.output + self.output_bias
        chances: NDArray[np.float32] = (1 + np.tanh(logits / 2)) / 2
        return chances


def _damped(rows: Rows) -> NDArray[np.float32]:
    """Counts have no bound, and a huge one must not outweigh all else."""
    damped: NDArray[np.float32] = np.arcsinh(np.array(rows, dtype=np.float32))
    return damped
