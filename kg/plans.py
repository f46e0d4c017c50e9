"""What a build extracts: the papers that are new to it, and those whose records are stale."""

import os
from collections.abc import Collection

from ..extractors.batch import Plan
from ..extractors.document import Document
from ..extractors.readers.inputs import Input
from .identity import Copy, digest
from .records import RecordStore


class NewPapers(Plan):
    """Extracts a paper unless a richer copy has a record, or this one has a current record."""

    def __init__(self, versions: dict[str, str], chosen: Collection[str], records: RecordStore):
        super().__init__(versions)
        self._chosen, self._records = set(chosen), records

    def is_new(self, paper: Input) -> bool:
        copy = self._records.copy(digest(paper.data))
        return copy is None or self._wanted(copy) is not None

    def versions_for(self, document: Document) -> dict[str, str] | None:
        return self._wanted(Copy.of(document))

    def _wanted(self, copy: Copy) -> dict[str, str] | None:
        best = next(iter(self._records.stored_like(copy)), None)
        had = best.models if best else {}
        current = all(had.get(name) == self.versions[name] for name in self._chosen)
        if best and (best.rank > copy.rank or (best.rank == copy.rank and current)):
            return None
        # What an earlier build extracted is not lost when a later one asks for less.
        return {name: v for name, v in self.versions.items() if name in self._chosen or name in had}


class StalePapers(Plan):
    """Extracts again what other models did, from the files that it was read from.

    It takes only the very bytes that it had, so a file that has changed since, or a member of an
    archive that was removed from the graph, stays out.
    """

    def __init__(self, versions: dict[str, str], chosen: Collection[str], records: RecordStore):
        super().__init__(versions)
        self._records = records
        self._keys = {
            key
            for key, had in records.models_of_placed()
            if any(had.get(name, versions[name]) != versions[name] for name in chosen)
            and (copy := records.copy(key))
            and records.stored_like(copy)[0].key == key
        }
        self.count = len(self._keys)
        files = (
            {place.file for key, place in records.places() if key in self._keys}
            if self._keys
            else ()
        )
        self.files = [os.fsdecode(file) for file in files if os.path.isfile(file)]  # noqa: PTH113

    def is_new(self, paper: Input) -> bool:
        stale = (key := digest(paper.data)) in self._keys
        self._keys.discard(key)
        return stale

    def versions_for(self, document: Document) -> dict[str, str]:
        best = next(iter(self._records.stored_like(Copy.of(document))), None)
        return {name: v for name, v in self.versions.items() if not best or name in best.models}
