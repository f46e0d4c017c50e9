"""Blends three models into the chances of each label and each role."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from ..tagging.runtime import open_model
from .compositions import Compositions
from .contexts import Context
from .ngrams import NgramModel
from .wording import to_pieces

_COMPOSITION_SHARE = 0.15
_ENCODER_SHARE = 0.35
_SURE = 0.75
_MOST_ENCODED = 20
"""The encoder takes most of the time, so it reads only a paper's most doubtful URLs."""


class Classifier:
    def __init__(self, weights: Path) -> None:
        self._ngrams = NgramModel.load(weights / "ngrams.npz")
        self._compositions = Compositions(weights)
        self._encoder = open_model(weights / "encoder.onnx", on_gpu=True)
        self._tokenizer = Tokenizer.from_file(str(weights / "tokenizer.json"))

    def __call__(self, contexts: Sequence[Context]) -> dict[Context, NDArray[np.float32]]:
        """For each context of one paper, a row of chances for the labels and one for the roles."""
        logits = {context: self.quick(context) for context in dict.fromkeys(contexts)}
        sureness = {context: _chances(each).max(1).min() for context, each in logits.items()}
        for context in sorted(sureness, key=sureness.__getitem__)[:_MOST_ENCODED]:
            if sureness[context] < _SURE:
                logits[context] += _ENCODER_SHARE * (self.encoded(context) - logits[context])
        return {context: _chances(each) for context, each in logits.items()}

    def quick(self, context: Context) -> NDArray[np.float32]:
        """The logits of the n-grams and the best composition together."""
        logits = self._ngrams.logits(context)
        composed = self._compositions.logits(context.url)[self._compositions.best]
        logits[0] += _COMPOSITION_SHARE * (composed - logits[0])
        return logits

    def encoded(self, context: Context) -> NDArray[np.float32]:
        """The encoder's logits. It reads one URL at a time, so no other changes its quantizing."""
        logits: NDArray[np.float32]
        (logits,) = self._encoder.run(None, to_pieces(self._tokenizer, context))
        return logits


def _chances(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    raised: NDArray[np.float32] = np.exp(logits - logits.max(1, keepdims=True))
    raised /= raised.sum(1, keepdims=True)
    return raised
