"""Fits a network to tagged pieces."""

import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from msgspec import Struct

from .network import Network, Size, forget
from .pieces import Pieces
from .runtime import COLUMNS, Vocabulary
from .tokens import Floats, Indices, features

IGNORED = -100
_FORGOTTEN = 0.15
_log = logging.getLogger(__name__)


class Example(Struct):
    pieces: Pieces
    tags: Indices


class Recipe(Struct, frozen=True):
    size: Size
    epochs: int
    crop: int
    """The most pieces in a sequence; longer examples are cut anew in every epoch."""
    batch: int
    """Pieces in a batch."""
    plain: float = 1
    """The share kept of the crops that hold only tag 0."""


class _Crop(Struct):
    ids: np.ndarray
    bounds: Indices
    measures: Floats
    tags: Indices


def fit(examples: Sequence[Example], tags: int, recipe: Recipe, path: Path) -> None:
    """Trains from a fixed seed and writes the network to `path`."""
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    vocabulary = _commonest(examples, recipe.size.vocabulary)
    wholes = [
        _Crop(vocabulary.encode(e.pieces.tokens), e.pieces.bounds, e.pieces.measures, e.tags)
        for e in examples
    ]
    network = Network(recipe.size, len(vocabulary), wholes[0].measures.shape[1], tags)
    epochs = [_batches(wholes, recipe, random) for _ in range(recipe.epochs)]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, 8e-3, total_steps=sum(map(len, epochs)) + 10, pct_start=0.1
    )
    for epoch, batches in enumerate(epochs, 1):
        total = 0.0
        for batch in batches:
            *inputs, truth = _tensors(batch)
            forget(inputs[0].numpy(), _FORGOTTEN, random)
            found = network(*inputs).flatten(0, 1)
            loss = torch.nn.functional.nll_loss(found, truth.flatten(), ignore_index=IGNORED)
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            total += loss.item()
        _log.info("%s: epoch %d, loss %.4f", path.stem, epoch, total / len(batches))
    network.export(vocabulary, _tensors(epochs[0][0][:1])[:3], path)


def _commonest(examples: Iterable[Example], size: int) -> Vocabulary:
    used = Counter(word for example in examples for word in set(example.pieces.tokens.words))
    counts: Counter[str] = Counter()
    for word, count in used.items():
        for feature in features(word):
            counts[feature] += count
    ranked = sorted(counts, key=lambda feature: (-counts[feature], feature))
    return Vocabulary([feature for feature in ranked[:size] if counts[feature] > 1])


def _batches(wholes: list[_Crop], recipe: Recipe, random: np.random.Generator) -> list[list[_Crop]]:
    crops = []
    for whole in wholes:
        length = len(whole.tags)
        shift = int(random.integers(recipe.crop)) if length > recipe.crop else 0
        for start in range(-shift, length, recipe.crop):
            first, stop = max(start, 0), start + recipe.crop
            tags, bounds = whole.tags[first:stop], whole.bounds[first : stop + 1]
            if tags.max() > 0 or (tags.max() == 0 and random.random() < recipe.plain):
                ids = whole.ids[bounds[0] : bounds[-1]]
                crops.append(_Crop(ids, bounds - bounds[0], whole.measures[first:stop], tags))
    # Like lengths go together, so that little of a batch is padding.
    crops.sort(key=lambda crop: len(crop.tags) + random.random())
    batches: list[list[_Crop]] = [[]]
    for crop in crops:
        if len(batches[-1]) * len(crop.tags) >= recipe.batch:
            batches.append([])
        batches[-1].append(crop)
    return [batches[index] for index in random.permutation(len(batches))]


def _tensors(batch: list[_Crop]) -> tuple[Any, ...]:
    length = max(len(crop.tags) for crop in batch)
    bounds = np.zeros((len(batch), length + 1), np.int64)
    measures = np.zeros((len(batch), length, batch[0].measures.shape[1]), np.float32)
    tags = np.full((len(batch), length), IGNORED)
    ids, offset = [], 0
    for row, crop in enumerate(batch):
        size = len(crop.tags)
        bounds[row] = offset + len(crop.ids)
        bounds[row, : size + 1] = offset + crop.bounds
        measures[row, :size], tags[row, :size] = crop.measures, crop.tags
        ids += [crop.ids, np.zeros((2, COLUMNS), np.int32)]
        offset += len(crop.ids) + 2
    return tuple(map(torch.from_numpy, (np.concatenate(ids), bounds, measures, tags)))
