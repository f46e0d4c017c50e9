"""The record store: the source of truth, from which every graph is derived.

It knows every input that it has been given, and keeps a record for those that were extracted. The
user's decisions and registries stand beside them.
"""

import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..extractors.document import Metadata
from ..extractors.record import Record
from .decisions import Decision
from .identity import Copy, DescribedCopy, Paper, Rank, digest, group_copies
from .places import Place

_SCHEMA = """
CREATE TABLE IF NOT EXISTS inputs (key TEXT PRIMARY KEY, source TEXT NOT NULL, copy BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS identifiers (
    identifier TEXT, key TEXT REFERENCES inputs ON DELETE CASCADE, PRIMARY KEY (identifier, key)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS identifiers_by_key ON identifiers (key);
CREATE TABLE IF NOT EXISTS records (
    key TEXT PRIMARY KEY REFERENCES inputs ON DELETE CASCADE,
    models BLOB NOT NULL,
    record BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS places (
    key TEXT REFERENCES inputs ON DELETE CASCADE,
    file BLOB,
    real_file BLOB,
    member BLOB,
    PRIMARY KEY (key, file, member)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS removals (name BLOB PRIMARY KEY);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value BLOB);
CREATE TABLE IF NOT EXISTS decisions (number INTEGER PRIMARY KEY, decision BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS registries (
    name TEXT PRIMARY KEY, file TEXT NOT NULL, digest TEXT NOT NULL, content BLOB NOT NULL
);
PRAGMA foreign_keys = ON;
PRAGMA secure_delete = ON;
"""
_BATCH = 32


class Stored(NamedTuple):
    key: str
    rank: Rank
    models: dict[str, str]


@lru_cache(maxsize=100)
def _shared(models: bytes) -> dict[str, str]:
    """Millions of records have the same few versions."""
    return msgspec.json.decode(models, type=dict[str, str])


