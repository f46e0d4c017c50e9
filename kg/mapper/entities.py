"""What all entities have: a label, their spellings, and statements with a confidence."""

from collections.abc import Iterator

from pyoxigraph import NamedNode, Quad

from ...ontology import DCT, IRAO, RDF, RDFS, SCHEMA, SCHOLARKG, SKG, SKOS
from ..identity import digest
from ..tables import Tables
from .terms import Iris, Value, describe

_CLASSES = {"software": IRAO.Software, "organization": SCHEMA.Organization, "person": SCHEMA.Person}
_PREDICATES = {
    "Name": SCHEMA.name,
    "AlternativeName": SCHEMA.alternateName,
    "Developer": SCHEMA.developer,
    "PlugIn": SCHEMA.softwareAddOn,
    "Host": IRAO.isPartOfSystem,
    "License": DCT.license,
    "Type": SKG.softwareType,
    "Abbreviation": SKG.abbreviation,
    "Extension": SKG.hasExtension,
    "URL": SKG.hasURL,
    "Release": SKG.released,
    "OrganizationClass": SCHOLARKG.organizationClass,
    "UrlClass": SCHOLARKG.urlClass,
}


def entity_triples(tables: Tables, iris: Iris) -> Iterator[Quad]:
    for entity, label, spellings, address in tables.rows(
        "SELECT entity, label, spellings, address FROM labels LEFT JOIN same_as USING (entity)"
    ):
        yield from describe(
            iris(entity),
            _CLASSES[entity.partition("/")[0]],
            (RDFS.label, label),
            *((SKOS.hiddenLabel, spelling.lower()) for spelling in spellings),
            (SCHEMA.sameAs, NamedNode(address) if address else None),
        )
    for entity, relation, value, confidence in tables.rows("FROM confidences"):
        yield from describe(
            iris(f"{entity}/statement/{digest(f'{relation} {value}'.encode())}"),
            RDF.Statement,
            (RDF.subject, iris(entity)),
            (RDF.predicate, _PREDICATES[relation]),
            (RDF.object, _object(relation, value, iris)),
            (SKG.confidence, confidence),
        )


def _object(relation: str, value: str, iris: Iris) -> Value:
    if relation in ("Developer", "License", "PlugIn", "Host"):
        return iris(value)
    return SKG[value] if relation == "Type" else value
