"""Mentions of those who are thanked and who paid, and of grants."""

from collections.abc import Iterator

from pyoxigraph import Quad

from ...extractors.record import Record
from ...ontology import NIF, SCHOLARKG
from ..parties.keys import grant_key
from ..tables import Rows
from .terms import Iris, as_path, describe, one_line, part_of, place_cells, placed


def map_acknowledged(article: str, record: Record, rows: Rows, iris: Iris) -> Iterator[Quad]:
    for each in record.acknowledged:
        path, spelling = part_of(article, "acknowledgement", each), one_line(each.text)
        place = place_cells(article, each, each.sentence)
        if each.kind == "grant":
            key = as_path(grant_key(spelling))
            rows.add("grants", article, path, key, spelling, *place, each.funder)
        else:
            stated = " ".join(each.support), each.acronym, each.organization_class
            rows.add("thanks", article, path, spelling, each.kind, *place, *stated)
        yield Quad(iris(article), SCHOLARKG.acknowledgement, iris(path))
        yield from describe(
            iris(path),
            SCHOLARKG.Acknowledgement,
            (NIF.anchorOf, spelling),
            (SCHOLARKG.kind, each.kind),
            (SCHOLARKG.taggerScore, float(each.tagger_score)),
            *((SCHOLARKG.support, support) for support in each.support),
            *placed(article, each, each.sentence, iris),
        )
    for support in {
        kind for passage in record.acknowledgement_passages for kind in passage.support
    }:
        rows.add("supports", article, support)
