"""The one small network behind every step, and its export. Only training imports this."""

import io
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from msgspec import Struct
from torch import nn

from .runtime import UNKNOWN, Vocabulary


class Size(Struct, frozen=True):
    vocabulary: int
    embedding: int
    convolution: int
    memory: int
    pooled: bool = True
    """Whether a piece has several tokens."""


class Network(nn.Module):  # type: ignore[misc]
    """A convolution reads the tokens, and a bidirectional LSTM the sequence of pieces."""

    def __init__(self, size: Size, features: int, measures: int, tags: int) -> None:
        super().__init__()
        self.pooled = size.pooled
        self.embedding = nn.Parameter(0.1 * torch.randn(features, size.embedding))
        self.convolution = nn.Conv1d(size.embedding, size.convolution, 5, padding=2)
        width = 3 * size.convolution if size.pooled else size.convolution + size.embedding
        self.mix = nn.Linear(width + measures, size.memory)
        self.memory = nn.LSTM(size.memory, size.memory, batch_first=True, bidirectional=True)
        self.output = nn.Linear(3 * size.memory, tags)
        self.dropout = nn.Dropout(0.15)

    def forward(self, ids: Any, bounds: Any, measures: Any) -> Any:
        """Log probabilities; `ids` holds the tokens of the whole batch, and `bounds` indexes it."""
        if self.training:
            embedded = nn.functional.embedding_bag(ids, self.embedding, mode="sum")
        else:  # a bag would export as a slow loop
            embedded = self.embedding[ids.long()].float().sum(1)
        read = self.convolution(embedded.t()[None])[0].t().relu()
        firsts, stops = bounds[:, :-1], bounds[:, 1:]
        pick = nn.functional.embedding
        if self.pooled:
            totals = pick(bounds, nn.functional.pad(read.t().cumsum(1), (1, 0)).t())
            means = (totals[:, 1:] - totals[:, :-1]) / (stops - firsts).clamp(min=1)[..., None]
            parts = [pick(firsts, read), pick(stops - 1, read), means]
        else:
            parts = [pick(firsts, read), pick(firsts, embedded)]
        mixed = self.dropout(self.mix(torch.cat([*parts, measures], 2)).relu())
        return self.output(torch.cat([self.memory(mixed)[0], mixed], 2)).log_softmax(2)

    def export(self, vocabulary: Vocabulary, inputs: tuple[Any, Any, Any], path: Path) -> None:
        """Writes ONNX that carries its vocabulary, with the embeddings at half precision."""
        self.eval()
        self.embedding = nn.Parameter(self.embedding.detach().half())
        axes = {"ids": {0: "tokens"}, "bounds": {1: "bounds"}, "measures": {1: "pieces"}}
        file = io.BytesIO()
        with warnings.catch_warnings(action="ignore"):  # of batch sizes, which stay at one
            torch.onnx.export(
                self, inputs, file, input_names=list(axes), dynamic_axes=axes, dynamo=False
            )
        model = onnx.load_from_string(file.getvalue())
        onnx.helper.set_model_props(model, {"vocabulary": " ".join(vocabulary.known)})
        onnx.save(model, path)


def forget(ids: np.ndarray, share: float, random: np.random.Generator) -> None:
    """Hides some words, and of those some starts and ends, as unseen words will be hidden."""
    chance = random.random(len(ids))
    ids[chance < share, 0] = UNKNOWN
    ids[chance < share / 2, 2:4] = UNKNOWN
