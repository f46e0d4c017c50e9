"""Rebuilds the software models from the corpora, with fixed seeds."""

import logging
import shutil
from pathlib import Path

import numpy as np
import torch

from ..tagging.export import export_quantized, export_tagger
from .conventions import harmonized, leading_developers
from .corpora import sofair, somesci
from .examples import training_examples
from .gate import SEPARATOR
from .gate_training import train_gate
from .judge_training import cases, fit_judge
from .names import Proposer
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
    export_quantized(gate, {"features": torch.tensor([SEPARATOR] * 20)}, out / "gate.onnx")

    log.info("training the tagger from %s", base)
    checkpoints = out.parent / f"checkpoints-{Path(base).name}-{epochs}"
    checkpoints.mkdir(exist_ok=True)
    export_tagger(*train_tagger(examples, scores, base, epochs, checkpoints), out)
    train_judge(corpus, out)
    shutil.rmtree(checkpoints)


def train_judge(corpus: Path, out: Path) -> None:
    log.info("training the judge on the development parts")
    propose, developers = Proposer(out), leading_developers(somesci(corpus, "train"))
    ours = [(paper, True) for paper in somesci(corpus, "devel")]
    others = [(harmonized(paper, developers), False) for paper in sofair(corpus, "devel")]
    examples = (case for paper in (*ours, *others) for case in cases(propose, *paper))
    np.save(out / "judge.npy", fit_judge(examples))
