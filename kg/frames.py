"""Answers as typed data frames."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import msgspec
import numpy as np
import pandas as pd
from msgspec import Struct

from ..errors import ScholarKGError
from ..ontology import XSD
from .answers import Table
from .querying import Answer


class _Term(Struct, gc=False):
    value: str | dict[str, Any]
    datatype: str = ""


class _Head(Struct):
    vars: list[str] = []


class _Solutions(Struct):
    bindings: list[dict[str, _Term]] = []


class _Results(Struct):
    head: _Head
    results: _Solutions = msgspec.field(default_factory=_Solutions)
    boolean: bool | None = None


_Texts = list[Any]
"""The lexical forms of a column, with None where it is unbound."""

_INTEGERS = {XSD[name].value for name in ("integer", "int", "long", "short", "gYear")}
_NUMBERS = _INTEGERS | {XSD[name].value for name in ("decimal", "double", "float")}
_TRUTH = {"true": True, "1": True, "false": False, "0": False, None: None}
_READERS: list[tuple[set[str], Callable[[_Texts], Any]]] = [
    (_INTEGERS, lambda texts: pd.array([t if t is None else int(t) for t in texts], dtype="Int64")),
    (_NUMBERS, lambda texts: np.array([np.nan if t is None else float(t) for t in texts])),
    ({XSD.boolean.value}, lambda texts: pd.array([_TRUTH[t] for t in texts], dtype="boolean")),
    ({XSD.date.value}, lambda texts: pd.to_datetime(texts, format="%Y-%m-%d")),
    ({XSD.dateTime.value}, lambda texts: pd.to_datetime(texts, format="ISO8601", utc=True)),
]
_DECLARED = {"integer": _INTEGERS, "number": _NUMBERS}


def frame(answer: Answer, columns: Mapping[str, str] = {}) -> pd.DataFrame:
    """A column has the type that `columns` declares, else the one that all its values share.

    One with mixed or ill-typed values is text. Raises ScholarKGError if `answer` is not one.
    """
    if answer.media_type == "text/turtle":
        table = Table.of(answer)
        return pd.DataFrame(table.rows, columns=table.columns, dtype=object).astype(
            {"subject": "string", "predicate": "string"}
        )
    try:
        results = msgspec.json.decode(answer.body, type=_Results)
    except msgspec.DecodeError as error:
        raise ScholarKGError(f"the answer is not SPARQL results: {error}") from None
    if results.boolean is not None:
        return pd.DataFrame({"answer": [results.boolean]}, dtype="boolean")
    rows = results.results.bindings
    return pd.DataFrame(
        {n: _column([row.get(n) for row in rows], columns.get(n)) for n in results.head.vars},
        index=pd.RangeIndex(len(rows)),
    )


def _column(terms: list[_Term | None], declared: str | None) -> Any:
    texts: _Texts = [term and term.value for term in terms]
    types = _DECLARED.get(declared) if declared else {term.datatype for term in terms if term}
    read = next((read for known, read in _READERS if types and types <= known), None)
    if read:
        with suppress(ValueError, KeyError, OverflowError, TypeError):
            return read(texts)
    return pd.array(texts, dtype="string")
