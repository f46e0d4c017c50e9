"""Fine-tunes a sentence encoder on a URL, its note and its citation context."""

import json
import logging
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, get_linear_schedule_with_warmup

from ..tagging.export import export_quantized
from .targets import Targets
from .wording import PARTS, to_pieces

log = logging.getLogger(__name__)

BASE = "sentence-transformers/all-MiniLM-L6-v2"
_EPOCHS = 5
_BATCH = 16
_COMMON_PIECES = 13_000
"""BERT's vocabulary is in order of frequency, and its vectors are half of the model's size."""
_MASKED = 0.08
_PADDING = -1


class Encoder(nn.Module):
    """The mean state of each part of the input, under a head for labels and one for roles."""

    def __init__(self, kept: Sequence[int], kinds: int) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            BASE, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        vectors = self.encoder.get_input_embeddings().weight[list(kept)].detach()
        # Frozen, so that words which training never sees stay comparable to those that it does.
        self.encoder.set_input_embeddings(nn.Embedding.from_pretrained(vectors))
        width = self.encoder.config.hidden_size
        self.part_vectors = nn.Embedding(PARTS, width)
        self.head = nn.Linear(PARTS * width, 6 + kinds)
        for added in (self.part_vectors, self.head):
            nn.init.zeros_(added.weight)
        self.dropout = nn.Dropout(0.2)

    def logits(self, ids: Tensor, parts: Tensor, mask: Tensor | None = None) -> Tensor:
        vectors = self.encoder.get_input_embeddings()(ids) + self.part_vectors(parts.clamp(min=0))
        states = self.encoder(inputs_embeds=vectors, attention_mask=mask).last_hidden_state
        within = (parts.unsqueeze(1) == torch.arange(PARTS).unsqueeze(1)).float()
        means = within @ states / within.sum(2, keepdim=True).clamp(min=1)
        return self.head(self.dropout(means.flatten(1)))

    def forward(self, ids: Tensor, parts: Tensor) -> Tensor:
        return self.logits(ids.unsqueeze(0), parts.unsqueeze(0))[0, :6].reshape(2, 3)


def fit_encoder(targets: Targets) -> tuple[Encoder, Tokenizer]:
    """The ACL corpus's finer classes are a third head, which only serves the training."""
    torch.manual_seed(0)
    tokenizer, kept = _pruned(targets)
    names = sorted(set(filter(None, targets.kinds)))
    kinds = torch.tensor([names.index(kind) if kind else _PADDING for kind in targets.kinds])
    inputs = [to_pieces(tokenizer, context) for context in targets.contexts]
    answers = torch.from_numpy(targets.answers)
    lengths = [len(each["ids"]) for each in inputs]
    batches = [batch for epoch in range(_EPOCHS) for batch in _batches(lengths, epoch)]
    network = Encoder(kept, len(names)).train()
    pretrained = [each for each in network.encoder.parameters() if each.requires_grad]
    added = [*network.head.parameters(), *network.part_vectors.parameters()]
    optimizer = torch.optim.AdamW(
        [{"params": pretrained}, {"params": added, "lr": 1e-3}], lr=8e-5, fused=True
    )
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 10, len(batches))
    for step, batch in enumerate(batches, 1):
        ids, parts = (
            pad_sequence([torch.from_numpy(inputs[n][name]) for n in batch], True, padding)
            for name, padding in (("ids", 0), ("parts", _PADDING))
        )
        ids[torch.rand(ids.shape) < _MASKED] = tokenizer.token_to_id("[MASK]")
        logits = network.logits(ids, parts, (parts != _PADDING).long())
        surprise = -logits[:, :6].reshape(-1, 2, 3).log_softmax(-1) * answers[batch]
        finer = cross_entropy(logits[:, 6:], kinds[batch], ignore_index=_PADDING, reduction="sum")
        loss = (surprise[:, 0].sum() + 0.6 * surprise[:, 1].sum() + 0.4 * finer) / _BATCH
        loss.backward()
        nn.utils.clip_grad_norm_(pretrained, 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if step % 50 == 0:
            log.info("step %d of %d, loss %.3f", step, len(batches), loss.item())
    return network.eval(), tokenizer


def export_encoder(network: Encoder, tokenizer: Tokenizer, folder: Path) -> None:
    network.encoder.set_attn_implementation("eager")
    inputs = {"ids": torch.arange(8), "parts": torch.arange(8) // 2}
    export_quantized(network, inputs, folder / "encoder.onnx")
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)


def _pruned(targets: Targets) -> tuple[Tokenizer, list[int]]:
    """A tokenizer with only the common pieces and those of the corpora, and their former ids."""
    whole = Tokenizer.from_pretrained(BASE)
    whole.no_padding()
    whole.no_truncation()
    seen = {id for context in targets.contexts for id in to_pieces(whole, context)["ids"].tolist()}
    kept = sorted(seen.union(range(_COMMON_PIECES)))
    saved = json.loads(whole.to_str())
    saved["model"]["vocab"] = {whole.id_to_token(id): number for number, id in enumerate(kept)}
    return Tokenizer.from_str(json.dumps(saved)), kept


def _batches(lengths: Sequence[int], seed: int) -> list[list[int]]:
    """Batches of like length, so that little is spent on padding."""
    rng = random.Random(seed)
    order = sorted(range(len(lengths)), key=lambda n: lengths[n] + 6 * rng.random())
    batches = [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]
    rng.shuffle(batches)
    return batches
