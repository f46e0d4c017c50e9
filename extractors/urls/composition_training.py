"""Learns a vector for each URL element from its contexts, and a classifier for each composition."""

from collections import Counter
from pathlib import Path

import msgspec
import numpy as np
import torch
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import f1_score
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ..tagging.export import export_network
from .compositions import COMPOSITIONS, Elements, to_inputs
from .ngrams import stems
from .targets import Targets
from .wording import elements

_WIDTH = 64
_STATE = 50
_FEWEST_PAPERS = 3
_EPOCHS = 20
_PADDING = -1


class Composer(nn.Module):
    """Every composition of the same fixed vectors, each under its own logistic regression."""

    vectors: Tensor
    entropy: Tensor

    def __init__(self, vectors: Tensor, entropy: Tensor) -> None:
        super().__init__()
        self.register_buffer("vectors", vectors)
        self.register_buffer("entropy", entropy)
        self.gru = nn.GRU(_WIDTH, _STATE, batch_first=True)
        self.dropout = nn.Dropout(0.2)
        self.heads = nn.ModuleList(
            nn.Linear(_STATE if name == "GRU" else _WIDTH, 3) for name in COMPOSITIONS
        )

    def logits(self, rows: Tensor, is_domain: Tensor) -> Tensor:
        """By URL, composition and label."""
        real = (rows != _PADDING).float()
        vectors = self.vectors[rows.clamp(min=0)]
        weights = [real, real * self.entropy[rows.clamp(min=0)], real * (is_domain == 0)]
        sums = [(vectors * each.unsqueeze(2)).sum(1) for each in weights]
        means = [
            s / w.sum(1, keepdim=True).clamp(min=0.1) for s, w in zip(sums, weights, strict=True)
        ]
        largest = (vectors - 1e4 * (1 - real.unsqueeze(2))).amax(1)
        is_last = real.cumsum(1) * real == real.sum(1, keepdim=True)
        state = (self.gru(self.dropout(vectors))[0] * is_last.unsqueeze(2)).sum(1)
        composed = zip(self.heads, [*sums, *means, largest, state], strict=True)
        return torch.stack([head(vector) for head, vector in composed], 1)

    def forward(self, rows: Tensor, is_domain: Tensor) -> Tensor:
        return self.logits(rows.unsqueeze(0), is_domain.unsqueeze(0))[0]


def train_compositions(train: Targets, devel: Targets, out: Path) -> None:
    torch.manual_seed(0)
    rows, vectors, entropy = _element_vectors(train)
    network = Composer(vectors, entropy)
    optimizer = torch.optim.AdamW(network.parameters(), lr=5e-3, weight_decay=0.05)
    inputs, answers = _padded(rows, train), torch.from_numpy(train.answers[:, :1])
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(answers)).split(128):
            logits = network.logits(*(each[batch] for each in inputs))
            optimizer.zero_grad()
            (-logits.log_softmax(-1) * answers[batch]).mean().backward()
            optimizer.step()
    single = np.count_nonzero(devel.answers[:, 0], axis=1) == 1
    truth = devel.answers[single, 0].argmax(1)
    guesses = network.eval().logits(*_padded(rows, devel)).argmax(-1).numpy()[single]
    best = np.argmax([f1_score(truth, each, average="macro") for each in guesses.T])
    example = {"rows": torch.arange(4), "is_domain": torch.tensor([0, 1, 0, 0])}
    export_network(network, example, out / "compositions.onnx")
    (out / "elements.json").write_bytes(msgspec.json.encode(Elements(rows, COMPOSITIONS[best])))


def _element_vectors(targets: Targets) -> tuple[dict[str, int], Tensor, Tensor]:
    """Each element's row, the vectors, and the weights by entropy.

    The vectors factorize the pointwise mutual information of elements and context words. That is
    what word2vec approximates, and it is exact and quick on a corpus this small.
    """
    urls = [elements(context.url) for context in targets.contexts]
    pairs = {(each, paper) for url, paper in zip(urls, targets.papers, strict=True) for each in url}
    papers = Counter(element for element, _ in pairs)
    known = sorted(element for element, count in papers.items() if count >= _FEWEST_PAPERS)
    held = CountVectorizer(analyzer=list, vocabulary=known).transform(urls)
    passages = [f"{context.sentence} {context.note}" for context in targets.contexts]
    words = CountVectorizer(analyzer=stems, binary=True, min_df=5).fit_transform(passages)
    together = (held.T @ words).toarray()
    expected = together.sum(1, keepdims=True) * together.sum(0) / together.sum()
    information = np.log(((together + 0.5) / (expected + 0.5)).clip(min=1))
    vectors = TruncatedSVD(_WIDTH, random_state=0).fit_transform(information)
    vectors -= vectors.mean(0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    entropy = -np.log2(held.toarray().sum(0) / sum(map(len, urls)))
    return (
        {element: row for row, element in enumerate(known, 1)},
        torch.tensor(np.vstack([np.zeros(_WIDTH), vectors]), dtype=torch.float32),
        torch.tensor([0, *entropy / entropy.mean()], dtype=torch.float32),
    )


def _padded(rows: dict[str, int], targets: Targets) -> list[Tensor]:
    inputs = [to_inputs(rows, context.url) for context in targets.contexts]
    return [
        pad_sequence([torch.from_numpy(each[name]) for each in inputs], True, _PADDING)
        for name in ("rows", "is_domain")
    ]
