"""Readers of GROBID's and AckExtract's passages, of the layout corpus and of ROR's names."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from lxml import etree
from msgspec import Struct

from ..references.corpora import members, parse_xml, printed
from ..references.samples import OTHER, Sample, Segment
from .boundaries import bare, letters
from .labels import AFFILIATION, FUNDER, GRANT, ORGANIZATION, PERSON, PROGRAMME, Name

THANKS, UNJUDGED = "thanks", "unjudged"
"""Zones of a layout. The corpus does not mark thanks within a title page or a footnote."""

_GROBID_KINDS = {
    "individual": PERSON,
    "funder": FUNDER,
    "institution": ORGANIZATION,
    "grantNumber": GRANT,
    "affiliation": AFFILIATION,
    "grantName": PROGRAMME,
    "programName": PROGRAMME,
    "projectName": PROGRAMME,
}


class Labelled(Struct):
    """A passage and the names in it."""

    id: str
    text: str
    names: list[Name]

    @classmethod
    def of(cls, id: str, text: str, names: Iterable[Name]) -> "Labelled":
        cut = (each for name in names if (each := bare(text, name)))
        return cls(id, text, sorted(cut, key=lambda name: name.start))


def grobid(corpus: Path) -> Iterator[Labelled]:
    """Every name is marked, thanked or not. A passage has no id but its own letters."""
    for path in sorted((corpus / "acknowledgements" / "grobid").glob("*.xml")):
        for passage in etree.parse(path).getroot().iterchildren("{*}*"):
            text, names = passage.text or "", []
            for child in passage:
                start = len(text)
                text += "".join(map(str, child.itertext()))
                names.append(Name(start, len(text), _GROBID_KINDS[child.tag]))
                text += child.tail or ""
            if letters(text):
                yield Labelled.of(letters(text), text, names)


def ackextract(corpus: Path) -> Iterator[Labelled]:
    """Only those really thanked are marked, and a funder counts as an organization."""
    for path in sorted((corpus / "acknowledgements" / "ackextract").glob("~*.txt")):
        rows = [
            line.split("\t") for line in path.with_suffix(".ann").read_text("utf-8").split("\n")
        ]
        names = [
            Name(int(start), int(end), PERSON if kind == "PER" else ORGANIZATION)
            for kind, start, *_, end in (row[1].split() for row in rows if row[0].startswith("T"))
        ]
        yield Labelled.of(path.stem[1:], path.read_bytes().decode(), names)


def layouts(corpus: Path) -> Iterator[Sample]:
    """Whole papers as a PDF's lines, in zones: `THANKS`, `UNJUDGED`, `list` and other."""
    for name, data in members(corpus / "layout" / "grobid-segmentation.tar.gz"):
        zones = _zones(parse_xml(data).find("{*}text"), OTHER)
        stripped = ((zone, printed(raw).strip()) for zone, raw in zones)
        if segments := [(zone, text + "\n") for zone, text in stripped if text]:
            yield Sample(name, segments)


def registered_names(corpus: Path) -> dict[str, list[str]]:
    """The names and acronyms in Latin letters of ROR's funders, and of its other organizations."""
    names: dict[str, list[str]] = {FUNDER: [], ORGANIZATION: []}
    for record in _ror(corpus):
        is_funder = "funder" in record["types"] and "education" not in record["types"]
        names[FUNDER if is_funder else ORGANIZATION] += [
            name["value"]
            for name in record["names"]
            if re.fullmatch(r"[ -'*-ɏ]{3,70}", name["value"])
        ]
    return names


def registered_places(corpus: Path) -> list[str]:
    """The towns and countries of ROR's organizations."""
    places = (each["geonames_details"] for record in _ror(corpus) for each in record["locations"])
    return [place[key] for place in places for key in ("name", "country_name")]


def _ror(corpus: Path) -> Any:
    return json.loads((corpus / "registries" / "ror-subset.json").read_bytes())


def _zones(element: etree._Element | None, zone: str) -> Iterator[Segment]:
    if element is None:
        return
    tag = element.tag.rpartition("}")[2]
    if element.get("type", "").startswith(("acknowledg", "funding")):
        zone = THANKS
    elif tag == "front" or element.get("place") == "footnote":
        zone = UNJUDGED
    elif tag == "listBibl":
        zone = "list"
    elif tag in ("page", "note"):
        zone = OTHER
    yield zone, element.text or ""
    for child in element:
        yield from _zones(child, zone)
        yield zone, child.tail or ""
