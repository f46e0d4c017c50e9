"""Software mentions with their details."""

from collections.abc import Iterator

from pyoxigraph import NamedNode, Quad

from ...extractors.record import Mention, Record
from ...extractors.software.labels import NAME, PLUG_IN, SPECIFICATION
from ...extractors.spans import Span
from ...extractors.urls.addresses import host, resource
from ...ontology import NIF, SCHEMA, SCHOLARKG, SKG
from ..linking.names import maker_key, name_key
from ..tables import Rows
from .terms import Iris, Value, as_path, describe, one_line, part_of, place_cells, placed

_NODES = {
    "Developer": lambda name: as_path(f"developer/{maker_key(name)}"),
    "License": lambda name: as_path(f"license/{name_key(name)}"),
    "Version": lambda name: as_path(f"version/{name}"),
}


def software_key(spelling: str) -> str:
    return f"software/{name_key(spelling)}"


def map_mentions(article: str, record: Record, rows: Rows, iris: Iris) -> Iterator[Quad]:
    _add_rows(article, record, rows)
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


def _add_rows(article: str, record: Record, rows: Rows) -> None:
    for mention in record.software:
        key, spelling = software_key(mention.text), one_line(mention.text)
        first = {detail.kind: one_line(detail.text) for detail in reversed(mention.details)}
        rows.add(
            "mentions",
            *(article, part_of(article, "mention", mention), key, spelling),
            *(mention.software_type, mention.mention_type),
            *place_cells(article, mention, mention.sentence),
            *(mention.section, mention.tagger_score),
            *map(first.get, ("Version", "Developer", "URL")),
            "Citation" in first,
        )
        for detail in mention.details:
            value = one_line(detail.text)
            if detail.kind != "Citation":
                value_key = _NODES[detail.kind](value) if detail.kind in _NODES else value
                rows.add("facts", article, key, detail.kind, value_key, value)
            if detail.kind == "URL" and (site := host(resource(value))):
                rows.add("software_hosts", article, mention.mention_type, site)
            for cited in detail.references:
                rows.add("citing_details", article, part_of(article, "mention", detail), cited)
    for relation in record.relations:
        if relation.kind == PLUG_IN:
            plug_in, base = software_key(relation.source.text), software_key(relation.target.text)
            rows.add("facts", article, base, "PlugIn", plug_in, None)
            rows.add("facts", article, plug_in, "Host", base, None)
