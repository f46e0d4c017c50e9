"""Software entities, with their totals and their confidence statements."""

from collections.abc import Iterator

from pyoxigraph import Literal, NamedNode, Quad

from ...ontology import DCT, IRAO, RDF, RDFS, SCHEMA, SCHOLARKG, SKG, SKOS
from ..identity import digest
from ..tables import Tables
from .terms import Iris, Value, below, describe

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
}
_NODES = {"Developer": "developer", "License": "license", "PlugIn": "software", "Host": "software"}
_CLASSES = {"Developer": SCHEMA.Organization, "License": DCT.LicenseDocument}


def software_triples(tables: Tables, iris: Iris) -> Iterator[Quad]:
    for mention, key in tables.rows("SELECT mention, software FROM linked_mentions"):
        yield Quad(NamedNode(mention), SKG.software, iris("software", key))
    for key, label, same_as in tables.rows("FROM software"):
        yield from describe(
            iris("software", key),
            IRAO.Software,
            (RDFS.label, label),
            (SCHEMA.sameAs, NamedNode(same_as) if same_as else None),
        )
    for key, spelling in tables.rows("SELECT DISTINCT software, spelling FROM linked_mentions"):
        yield Quad(iris("software", key), SKOS.hiddenLabel, Literal(spelling.lower()))
    for key, mention_type, articles, mentions in tables.rows("FROM software_totals"):
        software = iris("software", key)
        yield from describe(
            below(software, f"total/{mention_type}"),
            SCHOLARKG.SoftwareTotal,
            (SCHOLARKG.ofSoftware, software),
            (SCHOLARKG.ofMentionType, mention_type),
            (SCHOLARKG.articles, articles),
            (SCHOLARKG.mentions, mentions),
        )
    versions = "SELECT DISTINCT software, value FROM statements WHERE relation = 'Version'"
    for key, version in tables.rows(versions):
        node = iris("version", f"{key}/{version}")
        yield Quad(iris("software", key), SKG.hasVersion, node)
        yield from describe(node, SKG.SoftwareVersion, (SCHEMA.name, version))
    for relation, key, name in tables.rows("FROM named_values"):
        node = iris(_NODES[relation], key)
        yield from describe(node, _CLASSES[relation], (SCHEMA.name, name), (RDFS.label, name))
    for key, relation, value, confidence in tables.rows("FROM confidences"):
        software = iris("software", key)
        yield from describe(
            below(software, f"statement/{digest(f'{relation} {value}'.encode())}"),
            RDF.Statement,
            (RDF.subject, software),
            (RDF.predicate, _PREDICATES[relation]),
            (RDF.object, _object(relation, value, iris)),
            (SKG.confidence, confidence),
        )


def _object(relation: str, value: str, iris: Iris) -> Value:
    if relation in _NODES:
        return iris(_NODES[relation], value)
    return SKG[value] if relation == "Type" else value
