"""Rebuilds the weights of the reference extractor."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from msgspec import Struct

from . import baseline, fields, locator, parts, pieces, singles, splitter, stretches
from .fitting import Example, Recipe, fit
from .network import Size
from .passages import SINGLE
from .samples import OTHER, Sample
from .synthesis import Synthesis
from .tokens import Indices, Tokens


def train(corpus: Path, out: Path) -> None:
    """Trains every model on the training part of the corpora under `corpus`, into `out`."""
    out.mkdir(parents=True, exist_ok=True)
    data = parts.load(corpus, "train")
    baseline.fit(data.layouts + data.theses, out)
    for task in _TASKS:
        samples = task.samples(Synthesis(data))
        examples = [task.example(sample) for sample in samples if sample.text.strip()]
        fit(examples, task.tags, task.recipe, out / task.model)


def _tags(sample: Sample, tokens: Tokens, names: Sequence[str]) -> Indices:
    """For each token, the position of its label in `names`, or 0."""
    tags = [names.index(label) if label in names else 0 for label, _ in sample.segments]
    return np.array(tags, np.int64)[sample.segment_at(tokens.starts)]


def _lines(sample: Sample) -> Example:
    text = sample.text
    lines = pieces.lines(text, Tokens.of(text))
    tags = _tags(sample, lines.tokens, locator.TAGS)
    return Example(lines, np.maximum.reduceat(tags, lines.bounds[:-1]))


def _entries(sample: Sample) -> Example:
    clauses = pieces.clauses(Tokens.of(sample.text))
    firsts = clauses.bounds[:-1]
    inside = _tags(sample, clauses.tokens, (OTHER, "reference"))[firsts] > 0
    begins = np.diff(sample.segment_at(clauses.tokens.starts[firsts]), prepend=-1) > 0
    tags = np.where(inside, np.where(begins, splitter.BEGIN, splitter.INSIDE), splitter.OUTSIDE)
    return Example(clauses, tags)


def _stretches(kinds: Sequence[str], sample: Sample) -> Example:
    tokens = Tokens.of(sample.text)
    found = _tags(sample, tokens, (OTHER, *kinds))
    return Example(pieces.words(tokens), stretches.encode(found, sample.segment_at(tokens.starts)))


class _Task(Struct):
    model: str
    tags: int
    samples: Callable[[Synthesis], Iterable[Sample]]
    example: Callable[[Sample], Example]
    recipe: Recipe


_TASKS = (
    _Task(
        locator.MODEL,
        len(locator.TAGS),
        Synthesis.documents,
        _lines,
        Recipe(Size(12_000, 24, 32, 48), epochs=5, crop=100, batch=1000, plain=0.4),
    ),
    _Task(
        splitter.MODEL,
        len(splitter.TAGS),
        Synthesis.lists,
        _entries,
        Recipe(Size(6_000, 24, 48, 48), epochs=5, crop=60, batch=700),
    ),
    _Task(
        singles.MODEL,
        stretches.tag_count(1),
        Synthesis.passages,
        partial(_stretches, [SINGLE]),
        Recipe(Size(15_000, 32, 48, 64, pooled=False), epochs=4, crop=300, batch=3000),
    ),
    _Task(
        fields.MODEL,
        stretches.tag_count(len(fields.KINDS)),
        Synthesis.references,
        partial(_stretches, fields.KINDS),
        Recipe(Size(25_000, 48, 96, 96, pooled=False), epochs=5, crop=300, batch=2000),
    ),
)
