"""The training loop of a tagger."""

import logging
import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import get_linear_schedule_with_warmup

from .network import Network
from .pieces import Word, to_pieces

log = logging.getLogger(__name__)

UNKNOWN = -100
"""The label of a word whose truth the corpus does not give."""
_BATCH_PIECES = 640
_LONGEST = 200


class Example(NamedTuple):
    words: list[Word]
    labels: list[tuple[int, ...]]
    """For each word, its label under each head."""
    corpus: int = 0
    """0 where the guidelines are ours, else which of the other corpora it is from."""


class _Encoded(NamedTuple):
    ids: Tensor
    features: Tensor
    labels: Tensor
    corpus: int


def fit(
    network: Network,
    tokenizer: Tokenizer,
    epochs: Sequence[Sequence[Example]],
    unmarked: Sequence[Sequence[int]],
    learning_rate: float,
    checkpoint: Path,
) -> None:
    """Train on each epoch's examples in turn, going on from `checkpoint` if it exists.

    `unmarked[corpus]` lists the tags that a corpus leaves unmarked, so that its "outside" may be
    any of them.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device).train()
    batches = [b for n, epoch in enumerate(epochs) for b in _batches(tokenizer, epoch, seed=n)]
    added = [p for name, p in network.named_parameters() if not name.startswith("encoder.")]
    pretrained = [p for p in network.encoder.parameters() if p.requires_grad]
    optimizer = torch.optim.AdamW(
        [{"params": pretrained}, {"params": added, "lr": 5e-4}], lr=learning_rate, fused=True
    )
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 20, len(batches))
    parts = {"network": network, "optimizer": optimizer, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint, map_location=device).items():
            parts[name].load_state_dict(state)
    allowed = torch.eye(network.sizes[0], dtype=torch.bool).repeat(len(unmarked), 1, 1)
    for corpus, tags in enumerate(unmarked):
        allowed[corpus, 0, list(tags)] = True
    losses = []
    for step in range(schedule.last_epoch + 1, len(batches) + 1):
        torch.manual_seed(step)
        loss = _loss(network, batches[step - 1], allowed.to(device))
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % 100 == 0 or step == len(batches):
            log.info("step %d of %d, loss %.4f", step, len(batches), np.mean(losses[-100:]))
            unfinished = checkpoint.with_suffix(".part")
            torch.save({name: part.state_dict() for name, part in parts.items()}, unfinished)
            unfinished.replace(checkpoint)
    network.cpu().eval()


def _batches(tokenizer: Tokenizer, examples: Sequence[Example], seed: int) -> list[list[_Encoded]]:
    """Batches of like length, so that next to nothing is spent on padding."""
    rng = random.Random(seed)
    encoded = [_encode(tokenizer, example) for example in examples]
    encoded.sort(key=lambda example: len(example.ids) + 3 * rng.random())
    batches: list[list[_Encoded]] = [[]]
    for example in encoded:
        if len(example.ids) * len(batches[-1]) > _BATCH_PIECES:
            batches.append([])
        batches[-1].append(example)
    rng.shuffle(batches)
    return batches


def _encode(tokenizer: Tokenizer, example: Example) -> _Encoded:
    pieces = to_pieces(tokenizer, example.words)
    labels = np.full((len(pieces.ids), len(example.labels[0])), UNKNOWN)
    # Backwards, so that the first of the words that share a piece gives the label.
    labels[pieces.of_word[::-1]] = example.labels[::-1]
    ids, features, truth = (
        torch.from_numpy(array[:_LONGEST]) for array in (pieces.ids, pieces.features, labels)
    )
    return _Encoded(ids, features, truth, example.corpus)


def _loss(network: Network, batch: list[_Encoded], allowed: Tensor) -> Tensor:
    def padded(tensors: list[Tensor], value: int = 0) -> Tensor:
        return pad_sequence(tensors, batch_first=True, padding_value=value).to(allowed.device)

    labels = padded([example.labels for example in batch], UNKNOWN)
    states = network.encode(
        padded([example.ids for example in batch]),
        padded([example.features for example in batch]),
        padded([torch.ones_like(example.ids) for example in batch]),
    )
    spans, *classes = network.classify(states, labels)
    corpus = torch.tensor([example.corpus for example in batch], device=allowed.device)
    ours = states.new_zeros(1, *network.corpus_heads.shape[1:])
    spans = spans + states @ torch.cat([ours, network.corpus_heads])[corpus]
    right = allowed[corpus[:, None], labels[..., 0].clamp(min=0)]
    surprise = spans.logsumexp(-1) - spans.masked_fill(~right, -1e4).logsumexp(-1)
    loss = surprise[labels[..., 0] != UNKNOWN].sum()
    for level, logits in enumerate(classes, start=1):
        truth = labels[..., level].flatten()
        loss = loss + 0.5 * cross_entropy(logits.flatten(0, 1), truth, reduction="sum")
    return loss / _BATCH_PIECES
