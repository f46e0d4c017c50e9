"""Software mentions with their details, and software entities."""

from collections.abc import Iterator

from pyoxigraph import NamedNode, Quad

from ...extractors.record import Mention, Record
from ...extractors.software.labels import NAME, PLUG_IN, SPECIFICATION
from ...extractors.spans import Span
from ...ontology import DCT, NIF, RDFS, SCHEMA, SCHOLARKG, SKG
from ..linking.names import maker_key, name_key
from ..tables import Tables
from .terms import Iris, Value, describe, one_line, part_of, placed

_VALUE_KEYS = {
    "Developer": lambda name: f"developer/{maker_key(name)}",
    "License": lambda name: f"license/{name_key(name)}",
}
_CLASSES = {"Developer": SCHEMA.Organization, "License": DCT.LicenseDocument}


def software_key(spelling: str) -> str:
    return f"software/{name_key(spelling)}"


def map_mentions(article: str, record: Record, tables: Tables, iris: Iris) -> Iterator[Quad]:
    _add_rows(article, record, tables)
    # Every detail that is kept describes a name, or a licence or developer that describes one.
    anchors: dict[int, Mention] = {mention.start: mention for mention in record.software}
    details = {}
    for relation in sorted(record.relations, key=lambda relation: relation.target.kind != NAME):
        if relation.source.kind != NAME and relation.target.start in anchors:
            anchors[relation.source.start] = anchors[relation.target.start]
            details[relation.source.start] = relation.source

    def node(span: Span) -> NamedNode:
        return iris(part_of(article, "mention", span))

    def phrase(span: Span, *more: tuple[NamedNode, Value]) -> Iterator[Quad]:
        yield Quad(iris(article), SCHEMA.mentions, node(span))
        yield from describe(
            node(span),
            NIF.String,
            (NIF.isString, one_line(span.of(record.text))),
            *placed(article, span, anchors[span.start].sentence, iris),
            *more,
        )

    for mention in record.software:
        yield from phrase(
            mention,
            (SKG.softwareType, SKG[mention.software_type]),
            (SKG.mentionType, SKG[f"MentionType_{mention.mention_type}"]),
            (SCHOLARKG.taggerScore, mention.tagger_score),
            (SCHOLARKG.section, mention.section),
        )
    for detail in details.values():
        yield from phrase(detail, (SKG.informationType, detail.kind))
    for relation in (each for each in record.relations if each.target.start in anchors):
        predicate = (
            SCHOLARKG.specifiedBy
            if relation.kind == SPECIFICATION
            else SKG["referredToBy" + relation.kind.removesuffix("_of")]
        )
        yield Quad(node(relation.target), predicate, node(relation.source))


def _add_rows(article: str, record: Record, tables: Tables) -> None:
    for mention in record.software:
        key, spelling = software_key(mention.text), one_line(mention.text)
        path, sentence = part_of(article, "mention", mention), mention.sentence.of(record.text)
        tables.add("mentions", article, path, key, spelling, mention.mention_type, sentence[:400])
        tables.add("facts", article, key, "Name", spelling, None)
        tables.add("facts", article, key, "Type", mention.software_type, None)
        for detail in mention.details:
            value = one_line(detail.text)
            if detail.kind != "Citation":
                value_key = _VALUE_KEYS[detail.kind](value) if detail.kind in _VALUE_KEYS else value
                tables.add("facts", article, key, detail.kind, value_key, value)
            for cited in detail.references:
                tables.add("citing_details", article, part_of(article, "mention", detail), cited)
    for relation in record.relations:
        if relation.kind == PLUG_IN:
            plug_in, host = software_key(relation.source.text), software_key(relation.target.text)
            tables.add("facts", article, host, "PlugIn", plug_in, None)
            tables.add("facts", article, plug_in, "Host", host, None)


def software_triples(tables: Tables, iris: Iris) -> Iterator[Quad]:
    for mention, software in tables.rows("SELECT mention, entity FROM software_mentions"):
        yield Quad(iris(mention), SKG.software, iris(software))
    versions = "SELECT DISTINCT entity, value FROM statements WHERE relation = 'Version'"
    for software, version in tables.rows(versions):
        node = iris(f"{software}/version/{version}")
        yield Quad(iris(software), SKG.hasVersion, node)
        yield from describe(node, SKG.SoftwareVersion, (SCHEMA.name, version))
    for relation, path, name in tables.rows("FROM named_values"):
        yield from describe(iris(path), _CLASSES[relation], (SCHEMA.name, name), (RDFS.label, name))
