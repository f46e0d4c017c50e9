"""The doubtful merges of a graph, and the user's answers to them in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import closing
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import NamedTuple, get_args
from urllib.parse import unquote

import msgspec
from pyoxigraph import Literal, NamedNode

from ..errors import ScholarKGError
from ..extractors.readers.decoding import decoded
from .answers import Cell, Table
from .decisions import Decision, Kind
from .deriving import DOUBTS
from .entities import KEY_OF
from .folder import GraphFolder
from .querying import Query, QueryRunner
from .records import RecordStore
from .rejections import Rejections

_ANSWERS = {
    **dict.fromkeys(("yes", "y", "same", "accept", "merge", "true", "1"), "merge"),
    **dict.fromkeys(("no", "n", "different", "reject", "split", "false", "0"), "split"),
}
_ANSWER, _ID = "same? (yes/no)", "id"


class Question(NamedTuple):
    kind: Kind
    name: str
    other: str
    merged: bool
    """Whether the graph now has them as one."""
    articles: int
    """How many articles the answer can move."""
    sentence: str
    other_sentence: str

    def answered(self, same: bool) -> Decision:
        return Decision("merge" if same else "split", self.kind, self.name, self.other)


def review(graph: str | Path) -> list[Question]:
    """The doubtful merges that are not yet decided, the most consequential first.

    Give the answers to `build` as `decisions`. Raises ScholarKGError if there is no graph.
    """
    doubts = (GraphFolder(graph).current() / DOUBTS).read_bytes()
    return msgspec.json.decode(doubts, type=list[Question])


def sheet(questions: Iterable[Question]) -> str:
    """CSV with a column to fill in. A spreadsheet may mangle names, so the id holds them too."""
    columns = [_ANSWER, "kind", "name", "other name", "now", "articles", "example", "other example"]
    rows: list[list[Cell]] = [
        [
            None,
            *question[:3],
            "merged" if question.merged else "apart",
            *question[4:],
            "id" + msgspec.json.encode(question[:3]).hex(),
        ]
        for question in questions
    ]
    return Table([*columns, _ID], rows).csv()


def read_sheet(path: Path) -> list[Decision]:
    """The answers in a sheet, however a spreadsheet saved it. Raises ScholarKGError."""
    text = decoded(path.read_bytes())
    for delimiter in ",;\t|":
        rows = enumerate(csv.reader(StringIO(text, newline=None), delimiter=delimiter), start=1)
        for _, row in rows:
            header = [" ".join(cell.lower().split()) for cell in row]
            if _ANSWER in header and _ID in header:
                return list(_answers(path, header, rows))
    raise ScholarKGError(f"{path} has no header with the columns {_ANSWER!r} and {_ID!r}")


def _answers(
    path: Path, header: list[str], rows: Iterable[tuple[int, list[str]]]
) -> Iterator[Decision]:
    for number, row in rows:
        cells = dict(zip(header, (cell.strip().lower() for cell in row), strict=False))
        if not (answer := cells.get(_ANSWER)):
            continue
        if answer not in _ANSWERS:
            raise ScholarKGError(f"{path}, row {number}: answer yes or no, not {answer!r}")
        try:
            subject = bytes.fromhex(cells.get(_ID, "").removeprefix("id"))
            kind, name, other = msgspec.json.decode(subject, type=tuple[Kind, str, str])
        except (ValueError, msgspec.DecodeError):
            raise ScholarKGError(f"{path}, row {number}: its id was changed") from None
        yield Decision("merge" if _ANSWERS[answer] == "merge" else "split", kind, name, other)


def pair_decision(graph: str | Path, same: bool, name: str, other: str) -> list[Decision]:
    """Merge or split two spellings of the graph. Raises ScholarKGError if it lacks one."""
    kinds = _kinds(graph, name) & _kinds(graph, other)
    if not kinds:
        raise ScholarKGError(f"{name!r} and {other!r} are not names of the same kind of thing")
    if not same and kinds != {"person"} and any(KEY_OF[k](name) == KEY_OF[k](other) for k in kinds):
        raise ScholarKGError(
            f"{name!r} and {other!r} differ only in their spelling, and cannot be split: "
            "reject the mentions that are wrong"
        )
    return [Decision("merge" if same else "split", kind, name, other) for kind in sorted(kinds)]


def rejection(graph: str | Path, subject: str) -> list[Decision]:
    """Reject a mention by its IRI, or a name.

    Raises ScholarKGError if the graph lacks it, or it is of a kind that cannot be rejected.
    """
    if path := _mention_path(graph, subject):
        if _rows(graph, f"SELECT * {{ {NamedNode(subject)} skg:software|scholarkg:kind ?any }}"):
            return [Decision("reject", "mention", path)]
    elif not subject.startswith(GraphFolder(graph).manifest().base_iri):
        return [Decision("reject", kind, subject) for kind in sorted(_kinds(graph, subject))]
    raise ScholarKGError(
        f"the graph has no mention {subject} of software, or of a thanked party or grant. "
        "To reject a whole name, give its spelling"
    )


def restoration(graph: str | Path, subject: str) -> list[Decision]:
    """Take a rejection back. Raises ScholarKGError if that mention or name is not rejected."""
    path = _mention_path(graph, subject)
    with closing(RecordStore(GraphFolder(graph).records)) as records:
        decisions = records.decisions()
    rejected = Rejections(decisions).subjects
    if path and ("mention", path) in rejected:
        return [Decision("restore", "mention", path)]

    def kinds_of(name: str) -> list[Kind]:
        return [kind for kind in get_args(Kind) if (kind, KEY_OF[kind](name)) in rejected]

    if kinds := kinds_of(subject):
        return [Decision("restore", kind, subject) for kind in kinds]
    names = {each.name for each in decisions if each.action == "reject" and kinds_of(each.name)}
    nearest = ", ".join(map(repr, get_close_matches(subject, sorted(names), cutoff=0)))
    hint = f"; the nearest rejected names are {nearest}" if nearest and not path else ""
    raise ScholarKGError(f"{subject!r} is not rejected, so there is nothing to restore{hint}")


def _mention_path(graph: str | Path, subject: str) -> str | None:
    base = GraphFolder(graph).manifest().base_iri
    found = re.fullmatch(
        rf"{re.escape(base)}(article/[\w%@./~-]+/(?:mention|acknowledgement)/[\d-]+)", subject
    )
    return unquote(found[1]) if found else None


def _kinds(graph: str | Path, spelling: str) -> set[Kind]:
    base = GraphFolder(graph).manifest().base_iri
    label = Literal(" ".join(spelling.lower().split()))
    found = [
        str(row[0]) for row in _rows(graph, f"SELECT * {{ ?entity skos:hiddenLabel {label} }}")
    ]
    if not found:
        raise ScholarKGError(f"no paper in the graph has the name {spelling!r}")
    kinds = {kind for kind in get_args(Kind) for iri in found if iri.startswith(f"{base}{kind}/")}
    if not kinds:
        raise ScholarKGError(f"{spelling!r} names no software, organization or thanked person")
    return kinds


def _rows(graph: str | Path, sparql: str) -> list[list[Cell]]:
    with QueryRunner(graph) as runner:
        return Table.of(runner.run(Query(sparql))).rows
