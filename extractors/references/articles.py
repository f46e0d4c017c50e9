"""JATS articles as free truth: their markup tells where each reference is and what it says."""

from collections.abc import Iterator
from pathlib import Path

from ..document import Document
from ..readers.formats import read
from ..readers.inputs import Input, UnreadableError
from .labels import HEADING
from .samples import OTHER, Sample, Segment, merged


def articles(corpus: Path) -> Iterator[Document]:
    for path in sorted((corpus / "jats").glob("*/*")):
        try:
            yield read(Input(path.name, path.read_bytes()))
        except UnreadableError:
            continue


def as_layout(article: Document) -> Sample:
    """The article's text, labelled as the layout corpus is."""
    segments: list[Segment] = []
    for block in article.blocks:
        text = block.of(article.text)
        label = "heading" if HEADING.fullmatch(text) else OTHER
        segments.append(("list" if block.kind == "reference" else label, text + "\n\n"))
    return Sample(article.source, merged(segments))
