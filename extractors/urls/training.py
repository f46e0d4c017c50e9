"""Rebuilds the weights of the URL extractor."""

from pathlib import Path

from .composition_training import train_compositions
from .corpora import read_examples, read_model_labelled
from .encoder_training import export_encoder, fit_encoder
from .ngram_training import fit_ngrams
from .targets import to_targets


def train(corpus: Path, out: Path) -> None:
    """Train on the folders `urls` and `software` of `corpus`, and write the weights into `out`."""
    out.mkdir(parents=True, exist_ok=True)
    targets = to_targets([*read_examples(corpus, "train"), *read_model_labelled(corpus, "train")])
    fit_ngrams(targets).save(out / "ngrams.npz")
    train_compositions(targets, to_targets(read_examples(corpus, "devel")), out)
    export_encoder(*fit_encoder(targets), out)
