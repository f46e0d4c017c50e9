"""Readers of SoMeSci, Softcite and SoFAIR, and their division into parts by paper."""

import json
import re
import tarfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from lxml import etree
from msgspec import Struct

from ..scoring import Part as Part
from ..sentences import split_sentences
from ..spans import Layer, Span
from .labels import NAME, Annotation, Related

UNSURE = "Unsure"
"""The label of a span on which another corpus's guidelines and ours differ."""

LENIENT = etree.XMLParser(recover=True, collect_ids=False)  # SoFAIR's xml:id values are not valid
_TEI_KINDS = {
    "software": NAME,
    "language": NAME,
    "version": "Version",
    "publisher": "Developer",
    "creator": "Developer",
    "url": "URL",
    "bibr": "Citation",
}


class Paper(Struct):
    """A labelled text with one paragraph a line."""

    id: str
    text: str
    annotations: list[Annotation]
    relations: list[Related] = []

    def sentences(self) -> list[Span]:
        lines = (Span(*line.span()) for line in re.finditer(".+", self.text))
        return [sentence for line in lines for sentence in split_sentences(self.text, line)]

    def annotated_sentences(self) -> list[tuple[Span, list[Annotation]]]:
        layer = Layer(self.annotations)
        return [(sentence, layer.overlapping(sentence)) for sentence in self.sentences()]

    def names(self) -> list[Annotation]:
        return [annotation for annotation in self.annotations if annotation.label == NAME]


def somesci(corpus: Path, part: Part) -> list[Paper]:
    folder = corpus / "somesci"
    ids = json.loads((folder / "train_devel_test_split.json").read_bytes())[part]
    return [_brat(path) for path in sorted(folder.glob("*/*.txt")) if path.stem in ids]


def softcite(corpus: Path) -> list[Paper]:
    files = sorted((corpus / "softcite").glob("*.xml"))
    papers = [paper for path in files for paper in etree.parse(path, LENIENT).iter("{*}TEI")]
    return [_tei(f"softcite-{number}", paper) for number, paper in enumerate(papers)]


def sofair(corpus: Path, part: Part) -> list[Paper]:
    """SoFAIR has no split of its own: a hash of the file's name makes one of 65:15:20."""
    buckets = {"train": range(65), "devel": range(65, 80), "test": range(80, 100)}[part]
    return [
        _tei(path.name, etree.parse(path, LENIENT).getroot())
        for path in sorted((corpus / "sofair").glob("*/*.xml"))
        if zlib.crc32(path.name.encode()) % 100 in buckets
    ]


def machine_labelled(corpus: Path) -> Iterator[Paper]:
    """Further SoFAIR papers with the Softcite tool's labels, which miss most names."""
    for path in corpus.glob("sofair-machine-labelled.tar.gz"):
        with tarfile.open(path) as archive:
            for member in archive:
                if file := archive.extractfile(member):
                    yield _tei(member.name, etree.fromstring(file.read(), LENIENT))


def _brat(path: Path) -> Paper:
    rows = [line.split() for line in path.with_suffix(".ann").read_text("utf-8").splitlines()]
    spans: dict[str, Annotation] = {}
    for key, label, start, end, *_ in (row for row in rows if row and row[0][0] == "T"):
        kind, _, use = label.partition("_")
        if not use:
            spans[key] = Annotation(int(start), int(end), kind)
        elif kind != "SoftwareCoreference":
            use = "Allusion" if use == "Mention" else use
            spans[key] = Annotation(int(start), int(end), NAME, use, kind)
    relations = [
        (kind, spans[source[5:]], spans[target[5:]])
        for _, kind, source, target in (row for row in rows if row and row[0][0] == "R")
        if source[5:] in spans and target[5:] in spans
    ]
    annotations = sorted(spans.values(), key=lambda span: span.start)
    return Paper(path.stem, path.read_bytes().decode(), annotations, relations)


def _tei(name: str, root: etree._Element) -> Paper:
    parts: list[str] = []
    annotations = []
    length = 0

    def add(text: str | None) -> None:
        nonlocal length
        text = re.sub(r"\s+", " ", text or "")
        parts.append(text)
        length += len(text)

    for paragraph in root.iterfind("{*}text//{*}p"):
        add(paragraph.text)
        for child in paragraph:
            start = length
            add("".join(map(str, child.itertext())))
            kind = _TEI_KINDS.get(child.get("type", "")) if child.tag.endswith("rs") else None
            if kind and length > start:
                implicit = child.get("subtype") == "implicit"
                annotations.append(Annotation(start, length, UNSURE if implicit else kind))
            add(child.tail)
        parts.append("\n")
        length += 1
    return Paper(name, "".join(parts), annotations)
