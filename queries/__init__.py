"""Canned queries: one .rq file for each question.

Lines that start with `#:` are a header in TOML. A parameter stands in the query with its default,
as `VALUES ?_name { default }` and, for `limit` and `offset`, also as LIMIT and OFFSET at the start
of a line, so a file runs as it is.
"""

import os
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..errors import ScholarKGError
from .parameters import STANDARD, Parameter, suggest

_SHIPPED = Path(__file__).parent
_PLACE = re.compile(
    r"VALUES \?_(?P<name>\w+) \{ (?P<value>[^{}\n]+) \}"
    r"|^ *(?P<clause>LIMIT|OFFSET) (?P<number>\d+)",
    re.MULTILINE,
)


class UnknownQueryError(ScholarKGError):
    pass


class Chart(Struct, forbid_unknown_fields=True):
    """Which columns to draw."""

    kind: Literal["bar", "line"]
    x: str
    y: list[str]
    series: str | None = None
    log: bool = False


class CannedQuery(Struct, forbid_unknown_fields=True):
    name: str
    sparql: str
    title: str = ""
    description: str = ""
    group: str = ""
    needs: list[str] = []
    """The extractors and registries without which it has no answer."""
    parameters: dict[str, Parameter] = {}
    columns: dict[str, Literal["iri", "text", "integer", "number"]] = {}
    chart: Chart | None = None

    @classmethod
    def load(cls, path: Path) -> "CannedQuery":
        try:
            sparql = path.read_text("utf-8-sig")
            header = tomllib.loads("\n".join(re.findall(r"^#: ?(.*)", sparql, re.MULTILINE)))
            query = msgspec.convert({**header, "name": path.stem, "sparql": sparql}, cls)
        except UnicodeDecodeError:
            raise ScholarKGError(f"{path} is not UTF-8 text: save it as UTF-8") from None
        except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
            raise ScholarKGError(f"{path} has a faulty `#:` header: {error}") from None
        described, query.parameters = query.parameters, {}
        for name, default in map(_name_and_default, _PLACE.finditer(sparql)):
            if parameter := described.get(name, STANDARD.get(name)):
                value = (
                    int(default) if re.fullmatch(r"[0-9]{1,15}", default) else default.strip('"')
                )
                # A file that the user saved with other values in it keeps them.
                named = parameter.default if path.parent == _SHIPPED else None
                query.parameters.setdefault(name, replace(parameter, default=named or value))
        if placeless := described.keys() - query.parameters.keys():
            raise ScholarKGError(f"{path} has no place for its parameter {min(placeless)}")
        return query

    def parameter(self, name: str) -> Parameter:
        if name not in self.parameters:
            hint = suggest(name, self.parameters) if self.parameters else "it takes none"
            raise ScholarKGError(f"{self.name} has no parameter {name!r}: {hint}")
        return self.parameters[name]

    def bind(self, values: Mapping[str, object]) -> str:
        """The SPARQL with `values` in the place of the defaults. Nodes are given by their paths."""
        terms = {name: self.parameter(name).terms(name, value) for name, value in values.items()}

        def filled(place: re.Match[str]) -> str:
            name, group = _name_and_default(place)[0], "value" if place["name"] else "number"
            before = self.sparql[place.start() : place.start(group)]
            return (
                before + terms.get(name, place[group]) + self.sparql[place.end(group) : place.end()]
            )

        return _PLACE.sub(filled, self.sparql)


@cache
def canned_queries() -> dict[str, CannedQuery]:
    return {p.stem: CannedQuery.load(p) for p in sorted(_SHIPPED.glob("*.rq"))}


def by_name(name: str) -> CannedQuery:
    if name not in canned_queries():
        raise UnknownQueryError(f"there is no query {name!r}: {suggest(name, canned_queries())}")
    return canned_queries()[name]


def canned_query(name_or_file: str | Path) -> CannedQuery:
    """A query that ships, or else the user's file."""
    path = Path(name_or_file)
    if name_or_file not in canned_queries() and os.path.exists(path):  # noqa: PTH110 (never raises)
        return CannedQuery.load(path)
    return by_name(str(name_or_file))


def _name_and_default(place: re.Match[str]) -> tuple[str, str]:
    return place["name"] or place["clause"].lower(), place["value"] or place["number"]
