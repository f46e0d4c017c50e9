"""Tidy tables, one row to an article, an entity or a finding. Each is a script in `tables`."""

from pathlib import Path

import duckdb

from ...errors import ScholarKGError
from ..folder import About
from ..tables import opened, sql_text
from .destination import whole_files

_SCRIPTS = Path(__file__).parent / "tables"
_FORMULA = r"^[\pZ\t-\r\x1c-\x1f\x85]*[=+@-]"
"""What `Table.csv` makes inert: the class is the white space that Python's `lstrip` takes."""


def write_tables(generation: Path, about: About, format: str, path: Path) -> list[Path]:
    receipt = f"scholarkg-{format}.json"
    scripts = {f"{script.stem}.{format}": script for script in sorted(_SCRIPTS.glob("*.sql"))}
    options = {
        "csv": "FORMAT csv, HEADER",
        "parquet": "FORMAT parquet, COMPRESSION zstd, "
        f"KV_METADATA {{scholarkg_generation: {sql_text(about.id)}}}",
    }[format]
    try:
        with (
            whole_files(path, list(scripts), receipt, about.id) as staging,
            opened(generation) as tables,
        ):
            # Sorting spills to disk, and the graph's own folder may be read-only.
            tables.execute(f"SET temp_directory = {sql_text(staging.parent / 'spilled')}")
            tables.execute("SET preserve_insertion_order = true")
            tables.execute(f"CREATE TEMP MACRO iri(node) AS {sql_text(about.base_iri)} || node")
            for name, script in scripts.items():
                select = script.read_text("utf-8")
                if format == "csv":
                    select = for_spreadsheets(tables, select)
                # The path is absolute, so DuckDB sees no home folder or URL scheme in it.
                tables.execute(f"COPY ({select}) TO {sql_text(staging / name)} ({options})")
    except (duckdb.IOException, duckdb.OutOfMemoryException) as error:
        raise ScholarKGError(f"cannot export to {path}: {error}") from None
    return [path / name for name in (*scripts, receipt)]


def for_spreadsheets(tables: duckdb.DuckDBPyConnection, select: str) -> str:
    """Lists become text, and text that would run as a formula gets an apostrophe before it."""
    columns = []
    for name, kind, *_ in tables.execute(f"DESCRIBE {select}").fetchall():
        value = f'''array_to_string("{name}", '; ')''' if kind == "VARCHAR[]" else f'"{name}"'
        if kind.startswith("VARCHAR"):
            value = rf"regexp_replace(nullif({value}, ''), {sql_text(_FORMULA)}, '''\0')"
        columns.append(f'{value} AS "{name}"')
    return f"SELECT {', '.join(columns)} FROM ({select})"
