"""A panel is one canned query on a page, with the way to show its answer."""

import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from flask import url_for

from ...queries import CannedQuery, Chart, by_name
from ..answers import Table
from ..asking import lacking
from . import charts
from .cells import Cell, Grid, grid, heading
from .findings import findings, in_sentences
from .paging import Pager
from .view import one_of, view

Show = Literal["table", "chart", "network", "sentences", "shares"]


class Panel(NamedTuple):
    title: str
    query: str
    show: Show = "table"
    caption: str = ""
    """What its figures count."""
    values: Mapping[str, Any] = {}
    columns: tuple[str, ...] = ()
    """The columns to show, if not all."""
    chart: Chart | None = None
    """In the place of the query's own."""
    rows: int = 8
    wide: bool = False

    @property
    def id(self) -> str:
        return re.sub(r"\W+", "-", self.title.lower())


class Result(NamedTuple):
    """A panel with its answer. `drawing` is what its way of showing needs beyond the grid."""

    panel: Panel
    query: CannedQuery
    values: Mapping[str, Any]
    grid: Grid
    drawing: Any
    pager: Pager | None
    lacking: str | None

    @property
    def is_empty(self) -> bool:
        return not self.grid.rows and not (self.pager and self.pager.offset)

    @property
    def why_empty(self) -> str:
        return self.lacking or "The articles of this graph give no rows for these."

    def href(self, suffix: str = "") -> str:
        if suffix:
            return url_for("site.canned.data", name=self.query.name, suffix=suffix, **self.values)
        return url_for("site.canned.page", name=self.query.name, **self.values)

    def editor(self) -> str:
        return url_for("site.editor.page", name=self.query.name, **self.values)


def answered(panel: Panel, subject: Mapping[str, str] = {}) -> Result:
    """`subject` gives the handle of the page's node under each name that a query may have for it.

    The node is known to exist, so no name needs the look-ups of `asking.bound`.
    """
    query = by_name(panel.query)
    values = {k: v for k, v in subject.items() if k in query.parameters} | dict(panel.values)
    if "offset" not in query.parameters:
        return presented(panel, query, values, view().table(query.bind(values)))
    pager = Pager(panel.id, panel.rows)
    table = view().table(query.bind(values | {"limit": pager.limit, "offset": pager.offset}))
    values |= {"limit": pager.size} | ({"offset": pager.offset} if pager.offset else {})
    return presented(panel, query, values, table._replace(rows=pager.cut(table.rows)), pager)


def presented(
    panel: Panel,
    query: CannedQuery,
    values: Mapping[str, Any],
    table: Table,
    pager: Pager | None = None,
) -> Result:
    cells = grid(table, query.columns)
    drawing = _drawing(panel, panel.chart or query.chart, cells) if cells.rows else None
    cells = cells._replace(columns=list(panel.columns) or cells.columns)
    note = lacking(view().runner.folder, query, values)
    return Result(panel, query, values, cells, drawing, pager, note)


def _drawing(panel: Panel, chart: Chart | None, cells: Grid) -> Any:
    if panel.show == "chart" and chart:
        return charts.drawn(chart, cells)
    if panel.show == "network":
        return charts.network(cells)
    if panel.show == "sentences":
        found = findings(one_of("finding", (str(row["mention"].value) for row in cells.rows)))
        return {finding.iri: in_sentences([finding])[0] for finding in found}
    if panel.show == "shares":
        row = cells.rows[0]
        shares = [(c, row[c]) for c in panel.columns if c.endswith("share") and row[c].text]
        rows = [
            (Cell(c, heading(c.removesuffix("_share"))), cell.text, [_share(cell)])
            for c, cell in shares
        ]
        return charts.Bars(rows, [], stacked=False, partial=False, of_whole=True) if rows else None
    return None


def _share(cell: Cell) -> charts.Bar:
    return charts.Bar(0, 100 * float(cell.value or 0), cell.text)
