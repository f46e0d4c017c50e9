"""Findings of the graph, each marked in its sentence."""

from collections.abc import Iterable
from typing import NamedTuple

from ...ontology import NIF, SCHOLARKG
from .marking import Mark, Marked
from .view import Row, declared, view

_LAYERS = {
    NIF.String.value: "software",
    SCHOLARKG.Acknowledgement.value: "thanks",
    SCHOLARKG.UrlMention.value: "url",
}
_QUERY = """
SELECT ?finding ?class ?type ?text ?entity ?section ?start ?end ?sentence ?sentence_start WHERE {{
  {chosen}
  ?finding a ?class ; nif:beginIndex ?start ; nif:endIndex ?end ;
           nif:isString|nif:anchorOf|schema:url ?text ; nif:sentence ?within .
  ?within nif:anchorOf ?sentence ; nif:beginIndex ?sentence_start .
  OPTIONAL {{ ?finding skg:software|scholarkg:party|scholarkg:grant|scholarkg:resource ?entity }}
  OPTIONAL {{
    ?finding skg:mentionType|skg:informationType|scholarkg:kind|scholarkg:urlClass ?type
  }}
  OPTIONAL {{ ?finding scholarkg:section ?section }}
}}
ORDER BY ?start ?finding
"""


class Finding(NamedTuple):
    iri: str
    text: str
    entity: str | None
    section: str | None
    mark: Mark
    sentence: str
    sentence_start: int


class Sentence(NamedTuple):
    pieces: list[tuple[str, Mark | None]]
    findings: list[Finding]


def findings_query(chosen: str) -> str:
    """`chosen` is a graph pattern that binds ?finding."""
    return declared("nif", "schema", "scholarkg", "skg") + _QUERY.format(chosen=chosen)


def findings(chosen: str) -> list[Finding]:
    rows = view().rows(findings_query(chosen))
    return [_finding(row) for row in rows if row["class"] in _LAYERS]


def in_sentences(found: Iterable[Finding]) -> list[Sentence]:
    """The findings of one article, those of one sentence together."""
    together: dict[tuple[int, str], list[Finding]] = {}
    for finding in found:
        together.setdefault((finding.sentence_start, finding.sentence), []).append(finding)
    return [
        Sentence(Marked(text, (each.mark for each in group), start).pieces(), group)
        for (start, text), group in sorted(together.items())
    ]


def _finding(row: Row) -> Finding:
    layer, entity = _LAYERS[row["class"]], row["entity"]
    if layer == "software" and not entity:
        layer = "detail"
    note = (row["type"] or "").rpartition("MentionType_")[2].lower()
    mark = Mark(row["start"], row["end"], layer, note, entity and view().href(entity))
    where = row["sentence"], row["sentence_start"]
    return Finding(row["finding"], row["text"], entity, row["section"], mark, *where)
