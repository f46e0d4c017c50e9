"""Rebuilds the acknowledgement models from the corpora, with fixed seeds."""

import logging
from pathlib import Path

from ..tagging.export import export_tagger
from . import corpora, parts
from .boundaries import letters
from .examples import Examples
from .gazetteer import Gazetteer
from .labels import FUNDER
from .passage_training import train_passages
from .tagger_training import train_tagger

log = logging.getLogger(__name__)

BASE = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS = 11


def train(corpus: Path, out: Path, base: str = BASE, epochs: int = EPOCHS) -> None:
    """Write the models to `out`. A run that was stopped goes on from the tagger's checkpoint."""
    out.mkdir(parents=True, exist_ok=True)
    data = parts.load(corpus, "train")
    log.info("training the passage finder on %d papers", len(data.layouts))
    train_passages(data.layouts, data.grobid, out)

    gazetteer(corpus, data.grobid).save(out / "gazetteer.json.gz")

    log.info("training the tagger from %s on %d passages", base, len(data.grobid))
    examples = Examples(data.grobid, corpora.registered_names(corpus))
    examples.lexicon.save(out / "lexicon.json.gz")
    checkpoint = out.parent / f"checkpoint-acknowledgements-{Path(base).name}-{epochs}.pt"
    export_tagger(*train_tagger(examples, base, epochs, checkpoint), out)
    checkpoint.unlink()


def gazetteer(corpus: Path, passages: list[corpora.Labelled]) -> Gazetteer:
    """ROR's places, and the funders of ROR and of the training passages."""
    places = frozenset(map(letters, corpora.registered_places(corpus)))
    funders = [name.of(p.text) for p in passages for name in p.names if name.kind == FUNDER]
    funders += corpora.registered_names(corpus)[FUNDER]
    return Gazetteer(places - {""}, frozenset(map(letters, funders)) - places - {""})
