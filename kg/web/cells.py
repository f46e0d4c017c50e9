"""An answer as people read it: names that link to their nodes, and numbers in a fitting form."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from .. import lookup
from ..answers import Cell as Value
from ..answers import Table
from .view import page_of, short, view

_NAMING = ("name", "other_name", "title", "address", "number")


class Cell(NamedTuple):
    value: Value
    text: str
    href: str | None = None


class Grid(NamedTuple):
    columns: list[str]
    """Those to show. A row also holds the names that were folded into them."""
    numeric: set[str]
    rows: list[dict[str, Cell]]


def grid(table: Table, types: Mapping[str, str]) -> Grid:
    """`types` are a canned query's. A column of names that follows one of nodes joins it."""
    names = {
        node: name
        for node, name in pairwise(table.columns)
        if name in _NAMING and (types.get(node) == "iri" or node == "value")
    }
    rows = []
    for values in table.rows:
        row = {
            column: _cell(column, value, types.get(column))
            for column, value in zip(table.columns, values, strict=True)
        }
        for node, name in names.items():
            if row[name].value is not None:
                href = view().href(str(row[node].value))
                row[node] = row[node]._replace(text=row[name].text, href=href)
            row[name] = row[node]
        rows.append(row)
    numeric = {column for column, kind in types.items() if kind in ("integer", "number")}
    return Grid([column for column in table.columns if column not in names.values()], numeric, rows)


def heading(column: str) -> str:
    return column.replace("_", " ").capitalize()


def figure(column: str, number: float) -> str:
    if column.endswith("share"):
        return f"{number * 100:.{3 if number >= 0.1 else 2}g}%"
    if column == "change":
        return f"{number * 100:+.1f} pts"
    if column.endswith("year") or column == "level":
        return f"{number:g}"
    return f"{number:,}" if isinstance(number, int) else f"{number:,.2f}"


def _cell(column: str, value: Value, kind: str | None) -> Cell:
    if value is None:
        return Cell(None, "")
    if not isinstance(value, str):
        return Cell(value, figure(column, value))
    if kind == "iri":
        path = view().path(value)
        return Cell(
            value, path if path and short(value) == value else short(value), view().href(value)
        )
    if column == "domain":
        found = lookup.search(view().lookup, value, kind="domain", limit=1)
        return Cell(value, value, next((page_of(h.path) for h in found if h.label == value), None))
    return Cell(value, value)
