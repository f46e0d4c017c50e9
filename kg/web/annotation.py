"""One paper with all its findings marked and the reference signal beside it. Runs in a worker."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple

from ...extractors.document import Document
from ...extractors.pipeline import EXTRACTORS, to_record, weights_for
from ...extractors.readers.archives import papers_in
from ...extractors.readers.formats import read
from ...extractors.readers.inputs import Skipped, UnreadableError
from ...extractors.record import Record
from ...extractors.spans import Span, trimmed
from .marking import Mark, Marked

CHARACTERS = 500_000
_INSTEAD = "Use `scholarkg extract` for it."


class Paragraph(NamedTuple):
    start: int
    kind: str
    pieces: list[tuple[str, Mark | None]]
    signal: list[float]


class Annotated(NamedTuple):
    length: int
    """The characters that the signal covers."""
    paragraphs: list[Paragraph]
    signal: list[float]
    """From 0 to 1, at even steps along the text."""
    counts: Counter[str]


def annotate(name: str, data: bytes) -> Annotated | Skipped:
    """Skipped if `data` is not one paper of a length that a page can show."""
    document = _read(name, data)
    if isinstance(document, Skipped):
        return document
    if len(document.text) > CHARACTERS:
        return Skipped(name, f"more than {CHARACTERS:,} characters. {_INSTEAD}")
    record = to_record(document, dict.fromkeys(EXTRACTORS, ""), None)
    marks, text = sorted(_marks(record)), record.text
    marked, (signal, step) = Marked(text, marks), _signal(text)
    kinds = {block.start: block.kind for block in record.blocks}
    paragraphs = []
    for start, end in pairwise(sorted({0, *kinds, len(text)})):
        span = trimmed(text, start, end)
        if span.start < span.end:
            beside = signal[span.start // step : (span.end - 1) // step + 1]
            pieces = marked.pieces(span.start, span.end)
            paragraphs.append(Paragraph(span.start, kinds.get(start, "paragraph"), pieces, beside))
    counts = Counter(mark.layer for mark in marks)
    counts["reference"] = len({each.id for each in record.references})  # a page may break one
    return Annotated(len(signal) * step, paragraphs, signal, counts)


def _read(name: str, data: bytes) -> Document | Skipped:
    paper, skipped = None, Skipped(name, "it holds no paper")
    for each in papers_in(name, lambda: BytesIO(data)):
        if isinstance(each, Skipped):
            skipped = each
        elif paper:
            return Skipped(name, f"it holds several papers. {_INSTEAD}")
        else:
            paper = each
    try:
        return read(paper) if paper else skipped
    except UnreadableError as error:
        return Skipped(name, str(error))


def _marks(record: Record) -> Iterator[Mark]:
    def mark(span: Span, layer: str, note: str) -> Mark:
        return Mark(span.start, span.end, layer, note.lower())

    for mention in record.software:
        yield mark(mention, "software", mention.mention_type)
        yield from (
            mark(each, "detail", each.kind) for each in mention.details if each.kind != "URL"
        )
    yield from (mark(url, "url", url.label) for url in record.urls if not url.citation)
    yield from (mark(each, "thanks", each.kind) for each in record.acknowledged)
    yield from (mark(each, "reference", "") for each in record.references)


def _signal(text: str) -> tuple[list[float], int]:
    """How much each window's punctuation is like a reference list's, and the windows' step."""
    from ...extractors.references.baseline import chances  # only the worker waits for numpy
    from ...extractors.references.signals import STEP

    return chances(text, weights_for("references", None)).round(2).tolist(), STEP
