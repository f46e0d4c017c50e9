"""Readers of the GROBID and AnyStyle corpora."""

import re
import tarfile
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from .labels import HEADING
from .samples import OTHER, Sample, Segment, merged
from .tokens import YEAR

_PARSER = etree.XMLParser(recover=True, collect_ids=False, remove_comments=True)
_BREAK = "\ue000"
_THESIS_LINES = {"ref": "list", "meta": "furniture", "title": "title"}
_FIELDS = {
    "author": "authors",
    "editor": "editors",
    "translator": "editors",
    "title": "title",
    "a": "title",
    "j": "venue",
    "journal": "venue",
    "container-title": "venue",
    "date": "year",
    "vol": "volume",
    "volume": "volume",
    "pp": "pages",
    "page": "pages",
    "pages": "pages",
    "doi": "doi",
    "ptr": "url",
    "url": "url",
    "publisher": "publisher",
    "pubplace": "place",
    "location": "place",
    "citation-number": "label",
}
# AnyStyle's fields take in the punctuation and the words around them, and GROBID's do not.
_CORES = {
    "year": re.compile(YEAR),
    "volume": re.compile(r"\b[A-Z]?\d+[A-Za-z]?\b|\d+|\b[IVXLC]+\b"),
    "pages": re.compile(r"[A-Za-z]{0,2}(?<![Pp]p)\d(?:.*\d)?|\b[ivxlc]+\b(?:.*[ivxlc]\b)?"),
    "venue": re.compile(r"(?!(?:[Ii]n|[Dd]ans)\b)\b\w.*(?:\w|(?<=\w)\))"),
    "title": re.compile(r"\w(?:.*(?:\w|(?<=\w)[)?]))?"),
}
_CORE = re.compile(r"\w(?:.*\w)?")


def layouts(corpus: Path) -> Iterator[Sample]:
    """Whole papers, as `list`, `heading`, `furniture` (running heads, page numbers) and other."""
    for name, data in members(corpus / "layout" / "grobid-segmentation.tar.gz"):
        segments: list[Segment] = []
        for zone, raw in _zones(parse_xml(data).find("{*}text"), OTHER):
            if text := printed(raw).strip():
                segments += _headed(text + "\n") if zone == "list" else [(zone, text + "\n")]
        yield Sample(name, segments)


def theses(corpus: Path) -> Iterator[Sample]:
    """Labelled as `layouts`, with the indents and blank lines of the page."""
    for name, data in members(corpus / "references" / "anystyle-finder.tar.gz"):
        segments, zone = [], OTHER
        for row in data.decode().split("\n"):
            tag, _, line = row.partition("|")
            if tag.strip() not in ("", "blank"):
                zone = _THESIS_LINES.get(tag.strip(), OTHER)
            title = "heading" if HEADING.fullmatch(line.strip()) else OTHER
            segments.append((title if zone == "title" else zone, line[1:] + "\n"))
        yield Sample(name, merged(segments))


def lists(corpus: Path) -> Iterator[Sample]:
    """Reference lists, with a segment for each `reference`."""
    for name, data in members(corpus / "references" / "grobid-reference-segmenter.tar.gz"):
        segments: list[Segment] = []
        for found in parse_xml(data).iter("{*}listBibl"):
            if head := printed(found.text or "").strip():
                segments.append((OTHER, head + "\n"))
            for entry in found:
                text, tail = printed(_text(entry)), printed(entry.tail or "")
                # Lists that mark no line ends at all have an entry on each line.
                runs_on = _BREAK.encode() in etree.tostring(found, encoding="utf-8")
                end = " " if runs_on and "\n" not in text[-1:] + tail[:1] else "\n"
                label = "reference" if _tag(entry) == "bibl" else OTHER
                segments += [(label, text.strip()), (OTHER, end)]
                if tail.strip():
                    segments.append((OTHER, tail.strip() + "\n"))
        if any(label == "reference" for label, _ in segments):
            yield Sample(name, segments)


def grobid_references(corpus: Path) -> Iterator[Sample]:
    """References with a segment for each field, named after their file."""
    for name, data in members(corpus / "references" / "grobid-citation.tar.gz"):
        for entry in parse_xml(data).iter("{*}bibl"):
            kinds = [_kind(child) for child in entry]
            # A book's title is the venue of a chapter, and else the title of the work.
            fields = _FIELDS | {"m": "venue" if "a" in kinds else "title"}
            segments = [(OTHER, entry.text or "")]
            for kind, child in zip(kinds, entry, strict=True):
                segments += [(fields.get(kind, OTHER), _text(child)), (OTHER, child.tail or "")]
            yield _reference(name, segments)


def anystyle_references(corpus: Path) -> Iterator[Sample]:
    """Labelled as `grobid_references`; they come from no one document, so have no name."""
    for path in sorted((corpus / "references" / "anystyle").glob("*.xml")):
        for entry in parse_xml(path.read_bytes()).iter("sequence"):
            yield _reference("", [(_FIELDS.get(_tag(f), OTHER), _text(f) + " ") for f in entry])


def _reference(name: str, segments: list[Segment]) -> Sample:
    result: list[Segment] = []
    written = " "
    for label, raw in segments:
        text = re.sub(rf"[\s{_BREAK}]+", " ", raw)
        text = text.lstrip() if written.endswith(" ") else text
        if label == "label":
            continue
        written += text
        if label != OTHER and (core := _CORES.get(label, _CORE).search(text)):
            result += [(OTHER, text[: core.start()]), (label, core[0]), (OTHER, text[core.end() :])]
        else:
            result.append((OTHER, text))
    return Sample(name, merged(result))


def members(path: Path) -> list[tuple[str, bytes]]:
    """The name of each document in an archive, with its content."""
    with tarfile.open(path) as archive:
        files = ((Path(member.name).name, archive.extractfile(member)) for member in archive)
        return sorted((name.split(".training")[0], file.read()) for name, file in files if file)


def parse_xml(data: bytes) -> etree._Element:
    """As much as can be recovered, with line breaks kept in the text for `printed`."""
    root = etree.fromstring(re.sub(rb"<lb ?/>", _BREAK.encode(), data) or b"<a/>", _PARSER)
    return etree.Element("unreadable") if root is None else root


def _tag(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2]


def _kind(field: etree._Element) -> str:
    if _tag(field) in ("title", "biblScope", "idno"):
        return (field.get("level") or field.get("unit") or field.get("type") or "").lower()
    return _tag(field).lower()


def _text(element: etree._Element) -> str:
    return "".join(map(str, element.itertext()))


def printed(raw: str) -> str:
    """Text from `parse_xml`, with the line ends of the page and not those of the file."""
    return re.sub(f" ?{_BREAK} ?", "\n", re.sub(r"\s+", " ", raw))


def _zones(element: etree._Element | None, zone: str) -> Iterator[Segment]:
    if element is not None:
        if _tag(element) == "listBibl":
            zone = "list"
        elif _tag(element) == "page" or element.get("place") in ("headnote", "footnote"):
            zone = "furniture"
        yield zone, element.text or ""
        for child in element:
            yield from _zones(child, zone)
            yield zone, child.tail or ""


def _headed(zone: str) -> list[Segment]:
    """GROBID counts the heading as a part of the list, and we do not."""
    heading = HEADING.match(zone)
    if heading and not zone[heading.end() :][:1].islower():
        return [("heading", heading[0]), ("list", zone[heading.end() :])]
    return [("list", zone)]
