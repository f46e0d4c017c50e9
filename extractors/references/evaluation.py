"""Scores the reference extractor on held-out documents, from their raw text."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Literal

import numpy as np

from ..document import Document, Work
from ..scoring import Counts, Score, compare, score
from ..spans import Layer, Span
from . import baseline, parts
from .extractor import WEIGHTS, ReferenceExtractor
from .fields import FIELDS, FieldParser, filled
from .passages import NOTE_LABEL, SINGLE, page, passage
from .samples import Sample
from .splitter import Entry


def evaluate(
    corpus: Path, weights: Path = WEIGHTS, part: Literal["devel", "test"] = "test"
) -> list[Score]:
    """Every figure of docs/references.md, on one part of the corpora under `corpus`."""
    data = parts.load(corpus, part)
    extractor = ReferenceExtractor(weights)
    return [
        *_locating(data, extractor, weights),
        *_running_text(data, extractor),
        _plain_prose(data, extractor),
        *_splitting(data, extractor),
        *_fields(data, FieldParser(weights)),
        _markers(data, extractor),
    ]


def _entries(extractor: ReferenceExtractor, text: str) -> list[Entry]:
    return [entry for _, entry in extractor.find(Document("", "text", text, []))]


def _spans(extractor: ReferenceExtractor, text: str) -> list[Span]:
    return [span for entry in _entries(extractor, text) for span in entry]


def _characters(text: str, found: Iterable[Span], truth: Iterable[Span]) -> Counts:
    """Counts all characters but white space."""
    masks = np.zeros((2, len(text)), bool)
    for mask, spans in zip(masks, (found, truth), strict=True):
        for span in spans:
            mask[span.start : span.end] = True
    masks &= ~np.fromiter(map(str.isspace, text), bool, len(text))
    return int(masks.all(0).sum()), int(masks[0].sum()), int(masks[1].sum())


def _locating(data: parts.Data, extractor: ReferenceExtractor, weights: Path) -> list[Score]:
    def measure(name: str, documents: Sequence[Sample], alone: bool = False) -> Score:
        counts = []
        for document in documents:
            text = document.text
            found = baseline.locate(text, weights) if alone else _spans(extractor, text)
            counts.append(_characters(text, found, document.spans("list")))
        return score(f"locating lists, characters: {name}", counts)

    documents = data.layouts + data.theses
    headless = [Sample(d.name, [s for s in d.segments if s[0] != "heading"]) for d in documents]
    return [
        measure("whole model", documents),
        measure("whole model, heading removed", headless),
        measure("the paper's signals alone", documents, alone=True),
    ]


def _running_text(data: parts.Data, extractor: ReferenceExtractor) -> list[Score]:
    random = Random(0)
    paragraphs = [text for paper in data.prose for text in paper if 200 < len(text) < 2000]
    references = [text for r in data.references if len(text := r.text.strip()) > 25]
    counts, exact, cyrillic = [], [], []
    for reference in references:
        around = random.sample(paragraphs, 3)
        held = [passage(text, [reference] * (at == 1), random) for at, text in enumerate(around)]
        sample = page(held, random)
        text, marked = sample.text, sample.spans(NOTE_LABEL, SINGLE)
        truth = [Span(marked[0].start, marked[-1].end)]
        found = _spans(extractor, text)
        counts.append(_characters(text, found, truth))
        exact.append(compare(*([_bare(s.of(text)) for s in spans] for spans in (found, truth))))
        if re.search("[а-я]{4}", reference):
            cyrillic.append(counts[-1])
    name = "single references in running text (synthetic)"
    return [
        score(f"{name}, characters", counts),
        score(f"{name}, characters: Cyrillic", cyrillic),
        score(f"{name}, exact", exact),
    ]


def _plain_prose(data: parts.Data, extractor: ReferenceExtractor) -> Score:
    """Its recall is the share of papers, given without their lists, in which nothing is found."""
    clean = [int(not _entries(extractor, "\n".join(paper))) for paper in data.prose]
    return score("papers without a list that get no reference", [(n, n, 1) for n in clean])


def _splitting(data: parts.Data, extractor: ReferenceExtractor) -> list[Score]:
    counts = []
    for sample in data.lists:
        text = sample.text
        found = [(entry[0].start, entry[-1].end) for entry in _entries(extractor, text)]
        counts.append(compare(found, [(s.start, s.end) for s in sample.spans("reference")]))
    return [score("splitting, exact references", counts)]


def _bare(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).lower()


def _values(work: Work) -> set[tuple[str, str]]:
    values = {name: getattr(work, name) for name in (*FIELDS, "doi", "url")}
    return {(name, _bare(str(value))) for name, value in values.items() if value}


def _truth(reference: Sample) -> Work:
    """Only a field's first stretch counts. A link to a DOI is both a DOI and a URL."""
    marked = dict(reversed(reference.segments))
    addresses = ["".join(text.split()) for text in reference.texts("doi", "url")]

    def first(pattern: str) -> str | None:
        return next((found[0] for a in addresses if (found := re.search(pattern, a))), None)

    return filled(Work(doi=first(r"10\.\d{4,}/.+"), url=first(r"(?:http|ftp|www\.).+")), marked)


def _fields(data: parts.Data, parse: FieldParser) -> list[Score]:
    pairs = [(_values(parse(r.text)), _values(_truth(r))) for r in data.references]
    counts = [compare(found, truth) for found, truth in pairs]
    scores = [
        score("fields", counts),
        score("fields: GROBID's references", counts[: len(data.grobid)]),
        score("fields: AnyStyle's references", counts[len(data.grobid) :]),
    ]
    for name in (*FIELDS, "doi", "url"):
        one = (compare(*([v for n, v in side if n == name] for side in pair)) for pair in pairs)
        scores.append(score(f"fields: {name}", one))
    return scores


def _markers(data: parts.Data, extractor: ReferenceExtractor) -> Score:
    """Counts each paragraph's citations, since journals group a run of markers in many ways."""
    counts = []
    for article in data.articles:
        found = extractor(Document("", "text", article.text, []))
        counts.append(compare(_citations(found, article), _citations(article, article)))
    return score("markers tied to references, against JATS", counts)


def _citations(document: Document, truth: Document) -> list[tuple[int, str | None]]:
    blocks, references = Layer(truth.blocks), Layer(truth.references)
    true_ids = {
        found.id: same.id for found in document.references if (same := references.at(found.start))
    }
    return [
        (block.start, true_ids.get(target))
        for marker in document.markers
        if marker.kind == "reference" and (block := blocks.at(marker.start))
        for target in marker.targets
    ]
