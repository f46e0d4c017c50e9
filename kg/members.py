"""The papers of a graph, each with the record that stands for it."""

from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ..extractors.document import Metadata
from ..extractors.record import Record
from .identity import Paper, digest
from .records import RecordStore, Stored

_POOLED = ("title", "date", "type", "authors", "keywords", "subjects", "journal")


class Member(NamedTuple):
    identifiers: list[str]
    stored: Stored
    pooled: Metadata | None
    """The record's metadata with what only the paper's other copies tell, if they tell more."""

    @classmethod
    def of(cls, paper: Paper, records: RecordStore) -> "Member":
        stored = records.best(paper)
        if len(paper.inputs) == 1:
            return cls(paper.identifiers, stored, None)
        own = pooled = records.metadata(stored.key)
        for other in map(records.metadata, paper.inputs):
            lacking = (name for name in _POOLED if not getattr(pooled, name))
            pooled = replace(pooled, **{name: getattr(other, name) for name in lacking})
        return cls(paper.identifiers, stored, None if pooled == own else pooled)

    def record(self, records: RecordStore) -> Record:
        record = records.record(self.stored.key)
        return replace(record, metadata=self.pooled or record.metadata)

    def fingerprint(self) -> str:
        """Changes with anything that the article's own triples depend on."""
        content = self.identifiers, self.stored.rank.digest, self.stored.models, self.pooled
        return digest(msgspec.json.encode(content, order="sorted"))
