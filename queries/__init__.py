"""Canned queries: one .rq file for each question.

Lines that start with `#:` are a header in TOML. A parameter stands in the query with its default,
as `VALUES ?name { default }` or, for `limit`, as the closing LIMIT, so a file runs as it is.
"""

import os
import re
import tomllib
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
import pyoxigraph
from msgspec import Struct

from ..errors import ScholarKGError


class UnknownQueryError(ScholarKGError):
    pass


class Parameter(Struct, omit_defaults=True, forbid_unknown_fields=True):
    type: Literal["integer", "choice", "spelling", "text"]
    description: str
    choices: list[str] = []
    default: str | int | None = None

    def term(self, name: str, value: object) -> str:
        """`value` as a SPARQL term: whatever it holds, it stays one."""
        text = str(value).strip()
        if self.type == "integer":
            if not re.fullmatch(r"[0-9]{1,15}", text):
                raise ScholarKGError(f"{name} must be a whole number, not {text!r}")
            return text
        if self.type == "choice":
            choices = {choice.lower(): choice for choice in self.choices}
            if text.lower() not in choices:
                raise ScholarKGError(f"{name} cannot be {text!r}: {_suggest(text, self.choices)}")
            return str(pyoxigraph.Literal(choices[text.lower()]))
        text = " ".join(text.lower().split()) if self.type == "spelling" else text
        return str(pyoxigraph.Literal(text))


class CannedQuery(Struct, forbid_unknown_fields=True):
    name: str
    sparql: str
    title: str = ""
    description: str = ""
    parameters: dict[str, Parameter] = {}

    @classmethod
    def load(cls, path: Path) -> "CannedQuery":
        try:
            sparql = path.read_text("utf-8-sig")
            header = tomllib.loads("\n".join(re.findall(r"^#: ?(.*)", sparql, re.MULTILINE)))
            query = msgspec.convert({**header, "name": path.stem, "sparql": sparql}, cls)
        except UnicodeDecodeError:
            raise ScholarKGError(f"{path} is not UTF-8 text: save it as UTF-8") from None
        except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
            raise ScholarKGError(f"{path} has a faulty `#:` header: {error}") from None
        for name, parameter in query.parameters.items():
            if not (place := _place(name).search(sparql)):
                raise ScholarKGError(f"{path} has no place for its parameter {name}")
            parameter.default = int(place[1]) if place[1].isdecimal() else place[1].strip('"')
        return query

    def bind(self, values: Mapping[str, object]) -> str:
        """The SPARQL with `values` in the place of the defaults."""
        places = []
        for name, value in values.items():
            if name not in self.parameters:
                hint = _suggest(name, self.parameters) if self.parameters else "it takes none"
                raise ScholarKGError(f"{self.name} has no parameter {name!r}: {hint}")
            term = self.parameters[name].term(name, value)
            places += [(*place.span(1), term) for place in _place(name).finditer(self.sparql)]
        # All places are found first, so that no value can pass for another's place.
        sparql = self.sparql
        for start, end, term in sorted(places, reverse=True):
            sparql = sparql[:start] + term + sparql[end:]
        return sparql


@cache
def canned_queries() -> dict[str, CannedQuery]:
    return {p.stem: CannedQuery.load(p) for p in sorted(Path(__file__).parent.glob("*.rq"))}


def by_name(name: str) -> CannedQuery:
    if name not in canned_queries():
        raise UnknownQueryError(f"there is no query {name!r}: {_suggest(name, canned_queries())}")
    return canned_queries()[name]


def canned_query(name_or_file: str | Path) -> CannedQuery:
    """A query that ships, or else the user's file."""
    path = Path(name_or_file)
    if name_or_file not in canned_queries() and os.path.exists(path):  # noqa: PTH110 (never raises)
        return CannedQuery.load(path)
    return by_name(str(name_or_file))


def _place(name: str) -> re.Pattern[str]:
    if name == "limit":
        return re.compile(r"^\s*LIMIT (\d+)", re.MULTILINE)
    return re.compile(rf"VALUES \?{re.escape(name)} {{ (.+?) }}")


def _suggest(wrong: str, valid: Iterable[str]) -> str:
    known = {name.lower(): name for name in valid}
    nearest = get_close_matches(wrong.lower(), known, cutoff=0.7) or known
    return "try " + ", ".join(known[name] for name in nearest)
