"""Who is thanked and who paid: mentions, funders, grants, and the same party in other roles."""

from collections.abc import Iterator

from pyoxigraph import Quad

from ...extractors.record import Record
from ...ontology import NIF, PROV, RDFS, SCHEMA, SCHOLARKG
from ..entities import kind_of
from ..parties.keys import grant_key
from ..tables import Tables
from .terms import Iris, describe, linked, one_line, part_of, placed

_LINKS = {
    SCHOLARKG.party: "SELECT mention, entity FROM party_mentions",
    SCHOLARKG.acknowledges: "SELECT DISTINCT article, entity FROM party_mentions",
    SCHEMA.funder: "SELECT article, entity FROM funded UNION SELECT award, funder FROM awards",
    SCHOLARKG.grant: "SELECT mention, award FROM awards",
    SCHEMA.funding: "SELECT DISTINCT article, award FROM awards",
    PROV.specializationOf: "FROM thanked_authors",
    SCHEMA.parentOrganization: "FROM thanked_affiliations",
}


def map_acknowledged(
    article: str, record: Record, keys: dict[int, str], tables: Tables, iris: Iris
) -> Iterator[Quad]:
    """`keys` gives the key of each person and organization by its start."""
    for each in record.acknowledged:
        path, spelling = part_of(article, "acknowledgement", each), one_line(each.text)
        if each.kind == "grant":
            funder = f"organization/{keys[each.funder]}" if each.funder in keys else None
            tables.add("grants", article, path, grant_key(spelling), spelling, funder)
        else:
            key, sentence = f"{kind_of(each)}/{keys[each.start]}", each.sentence.of(record.text)
            tables.add("thanks", article, path, key, spelling, each.kind, sentence[:400])
            stated = {
                "Name": spelling,
                "Abbreviation": each.acronym,
                "OrganizationClass": each.organization_class,
            }
            for relation, value in stated.items():
                if value:
                    tables.add("facts", article, key, relation, value, None)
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
        tables.add("supports", article, support)


def party_triples(tables: Tables, iris: Iris) -> Iterator[Quad]:
    yield from linked(_LINKS, tables, iris)
    for award, number in tables.rows("SELECT award, min(number) FROM awards GROUP BY award"):
        yield from describe(
            iris(award), SCHEMA.Grant, (SCHEMA.identifier, number), (RDFS.label, number)
        )
