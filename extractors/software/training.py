"""Rebuilds the software models from the corpora, with fixed seeds."""

import logging
from pathlib import Path

import torch

from ..tagging.export import export_network, export_tagger
from .corpora import somesci
from .examples import training_examples
from .gate import SEPARATOR
from .gate_training import train_gate
from .relations import train_forest
from .tagger_training import train_tagger

log = logging.getLogger(__name__)

BASE = "intfloat/e5-small-v2"
EPOCHS = 8


def train(corpus: Path, out: Path, base: str = BASE, epochs: int = EPOCHS) -> None:
    """Write the models to `out`. A run that was stopped goes on from the tagger's checkpoint."""
    out.mkdir(parents=True, exist_ok=True)
    log.info("training the relation forest")
    papers = somesci(corpus, "train")
    forest = train_forest((p.text, p.annotated_sentences(), p.relations) for p in papers)
    forest.save(out / "relations.npz")

    log.info("counting words")
    lexicon, examples = training_examples(corpus)
    lexicon.save(out / "lexicon.json.gz")

    log.info("training the gate on %d sentences", len(examples))
    gate, scores = train_gate(examples)
    export_network(gate, {"features": torch.tensor([SEPARATOR] * 20)}, out / "gate.onnx")

    log.info("training the tagger from %s", base)
    checkpoint = out.parent / f"checkpoint-{Path(base).name}-{epochs}.pt"
    export_tagger(*train_tagger(examples, scores, base, epochs, checkpoint), out)
    checkpoint.unlink()
