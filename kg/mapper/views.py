"""Tables to N-Triples, whole or as the difference from the last generation's.

A view named `rdf_…` describes one node in each row. Its first column is the node's path, and each
other is named after a property, such as "schema:name". Values are literals, unless the name ends in
`@node` (a path), `@term` (a prefixed name) or `@iri`. A list gives a triple for each item.

A table named `total_…` holds roll-ups: one for each `key` and, if it is a ranking, for each band of
ranks from `fromRank`. Its other columns are properties of a row, and hold nodes if their names
start with `of`. Equal rows are one node, which keeps the many small counts cheap. A table whose
only other column is `node` lists nodes that exist already.

No triple may come from two rows, since the removal of either would take it away.
"""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from ...ontology import PREFIXES
from ..tables import FILE, sql_text

_XSD = {"BOOLEAN": "boolean", "DOUBLE": "double"} | dict.fromkeys(
    ("INTEGER", "BIGINT", "HUGEINT"), "integer"
)


class _Property(NamedTuple):
    name: str
    sql: str
    type: str
    """One of DuckDB's; or node, term or iri."""
    many: bool = False


class _Mapping(NamedTuple):
    table: str
    columns: str
    subject: str
    properties: list[_Property]


class TableMapper:
    def __init__(self, db: DuckDBPyConnection, base_iri: str) -> None:
        self._db, self._base = db, sql_text(f"<{base_iri}")
        names = [name for (name,) in db.execute("SHOW TABLES").fetchall()]
        self._mappings = [
            *(self._view(name) for name in names if name.startswith("rdf_")),
            *(each for name in names if name.startswith("total_") for each in self._total(name)),
        ]

    def triples(self, roll_ups: bool = True) -> Iterator[bytes]:
        for each in self._mappings:
            if roll_ups or each.table.startswith("rdf_"):
                yield from self._lines(each, f"(SELECT {each.columns} FROM {each.table})")

    def changes(self, last: Path) -> tuple[Iterator[bytes], Iterator[bytes]]:
        """The triples of the rows that only the generation `last` has, and of those that it lacks.

        Some are in both, so remove the first before adding the second.
        """
        db = self._db
        db.execute(f"ATTACH {sql_text(last.absolute() / FILE)} AS last (READ_ONLY)")
        db.execute("ATTACH ':memory:' AS changed")
        gone, come = [], []
        for number, each in enumerate(self._mappings):
            old, new = (f"(SELECT {each.columns} FROM {at}{each.table})" for at in ("last.", ""))
            # DuckDB's hash does not tell where one list ends and the next starts.
            hashed = "hash(r::TEXT)" if any(p.many for p in each.properties) else "hash(r)"
            (changes,) = db.execute(
                f"CREATE TABLE changed.t{number} AS SELECT digest, sum(side) AS side FROM ("
                f"SELECT {hashed} AS digest, -1 AS side FROM {old} r UNION ALL "
                f"SELECT {hashed}, 1 FROM {new} r) GROUP BY digest HAVING sum(side) <> 0"
            ).fetchall()[0]
            if changes:
                among = f"r WHERE {hashed} IN (SELECT digest FROM changed.t{number} WHERE side"
                gone.append(self._lines(each, f"(FROM {old} {among} < 0))"))
                come.append(self._lines(each, f"(FROM {new} {among} > 0))"))
        return chain(*gone), chain(*come)

    def _columns(self, table: str) -> dict[str, str]:
        return {name: kind for name, kind, *_ in self._db.execute(f"DESCRIBE {table}").fetchall()}

    def _view(self, view: str) -> _Mapping:
        _, *columns = self._columns(view).items()
        properties = []
        for column, kind in columns:
            name, _, form = column.partition(" @")
            single = kind.removesuffix("[]")
            properties.append(_Property(name, f'"{column}"', form or single, single != kind))
        return _Mapping(view, "*", "#1", properties)

    def _total(self, table: str) -> Iterator[_Mapping]:
        name, columns = table.removeprefix("total_").replace("_", "-"), self._columns(table)
        own = [_Property("scholarkg:key", f"concat_ws('|', '{name}', key)", columns.pop("key"))]
        keys = "key"
        if ranked := columns.pop("fromRank", None):
            own.append(_Property("scholarkg:fromRank", "fromRank", ranked))
            keys += ", fromRank"
        roll_up = _named_by_content(f"total/{name}/", keys)
        yield _Mapping(table, f"DISTINCT {keys}", roll_up, own)
        row = "node"
        if "node" not in columns:
            cells = ", ".join(f'"{column}"' for column in columns)
            row = _named_by_content(f"total/{name}/row/", cells)
            properties = [
                _Property(f"scholarkg:{c}", f'"{c}"', "node" if c.startswith("of") else kind)
                for c, kind in columns.items()
            ]
            yield _Mapping(table, f"DISTINCT {cells}", row, properties)
        yield _Mapping(table, "*", roll_up, [_Property("scholarkg:row", row, "node")])

    def _lines(self, mapping: _Mapping, rows: str) -> Iterator[bytes]:
        lines = []
        for each in mapping.properties:
            prefix, _, name = each.name.partition(":")
            term = self._term("item" if each.many else each.sql, each.type)
            line = f"subject || '> <{PREFIXES[prefix]}{name}> ' || {term} || e' .\\n'"
            lines.append(
                f"array_to_string([{line} FOR item IN list_distinct({each.sql})], '')"
                if each.many
                else line
            )
        with self._db.cursor() as cursor:
            cursor.execute(
                f"SELECT encode(concat({', '.join(lines)})) "
                f"FROM (SELECT *, {self._base} || {mapping.subject} AS subject FROM {rows})"
            )
            while batch := cursor.fetchmany(10_000):
                yield b"".join([text for (text,) in batch])

    def _term(self, value: str, kind: str) -> str:
        if kind == "node":
            return f"{self._base} || {value} || '>'"
        if kind == "iri":
            return f"'<' || {value} || '>'"
        if kind == "term":
            cases = " ".join(f"WHEN '{prefix}' THEN '<{iri}'" for prefix, iri in PREFIXES.items())
            prefix, name = (f"split_part({value}, ':', {part})" for part in (1, 2))
            return f"CASE {prefix} {cases} END || {name} || '>'"
        if kind == "VARCHAR":  # N-Triples has all the escapes of JSON that DuckDB writes
            return f"to_json({value})::TEXT"
        return f"""'"' || {value} || '"^^<{PREFIXES["xsd"]}{_XSD[kind]}>'"""


def _named_by_content(prefix: str, columns: str) -> str:
    cells = ", ".join(f"coalesce({column}::TEXT, '')" for column in columns.split(", "))
    return f"'{prefix}' || md5(concat_ws(chr(31), {cells}))[:24]"
