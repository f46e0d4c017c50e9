"""Training of the first pass."""

import logging
import random
from collections.abc import Sequence
from functools import cache

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from ..tagging.network import FeatureEmbedding
from ..tagging.training import UNKNOWN, Example
from .examples import names_software
from .gate import GATE_FEATURE_SIZES, SEPARATOR, gate_features
from .labels import NAME, SCHEME

log = logging.getLogger(__name__)

_WIDTH = 48
_EPOCHS = 6
_BATCH = 96


class GateNetwork(nn.Module):
    """Dilated convolutions that see fifteen words to each side."""

    def __init__(self) -> None:
        super().__init__()
        self.embedding = FeatureEmbedding(GATE_FEATURE_SIZES, _WIDTH, spread=0.05)
        self.layers = nn.ModuleList(
            nn.Conv1d(_WIDTH, _WIDTH, 3, padding=step, dilation=step) for step in (1, 2, 4, 8)
        )
        self.dropout = nn.Dropout(0.15)
        self.head = nn.Linear(_WIDTH, 2)

    def logits(self, features: Tensor) -> Tensor:
        """For each word: is it in a name, and (only to help learning) is it in a detail?"""
        states = self.dropout(self.embedding(features)).T.unsqueeze(0)
        for layer in self.layers:
            states = states + layer(states).relu()
        logits: Tensor = self.head(states[0].T)
        return logits

    def forward(self, features: Tensor) -> Tensor:
        return self.logits(features)[:, 0].sigmoid()


def train_gate(examples: Sequence[Example]) -> tuple[GateNetwork, list[float]]:
    """The trained gate, and its score for each example."""
    torch.manual_seed(0)
    rng, network = random.Random(0), GateNetwork()
    features = cache(gate_features)
    rows = [
        np.array([SEPARATOR, *(features(w.text, w.features) for w in example.words)], np.int32)
        for example in examples
    ]
    tags = [np.array([UNKNOWN, *(labels[0] for labels in e.labels)]) for e in examples]
    positive = list(map(names_software, examples))
    batches = []
    for _ in range(_EPOCHS):
        chosen = [n for n in range(len(examples)) if positive[n] or rng.random() < 0.3]
        rng.shuffle(chosen)
        batches += [chosen[start : start + _BATCH] for start in range(0, len(chosen), _BATCH)]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=len(batches))
    for batch in batches:
        words = torch.from_numpy(np.concatenate([rows[n] for n in batch])).long()
        truth = torch.from_numpy(np.concatenate([tags[n] for n in batch]))
        # Without its own hash, a word must be judged as an unseen one would be.
        forgotten = (torch.rand(len(words)) < 0.1 + 0.4 * (words[:, 4] < 3)) & (words[:, 0] > 0)
        words[forgotten, 0] = torch.randint(1, GATE_FEATURE_SIZES[0], (int(forgotten.sum()),))
        last_name_tag = SCHEME.begin(NAME) + 1
        target = torch.stack([(truth > 0) & (truth <= last_name_tag), truth > last_name_tag], 1)
        known = truth != UNKNOWN
        loss = binary_cross_entropy_with_logits(network.logits(words)[known], target[known].float())
        torch.autograd.backward(loss)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    network.eval()
    with torch.inference_mode():
        return network, [float(network(torch.from_numpy(row).long()).max()) for row in rows]
