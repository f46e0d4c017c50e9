"""What the software tagger is trained on, epoch by epoch."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoTokenizer

from ..tagging.network import Network
from ..tagging.training import Example, fit
from .examples import SOFAIR, SOFTCITE, SOMESCI, UNMARKED, NameSwapper, names_software
from .labels import SCHEME

_LEARNING_RATE = 1.2e-4
_SWAPPED = 0.3
_MIXED = {SOMESCI: (1.0, 1.0), SOFTCITE: (0.45, 0.3), SOFAIR: (0.7, 0.45)}
_MOSTLY_OURS = {SOMESCI: (1.0, 1.0), SOFTCITE: (0.1, 0.08), SOFAIR: (0.25, 0.2)}
"""For each corpus: the share of its software sentences in an epoch, and of its hard negatives."""


def train_tagger(
    examples: Sequence[Example],
    gate_scores: Sequence[float],
    base: str,
    epochs: int,
    checkpoints: Path,
) -> tuple[Network, Tokenizer]:
    rng = random.Random(0)
    positive = [example for example in examples if names_software(example)]
    # The encoder only ever reads what the gate passes, so those are the negatives to learn from.
    negative = [
        (example, min(1.0, 2.0 * score**0.7))
        for example, score in zip(examples, gate_scores, strict=True)
        if score > 0.001 and not names_software(example)
    ]
    swapper = NameSwapper(positive)

    def epoch(shares: dict[int, tuple[float, float]]) -> list[Example]:
        chosen = [e for e in positive if rng.random() < shares[e.corpus][0]]
        return [
            *(swapper.swapped(e, rng) if rng.random() < _SWAPPED else e for e in chosen),
            *(e for e, hard in negative if rng.random() < hard * shares[e.corpus][1]),
        ]

    torch.manual_seed(0)
    network = Network(base, SCHEME, other_corpora=len(UNMARKED) - 1)
    tokenizer = AutoTokenizer.from_pretrained(base).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    plan = [epoch(_MIXED if n < 0.7 * epochs else _MOSTLY_OURS) for n in range(epochs)]
    fit(network, tokenizer, plan, UNMARKED, _LEARNING_RATE, checkpoints / "mixed.pt")
    # Last, our own corpus alone and unchanged, so that its guidelines have the last word.
    rng = random.Random(1)
    ours = [
        (e, score) for e, score in zip(examples, gate_scores, strict=True) if e.corpus == SOMESCI
    ]
    plan = [
        [e for e, s in ours if names_software(e) or (s > 0.001 and rng.random() < 3 * s**0.7)]
        for _ in range(max(epochs // 4, 1))
    ]
    fit(network, tokenizer, plan, UNMARKED, _LEARNING_RATE / 3, checkpoints / "ours.pt")
    return network, tokenizer
