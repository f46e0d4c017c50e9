"""Divides all the corpora into train, devel and test, so that nothing stands in two parts."""

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from ..document import Document
from ..scoring import Part
from ..software import corpora as software
from . import corpora
from .articles import articles, as_layout
from .samples import Sample

# Files of GROBID's that gather references from many documents.
_COLLECTION = re.compile(r"citations\.xml|raw_ref|evaluation-|bioRxiv-ids|$")
# Stretches of bare letters and digits, so that spacing and punctuation do not hide a copy.
_SHINGLE = re.compile(r"(?=([eеo1].{23}))")


class Data(Struct):
    layouts: list[Sample]
    theses: list[Sample]
    lists: list[Sample]
    articles: list[Document]
    grobid: list[Sample]
    anystyle: list[Sample]
    prose: list[list[str]]
    """The paragraphs of papers without their references, in the software corpora's own parts."""

    @property
    def references(self) -> list[Sample]:
        return self.grobid + self.anystyle


class Division:
    """A hash of its name gives a sample's part, unless an earlier sample had the same content."""

    def __init__(self) -> None:
        self._owners: dict[str, Part] = {}

    def part(self, name: str, references: str) -> Part:
        bare = re.sub(r"[\W_]+", "", references.lower())
        shingles = _SHINGLE.findall(bare) or [bare]
        owners = Counter(self._owners[key] for key in shingles if key in self._owners)
        if owners.total() > 0.4 * len(shingles):
            part = owners.most_common(1)[0][0]
        else:
            bucket = zlib.crc32((bare if _COLLECTION.match(name) else name).encode()) % 100
            part = "train" if bucket < 70 else "devel" if bucket < 85 else "test"
        for key in shingles:
            self._owners.setdefault(key, part)
        return part


def load(corpus: Path, part: Part) -> Data:
    """One part of the corpora under the root folder `corpus`."""
    division = Division()

    def chosen(samples: Iterable[Sample], *labels: str) -> list[Sample]:
        texts = ((s, "".join(s.texts(*labels)) if labels else s.text) for s in samples)
        return [s for s, text in texts if division.part(s.name, text) == part and s.text.strip()]

    papers = software.somesci(corpus / "software", part) + software.sofair(
        corpus / "software", part
    )
    if part == "train":
        papers += software.softcite(corpus / "software")
    # Whole documents come first, so that a single reference follows the document that holds it.
    return Data(
        layouts=chosen(corpora.layouts(corpus), "list"),
        theses=chosen(corpora.theses(corpus), "list"),
        lists=chosen(corpora.lists(corpus), "reference"),
        articles=[found for found in articles(corpus) if chosen([as_layout(found)], "list")],
        grobid=chosen(corpora.grobid_references(corpus)),
        anystyle=chosen(corpora.anystyle_references(corpus)),
        prose=[re.findall(r"\S.*", paper.text) for paper in papers if paper.text.strip()],
    )
