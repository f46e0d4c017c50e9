"""Trains the line classifier, and the network that merges lines into passages."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import LinearSVC

from ..document import Document
from ..references.samples import Sample
from ..spans import Layer, Span
from .boundaries import letters
from .context import describe, regions
from .corpora import THANKS, UNJUDGED, Labelled
from .layouts import as_document, excerpt, unheaded
from .lines import LineClassifier, split_lines, terms
from .passages import candidate_lines
from .perceptron import Perceptron

_FOLDS = 4
_PLAIN_NEGATIVES = 0.15
_CUE = re.compile(r"(?i)thank|grat[ei]|acknowl|support|fund|grant|financ|sponsor|indebt|fellow")


class _Paper(NamedTuple):
    document: Document
    lines: list[Span]
    truth: list[bool | None]
    """None where the corpus does not tell."""


def train_passages(layouts: Sequence[Sample], passages: Sequence[Labelled], out: Path) -> None:
    random = Random(0)
    # A passage that a layout holds too would be in two folds, and look easier than it is.
    printed = letters("".join(text for sample in layouts for text in sample.texts(THANKS)))
    texts = [p.text for p in passages if p.id[len(p.id) // 2 :][:40] not in printed]
    folds = [(layouts[n::_FOLDS], texts[n::_FOLDS]) for n in range(_FOLDS)]
    papers = [[_paper(sample) for sample in samples] for samples, _ in folds]
    lines = [_lines(papers[n], folds[n][1], random) for n in range(_FOLDS)]
    _svm([line for fold in lines for line in fold]).save(out / "lines.json.gz")

    rows, classes = [], []
    for n, (samples, loose) in enumerate(folds):
        # The network must learn from margins as they are on papers that the SVM has not read.
        svm = _svm([line for other in range(_FOLDS) if other != n for line in lines[other]])
        varied = [unheaded(sample) for sample in samples if sample.texts(THANKS)]
        varied += [excerpt(random.choice(samples), t, random) for t in [*loose, *[None] * 500]]
        for paper in [*papers[n], *(_paper(sample) for sample in varied if sample.segments)]:
            margins = svm.margins(line.of(paper.document.text) for line in paper.lines)
            for region in regions(margins):
                described = describe(paper.document, paper.lines, margins, region)
                for number, row in zip(region, described, strict=True):
                    if (truth := paper.truth[number]) is not None:
                        rows.append(row)
                        classes.append(int(truth))
    Perceptron.train(rows, classes).save(out / "merging.npz")


def _paper(sample: Sample) -> _Paper:
    document = as_document(sample.text)
    lines = candidate_lines(document)
    thanks, unjudged = Layer(sample.spans(THANKS)), Layer(sample.spans(UNJUDGED))

    def truth(line: Span) -> bool | None:
        zone = unjudged.at(line.start)
        if zone and _CUE.search(
            document.text, max(zone.start, line.start - 300), min(zone.end, line.end + 150)
        ):
            return None
        return thanks.at(line.start) is not None

    return _Paper(document, lines, [truth(line) for line in lines])


def _lines(papers: list[_Paper], passages: list[str], random: Random) -> list[tuple[str, bool]]:
    """All acknowledging lines, all others that use their words, and a sample of the rest."""
    lines = [
        (line.of(text), True) for text in passages for line in split_lines(text, Span(0, len(text)))
    ]
    for paper in papers:
        for number, (line, truth) in enumerate(zip(paper.lines, paper.truth, strict=True)):
            text = line.of(paper.document.text)
            is_near = any(paper.truth[max(number - 12, 0) : number + 12])
            is_kept = is_near or random.random() < _PLAIN_NEGATIVES or _CUE.search(text)
            if truth is not None and is_kept:
                lines.append((text, truth))
    return lines


def _svm(lines: list[tuple[str, bool]]) -> LineClassifier:
    vectorizer = CountVectorizer(analyzer=terms, min_df=3)
    rows = vectorizer.fit_transform(text for text, _ in lines)
    svm = LinearSVC(C=0.05, class_weight={True: 3}, fit_intercept=False, random_state=0)
    svm.fit(rows, [truth for _, truth in lines])
    weights = np.rint(1000 * svm.coef_[0]).astype(int).tolist()
    named = zip(vectorizer.get_feature_names_out(), weights, strict=True)
    return LineClassifier({term: weight for term, weight in named if abs(weight) >= 10})
