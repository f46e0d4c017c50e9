"""Records as tables in DuckDB, where everything that spans articles is worked out.

Rows go through files and DuckDB spills to disk, so memory does not grow with the corpus.
"""

import glob
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import duckdb
import msgspec

_COLUMNS = {
    "articles": "article, title_key, year INTEGER, type, has_body BOOLEAN",
    "identifiers": "article, identifier",
    "issues": "article, title, title_key, issn, eissn, publisher",
    "subjects": "article, subject",
    "mentions": "article, mention, key, spelling, mention_type, sentence",
    "facts": "article, key, relation, value_key, value",
    "refs": "article, id, doi, pmid, title, title_key, year INTEGER, content",
    "citing_details": "article, detail, id",
    "thanks": "article, mention, key, spelling, kind, sentence",
    "grants": "article, mention, number_key, number, funder_key",
    "supports": "article, support",
    "authors": "article, author, key, orcid",
    "affiliation_parts": "affiliation, key",
    "urls": "article, mention, resource, url, host, label, role, title, software_key",
    "entities": "key, entity",
    "same_as": "entity, address",
    "doubts": "kind, key, other, merged BOOLEAN",
}
"""The tables that are filled from records. A column is text unless it says otherwise.

Nodes are held as their IRIs without the base, such as `software/spss`. A `key` is that of a
spelling, after its kind; `entities` says to which entity each belongs.
"""


class Tables(ExitStack):
    def __init__(self, scratch: Path) -> None:
        super().__init__()
        self._paths = {name: scratch / f"{name}.jsonl" for name in _COLUMNS}
        self._files = {name: self.enter_context(p.open("wb")) for name, p in self._paths.items()}
        settings: dict[str, Any] = {"memory_limit": "1500MB", "preserve_insertion_order": False}
        self._db = self.enter_context(duckdb.connect(scratch / "tables.duckdb", config=settings))
        self._db.execute("SET enable_progress_bar = false")

    def add(self, table: str, *row: str | int | None) -> None:
        self._files[table].write(msgspec.json.encode(row) + b"\n")

    def roll_up(self) -> None:
        """Load the rows that were added, and derive the tables of the scripts in `rollups`."""
        for name, columns in _COLUMNS.items():
            self._files[name].close()
            typed = ((*column.split(), "TEXT")[:2] for column in columns.split(", "))
            select = ", ".join(
                f'row[{n}]::{kind} AS "{column}"' for n, (column, kind) in enumerate(typed, start=1)
            )
            self._db.execute(
                f"CREATE TABLE {name} AS SELECT {select} FROM read_json(?, records = false, "
                "format = 'newline_delimited', columns = {row: 'TEXT[]'})",
                [glob.escape(str(self._paths[name]))],
            )
        for script in sorted((Path(__file__).parent / "rollups").glob("*.sql")):
            self._db.execute(script.read_text("utf-8"))

    def columns(self, table: str) -> list[str]:
        return self._db.table(table).columns

    def rows(self, sql: str) -> Iterator[tuple[Any, ...]]:
        with self._db.cursor() as cursor:
            cursor.execute(sql)
            while batch := cursor.fetchmany(10_000):
                yield from batch
