"""Records as tables in DuckDB, where everything that spans articles is worked out.

Rows go through files and DuckDB spills to disk, so memory does not grow with the corpus. Nodes are
held as paths: their IRIs without the base, such as `software/spss`. A `key` is that of a spelling,
after its kind. A column is text unless it says otherwise.
"""

import glob
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, BinaryIO

import duckdb
import msgspec

from ..processes import usable_cores

FILE = "tables.duckdb"
_SPAN = 'start INTEGER, "end" INTEGER, sentence'
_OF_ARTICLES = {
    "articles": "article, title, title_key, date, year INTEGER, type, has_body BOOLEAN, format, "
    "doi, pmid, pmcid, software_read BOOLEAN, urls_read BOOLEAN, thanks_read BOOLEAN",
    "members": "article, fingerprint",
    "findings": "article, software, relations, organizations",
    "thanked_persons": "ending, article, name, mentions",
    "identifiers": "article, identifier",
    "issues": "article, title, title_key, issn, eissn, publisher",
    "subjects": "article, domain, name",
    "sentences": "sentence, text",
    "authors": "article, author, key, orcid, given, family",
    "affiliations": "article, author, affiliation, name",
    "affiliation_parts": "affiliation, key",
    "affiliation_places": "affiliation, institution, name, country, country_name",
    "mentions": f"article, mention, key, spelling, software_type, mention_type, {_SPAN}, section, "
    "score DOUBLE, version, developer, url, cited BOOLEAN",
    "facts": "article, key, relation, value_key, value",
    "software_hosts": "article, mention_type, host",
    "refs": "article, id, doi, doi_path, pmid, title, text, title_key, year INTEGER, content",
    "citing_details": "article, detail, id",
    "thanks": f"article, mention, spelling, kind, {_SPAN}, support, acronym, class",
    "grants": f"article, mention, number_key, number, {_SPAN}, funder_start INTEGER",
    "supports": "article, support",
    "url_mentions": "article, mention, resource, url, written, host, label, role, place, title, "
    f"{_SPAN}, software_key",
}
"""What depends on one article alone, and so is kept when more are added."""
_OF_CORPUS = {
    "entities": "key, entity",
    "party_keys": "article, start INTEGER, key",
    "same_as": "entity, address",
    "doubts": "kind, key, other, merged BOOLEAN",
    "retired": "path, entity",
    "rankings": "source, issn, year INTEGER, sjr DOUBLE, quartile, h_index INTEGER, publisher",
    "ranking_subjects": "issn, category, category_name, domain, domain_name",
    "icite": "pmid, doi, citations INTEGER",
    "supplied": "name",
}
_COLUMNS = _OF_ARTICLES | _OF_CORPUS
_SCRIPTS = ("rollups", "mapper")


def opened(generation: Path, read_only: bool = True) -> duckdb.DuckDBPyConnection:
    """The tables of a generation's folder."""
    settings: dict[str, Any] = {
        "memory_limit": "1500MB",
        "threads": min(4, usable_cores()),  # each needs its share of that memory
        "preserve_insertion_order": False,
        "autoinstall_known_extensions": False,
    }
    # DuckDB would read a relative path that starts with `~` or `md:` as something else.
    db = duckdb.connect(generation.absolute() / FILE, read_only, settings)
    db.execute("SET enable_progress_bar = false")
    return db


def as_pattern(path: Path) -> str:
    """DuckDB takes the name of a file to read for a pattern."""
    return glob.escape(str(path.absolute()))


def sql_text(text: str | Path) -> str:
    """For the statements that take no parameters."""
    return "'" + str(text).replace("'", "''") + "'"


class Rows(ExitStack):
    """Rows on their way to the tables, in a folder of their own. Any process can write some."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        folder.mkdir()
        self._folder = folder
        self._files: dict[str, BinaryIO] = {}

    def add(self, table: str, *row: str | float | None) -> None:
        if table not in self._files:
            self._files[table] = self.enter_context((self._folder / table).open("wb"))
        self._files[table].write(msgspec.json.encode(row) + b"\n")


class Tables(ExitStack):
    """The tables of a generation in the making. Of a copied file, those of articles are kept."""

    def __init__(self, generation: Path) -> None:
        super().__init__()
        self.db = self.enter_context(opened(generation, read_only=False))
        for name, kind in self.db.execute(
            "SELECT table_name, table_type FROM information_schema.tables"
        ).fetchall():
            if name not in _OF_ARTICLES:
                self.db.execute(f"DROP {kind.removeprefix('BASE ')} {name}")
        for name in _COLUMNS:
            columns = ", ".join(" ".join(column) for column in _typed(name))
            self.db.execute(f"CREATE TABLE IF NOT EXISTS {name} ({columns})")

    def take(self, *folders: Path) -> None:
        """Move the rows that `Rows` wrote to these folders into their tables."""
        for name in _COLUMNS:
            if files := [folder / name for folder in folders if (folder / name).exists()]:
                cells = ", ".join(f"row[{n + 1}]" for n in range(len(_typed(name))))
                self.db.execute(
                    f"INSERT INTO {name} SELECT {cells} FROM read_json(?, records = false, "
                    "format = 'newline_delimited', columns = {row: 'TEXT[]'}, "
                    "hive_partitioning = false)",
                    [list(map(as_pattern, files))],
                )
                for file in files:
                    file.unlink()

    def roll_up(self) -> None:
        """Run the scripts that derive all other tables, and the views that become triples."""
        for folder in _SCRIPTS:
            for script in sorted((Path(__file__).parent / folder).glob("*.sql")):
                self.db.execute(script.read_text("utf-8"))

    def rows(self, sql: str) -> Iterator[tuple[Any, ...]]:
        with self.db.cursor() as cursor:
            cursor.execute(sql)
            while batch := cursor.fetchmany(10_000):
                yield from batch


def _typed(table: str) -> list[tuple[str, ...]]:
    return [(*column.split(), "TEXT")[:2] for column in _COLUMNS[table].split(", ")]
