"""Counts that were worked out once, as triples: Oxigraph looks up quickly and aggregates slowly.

Each row of a table named `total_some_thing` becomes a node of the class `scholarkg:SomeThingTotal`,
with a property for each column. Columns named `of…` or `with…` hold nodes, and the rest literals.
"""

from collections.abc import Iterator

from pyoxigraph import Quad

from ...ontology import SCHOLARKG
from ..identity import digest
from ..tables import Tables
from .terms import Iris, describe


def total_triples(tables: Tables, iris: Iris) -> Iterator[Quad]:
    for (table,) in tables.rows("SELECT name FROM (SHOW TABLES) WHERE starts_with(name, 'total_')"):
        name = table.removeprefix("total_")
        kind = SCHOLARKG[name.title().replace("_", "") + "Total"]
        columns = [(SCHOLARKG[c], c.startswith(("of", "with"))) for c in tables.columns(table)]
        for row in tables.rows(f"FROM {table}"):
            cells = zip(columns, row, strict=True)
            yield from describe(
                iris(f"total/{name}/{digest(repr(row).encode())}"),
                kind,
                *((p, iris(cell) if is_node and cell else cell) for (p, is_node), cell in cells),
            )