class RecordStore:
    """Writes become permanent in batches, each whole or not at all."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._db = sqlite3.connect(path)
        self._db.executescript(_SCHEMA)
        self._unsaved = 0
        self._whole = True

    def close(self) -> None:
        """Keeps the last batch, unless an error or Ctrl-C came in the middle of a change."""
        if self._whole:
            self._db.commit()
        self._db.close()

    def add(
        self, key: str, source: str, copy: Copy, record: Record | None, place: Place | None = None
    ) -> None:
        """Note an input under `key`, with its record unless a better copy has one."""
        with self._one_change():
            self._db.execute(
                "INSERT INTO inputs VALUES (?, ?, ?) "
                "ON CONFLICT DO UPDATE SET copy = excluded.copy",
                (key, source, msgspec.json.encode(copy)),
            )
            self._db.executemany(
                "INSERT OR IGNORE INTO identifiers VALUES (?, ?)",
                [(identifier, key) for identifier in copy.identifiers],
            )
            if record:
                # The same content may have come in another wrapping, under older models.
                twins = [(s.key,) for s in self.stored_like(copy) if s.rank == copy.rank]
                self._db.executemany("DELETE FROM records WHERE key = ?", twins)
                packed = zlib.compress(msgspec.json.encode(record), 3)
                self._db.execute(
                    "INSERT OR REPLACE INTO records VALUES (?, ?, ?)",
                    (key, msgspec.json.encode(record.models), packed),
                )
            if place:
                self.add_place(key, place)
        self._unsaved += 1
        if self._unsaved >= _BATCH:
            self.commit()

    def add_place(self, key: str, place: Place) -> None:
        self._db.execute("INSERT OR IGNORE INTO places VALUES (?, ?, ?, ?)", (key, *place))

    def commit(self) -> None:
        self._db.commit()
        self._unsaved = 0

    def copy(self, key: str) -> Copy | None:
        row = self._db.execute("SELECT copy FROM inputs WHERE key = ?", (key,)).fetchone()
        return msgspec.json.decode(row[0], type=Copy) if row else None

    def metadata(self, key: str) -> Metadata:
        (copy,) = self._db.execute("SELECT copy FROM inputs WHERE key = ?", (key,)).fetchone()
        return msgspec.json.decode(copy, type=DescribedCopy).metadata

    def stored_like(self, copy: Copy) -> list[Stored]:
        """The records of inputs that share an identifier with `copy`, the highest rank first."""
        rows = self._db.execute(
            "SELECT DISTINCT key, copy, models FROM identifiers JOIN inputs USING (key) "
            "JOIN records USING (key) WHERE identifier IN (SELECT value FROM json_each(?))",
            (msgspec.json.encode(copy.identifiers).decode(),),
        )
        stored = (
            Stored(key, msgspec.json.decode(other, type=Copy).rank, msgspec.json.decode(models))
            for key, other, models in rows
        )
        return sorted(stored, key=lambda each: each.rank, reverse=True)

    def papers(self) -> list[Paper]:
        rows = self._db.execute("SELECT key, copy FROM inputs")
        return group_copies({key: msgspec.json.decode(copy, type=Copy) for key, copy in rows})

    def best(self, paper: Paper) -> Stored:
        """The record that stands for `paper`."""
        for key in paper.inputs:
            found = self._db.execute("SELECT models FROM records WHERE key = ?", (key,)).fetchone()
            if found and (copy := self.copy(key)):
                return Stored(key, copy.rank, _shared(found[0]))
        raise LookupError(f"no record of {paper.identifiers[0]}")

    def record(self, key: str) -> Record:
        (packed,) = self._db.execute("SELECT record FROM records WHERE key = ?", (key,)).fetchone()
        return msgspec.json.decode(zlib.decompress(packed), type=Record)

    def places(self) -> Iterator[tuple[str, Place]]:
        """Each place where an input was seen, after its key."""
        rows = self._db.execute("SELECT key, file, real_file, member FROM places")
        return ((key, Place(*place)) for key, *place in rows)

    def models_of_placed(self) -> Iterator[tuple[str, dict[str, str]]]:
        """The key and the models of each record that was made from a file."""
        rows = self._db.execute(
            "SELECT key, models FROM records WHERE key IN (SELECT key FROM places)"
        )
        return ((key, msgspec.json.decode(models)) for key, models in rows)

    def keys_from(self, source: str) -> list[str]:
        rows = self._db.execute(
            "SELECT key FROM inputs WHERE source = CAST(? AS TEXT)",
            (source.encode(errors="surrogateescape"),),
        )
        return [key for (key,) in rows]

    def remove(self, keys: Iterable[str], names: Iterable[str]) -> None:
        """Drop inputs. What the user called them is kept until `published`."""
        with self._one_change():
            self._db.executemany("DELETE FROM inputs WHERE key = ?", [(key,) for key in keys])
            rows = [(os.fsencode(name),) for name in names]
            self._db.executemany("INSERT OR IGNORE INTO removals VALUES (?)", rows)

    def unpublished_removals(self) -> set[str]:
        """A build that is stopped and run again must not miss what it has itself removed."""
        return {os.fsdecode(name) for (name,) in self._db.execute("SELECT name FROM removals")}

    def published(self) -> None:
        """The graph that is served now shows all that is here."""
        self._db.execute("DELETE FROM removals")

    def own_models(self) -> Path | None:
        """The folder of models that the last build used, unless it used those that ship."""
        row = self._db.execute("SELECT value FROM settings WHERE name = 'models'").fetchone()
        return Path(os.fsdecode(row[0])) if row and row[0] else None

    def set_own_models(self, folder: Path | None) -> None:
        if (folder := folder and folder.resolve()) != self.own_models():
            value = folder and os.fsencode(folder)
            self._db.execute("INSERT OR REPLACE INTO settings VALUES ('models', ?)", (value,))

    def decide(self, decisions: Iterable[Decision]) -> None:
        """Adds none if they are the latest already, as when a stopped review is run again."""
        if (new := list(decisions)) and new != self.decisions()[-len(new) :]:
            with self._one_change():
                rows = [(msgspec.json.encode(decision),) for decision in new]
                self._db.executemany("INSERT INTO decisions (decision) VALUES (?)", rows)

    def decisions(self) -> list[Decision]:
        """In the order in which they were made."""
        rows = self._db.execute("SELECT decision FROM decisions ORDER BY number")
        return [msgspec.json.decode(decision, type=Decision) for (decision,) in rows]

    def set_registry(self, name: str, file: str, content: bytes) -> None:
        row = (name, file, digest(content), content)
        self._db.execute("INSERT OR REPLACE INTO registries VALUES (?, ?, ?, ?)", row)

    def registry(self, name: str) -> bytes | None:
        row = self._db.execute("SELECT content FROM registries WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def registries(self) -> list[tuple[str, str, str]]:
        """The name of each, the name of the file that it came from, and its digest."""
        return self._db.execute(
            "SELECT name, file, digest FROM registries ORDER BY name"
        ).fetchall()

    @contextmanager
    def _one_change(self) -> Iterator[None]:
        self._whole = False
        yield
        self._whole = True
