"""Answers as tables for people and spreadsheets."""

import csv
import warnings
from collections.abc import Mapping
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from pyoxigraph import (
    Literal,
    QueryBoolean,
    QueryResultsFormat,
    RdfFormat,
    parse,
    parse_query_results,
)

from ..ontology import XSD
from ..queries import canned_query
from .asking import bound, lacking
from .querying import TIMEOUT_SECONDS, Answer, Query, QueryRunner

Cell = str | int | float | bool | None
_NUMBERS = {XSD.integer: int, XSD.double: float, XSD.float: float, XSD.decimal: float}


class Table(NamedTuple):
    columns: list[str]
    rows: list[list[Cell]]

    @classmethod
    def of(cls, answer: Answer) -> "Table":
        if answer.media_type == RdfFormat.TURTLE.media_type:
            rows = [list(map(_cell, quad.triple)) for quad in parse(answer.body, RdfFormat.TURTLE)]
            return cls(["subject", "predicate", "object"], rows)
        result = parse_query_results(answer.body, QueryResultsFormat.JSON)
        if isinstance(result, QueryBoolean):
            return cls(["answer"], [[bool(result)]])
        columns = [variable.value for variable in result.variables]
        return cls(columns, [list(map(_cell, solution)) for solution in result])

    def csv(self) -> str:
        """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
        output = StringIO()
        csv.writer(output).writerows([self.columns, *(map(_inert, row) for row in self.rows)])
        return output.getvalue()


def answer(
    graph: str | Path,
    question: str | Path,
    parameters: Mapping[str, object] = {},
    timeout: float = TIMEOUT_SECONDS,
) -> Answer:
    """The answer, as SPARQL JSON or Turtle, to a canned query's name or a file of SPARQL.

    Warns if the graph lacks the query's data.
    Raises ScholarKGError if the graph, query or a parameter is wrong, or a limit is reached.
    """
    query = canned_query(question)
    with QueryRunner(graph, timeout) as runner:
        sparql = bound(runner, query, parameters)
        if note := lacking(runner.folder, query, parameters):
            warnings.warn(note, stacklevel=2)
        return runner.run(Query(sparql))


def query(
    graph: str | Path,
    question: str | Path,
    *,
    timeout: float = TIMEOUT_SECONDS,
    **parameters: object,
) -> Table:
    """As `answer`, but as a table of Python values."""
    return Table.of(answer(graph, question, parameters, timeout))


def _cell(term: object) -> Cell:
    if isinstance(term, Literal) and term.datatype == XSD.boolean:
        return term.value in ("true", "1")
    if isinstance(term, Literal) and term.datatype in _NUMBERS:
        with suppress(ValueError):  # a query may make up an ill-typed literal
            number: float = _NUMBERS[term.datatype](term.value)
            return number
    return None if term is None else str(getattr(term, "value", term))


def _inert(cell: Cell) -> Cell:
    risky = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if risky else cell
