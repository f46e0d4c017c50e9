"""Model-labelled truth where no public labels exist. The files hold ids and offsets, no text."""

import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from lxml import etree
from msgspec import Struct

from ..software.corpora import LENIENT
from .corpora import Labelled
from .labels import Name

_FOLDER = Path(__file__).parent / "model_labelled"


class _Paragraph(Struct):
    paper: str
    paragraph: int
    names: list[tuple[int, int, str]]


class Judged(Struct):
    """The kinds of support and the classes in one of GROBID's passages; names by their `start`."""

    passage: int
    support: list[str]
    persons: dict[int, list[str]]
    """Only those who are thanked."""
    classes: dict[int, str]


def social_science(corpus: Path) -> Iterator[Labelled]:
    """Those thanked in SoFAIR's papers of the social sciences and humanities."""
    paths = {path.name: path for path in (corpus / "software" / "sofair").glob("*/*.xml")}
    rows = msgspec.json.Decoder(_Paragraph).decode_lines((_FOLDER / "social.jsonl").read_bytes())
    for row in rows:
        paragraph = etree.parse(paths[row.paper], LENIENT).findall("{*}text//{*}p")[row.paragraph]
        text = " ".join("".join(map(str, paragraph.itertext())).split())
        yield Labelled.of(row.paper, text, (Name(*name) for name in row.names))


def judged(passages: Iterable[Labelled]) -> list[tuple[Labelled, Judged]]:
    """Those of GROBID's `passages` that have such labels."""
    rows = msgspec.json.Decoder(Judged).decode_lines((_FOLDER / "support.jsonl").read_bytes())
    by_id = {row.passage: row for row in rows}
    return [(p, row) for p in passages if (row := by_id.get(zlib.crc32(p.id.encode())))]
