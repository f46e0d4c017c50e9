"""The division of the corpora into training, development and test parts, by document."""

import zlib
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from ..references.samples import Sample
from ..scoring import Part
from . import corpora
from .boundaries import letters
from .corpora import THANKS, Labelled

_SHINGLE = 30
_SHARED = 0.7


class Division:
    """Places a document by a hash of its id, unless its passage already stands on some side."""

    def __init__(self) -> None:
        self._placed: list[tuple[Part, int]] = []
        self._holders: defaultdict[str, list[int]] = defaultdict(list)

    def place(self, id: str, passage: str, train: int = 70, devel: int = 12) -> Part:
        """`train` and `devel` are percentages."""
        plain = letters(passage)
        shingles = {plain[at : at + _SHINGLE] for at in range(len(plain) - _SHINGLE + 1)}
        shared = Counter(other for each in shingles for other in self._holders[each])
        twins = [
            (-count, other)
            for other, count in shared.items()
            if count >= _SHARED * min(len(shingles), self._placed[other][1])
        ]
        bucket = zlib.crc32(id.encode()) % 100
        part: Part = "train" if bucket < train else "devel" if bucket < train + devel else "test"
        if twins:
            part = self._placed[min(twins)[1]][0]
        for each in shingles:
            self._holders[each].append(len(self._placed))
        self._placed.append((part, len(shingles)))
        return part


class Data(NamedTuple):
    ackextract: list[Labelled]
    layouts: list[Sample]
    grobid: list[Labelled]
    division: Division
    """Knows all of them, of every part, and so can place further passages."""


def load(corpus: Path, part: Part) -> Data:
    division = Division()
    place = division.place
    # AckExtract is too small to spare any of it for training.
    thanked = [p for p in corpora.ackextract(corpus) if place(p.id, p.text, 0, 45) == part]
    layouts = [
        s for s in corpora.layouts(corpus) if place(s.name, "".join(s.texts(THANKS))) == part
    ]
    distinct = {passage.id: passage for passage in corpora.grobid(corpus)}
    grobid = [p for p in distinct.values() if place(p.id, p.text) == part]
    return Data(thanked, layouts, grobid, division)
