"""Fine-tunes the tagger, and cuts it down to the size that ships."""

import json
import re
from pathlib import Path

import torch
from tokenizers import Tokenizer

from ..tagging.network import Network
from ..tagging.training import fit
from .examples import Examples
from .labels import SCHEME

_LEARNING_RATE = 2e-4
_RARELY_READ = re.compile(r"\[unused\d+\]|.*[^\0-ɏ\u2000-\u206f].*")


def train_tagger(
    examples: Examples, base: str, epochs: int, checkpoint: Path
) -> tuple[Network, Tokenizer]:
    torch.manual_seed(0)
    network = Network(base, SCHEME)
    tokenizer = _with_latin_pieces(network, Tokenizer.from_pretrained(base))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    plan = [examples.epoch(varied=number != epochs - 2) for number in range(epochs)]
    fit(network, tokenizer, plan, [[]], _LEARNING_RATE, checkpoint)
    return network, tokenizer


def _with_latin_pieces(network: Network, tokenizer: Tokenizer) -> Tokenizer:
    """Drops the vectors of spare pieces and of other scripts, which the corpus cannot teach."""
    saved = json.loads(tokenizer.to_str())
    if saved["model"]["type"] != "WordPiece":
        return tokenizer
    old = saved["model"]["vocab"]
    # The special pieces keep their numbers, which the tokenizer also holds elsewhere.
    fixed = max(token["id"] for token in saved["added_tokens"])
    kept = [p for p in sorted(old, key=old.get) if old[p] <= fixed or not _RARELY_READ.fullmatch(p)]
    saved["model"]["vocab"] = {piece: number for number, piece in enumerate(kept)}
    vectors = network.encoder.get_input_embeddings().weight[[old[piece] for piece in kept]]
    network.encoder.set_input_embeddings(torch.nn.Embedding.from_pretrained(vectors))
    return Tokenizer.from_str(json.dumps(saved))
