"""The hierarchical multi-task tagger of Schindler et al. (2022), in torch."""

from collections.abc import Sequence
from itertools import accumulate

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel

from .pieces import PIECE_FEATURE_SIZES
from .scheme import Scheme


class FeatureEmbedding(nn.Module):
    """The sum of one learned vector for each feature's value."""

    offsets: Tensor

    def __init__(self, sizes: Sequence[int], width: int, spread: float) -> None:
        super().__init__()
        self.table = nn.Embedding(sum(sizes), width)
        nn.init.normal_(self.table.weight, std=spread)
        self.register_buffer("offsets", torch.tensor([0, *accumulate(sizes[:-1])]))

    def forward(self, features: Tensor) -> Tensor:
        vectors: Tensor = self.table(features + self.offsets)
        return vectors.sum(-2)


class Network(nn.Module):
    """A shared encoder under a head for spans and a head for each way of classing them.

    A higher head also sees the answers of those below it: the true ones in training (teacher
    forcing), their own in use. A corpus with other guidelines has its own head, which is added
    to the first, so that it learns only how that corpus differs.
    """

    def __init__(self, base: str, scheme: Scheme, other_corpora: int = 0) -> None:
        super().__init__()
        config = AutoConfig.from_pretrained(base)
        config.attention_probs_dropout_prob = 0.0  # on a CPU it takes a tenth of the training time
        self.encoder = AutoModel.from_pretrained(base, config=config)
        if getattr(self.encoder, "pooler", None) is not None:
            self.encoder.pooler = None
        width = self.encoder.config.hidden_size
        # Words that training never sees stay comparable to those that it does.
        self.encoder.get_input_embeddings().requires_grad_(False)
        self.input_features = FeatureEmbedding(PIECE_FEATURE_SIZES, width, spread=0)
        self.output_features = FeatureEmbedding(PIECE_FEATURE_SIZES, width, spread=0)
        self.sizes = [scheme.tags, *map(len, scheme.heads)]
        self.heads = nn.ModuleList(
            nn.Linear(width + sum(self.sizes[:level]), size)
            for level, size in enumerate(self.sizes)
        )
        self.corpus_heads = nn.Parameter(torch.zeros(other_corpora, width, scheme.tags))
        self.dropout = nn.Dropout(0.1)

    def encode(self, ids: Tensor, features: Tensor, mask: Tensor | None = None) -> Tensor:
        vectors = self.encoder.get_input_embeddings()(ids) + self.input_features(features)
        states = self.encoder(inputs_embeds=vectors, attention_mask=mask).last_hidden_state
        encoded: Tensor = self.dropout(states + self.output_features(features))
        return encoded

    def classify(self, states: Tensor, truth: Tensor | None = None) -> list[Tensor]:
        """Each head's logits. `truth[..., level]` is that head's true answer."""
        logits: list[Tensor] = []
        for level, head in enumerate(self.heads):
            logits.append(head(states))
            answer = logits[-1].argmax(-1) if truth is None else truth[..., level]
            chosen = answer.unsqueeze(-1) == torch.arange(self.sizes[level], device=states.device)
            states = torch.cat([states, chosen.to(states.dtype)], -1)
        return logits

    def forward(self, ids: Tensor, features: Tensor) -> tuple[Tensor, ...]:
        """Each head's probabilities for the pieces of one sentence."""
        states = self.encode(ids.unsqueeze(0), features.unsqueeze(0))[0]
        return tuple(logits.softmax(-1) for logits in self.classify(states))
