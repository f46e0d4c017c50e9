"""An article with its authors and its mentions: all that needs no look at other articles."""

from collections.abc import Iterator

from pyoxigraph import NamedNode, Quad

from ...extractors.document import Author
from ...extractors.record import Mention, Record
from ...extractors.software.labels import NAME, SPECIFICATION
from ...extractors.spans import Span
from ...ontology import DATACITE, NIF, SCHEMA, SCHOLARKG, SKG
from ..identity import digest
from .terms import Iris, Value, below, date, describe, one_line

_IDENTIFIERS = {"doi": DATACITE.doi, "pmcid": DATACITE.pmcid, "pmid": DATACITE.pmid}


def article_triples(
    article: NamedNode, identifiers: list[str], record: Record, iris: Iris
) -> Iterator[Quad]:
    about = record.metadata
    known = (identifier.partition("/") for identifier in identifiers)
    yield from describe(
        article,
        SCHEMA.ScholarlyArticle,
        (SCHEMA.name, about.title),
        *((_IDENTIFIERS[kind], value) for kind, _, value in known if kind in _IDENTIFIERS),
        (SCHEMA.datePublished, date(about.date)),
        (SCHOLARKG.year, int(about.date[:4]) if about.date else None),
        (SKG.documentType, about.type),
        (SCHOLARKG.hasBody, record.has_body),
        (SCHOLARKG.readFrom, record.format),
        *((SCHEMA.keywords, keyword) for keyword in about.keywords),
    )
    for position, author in enumerate(about.authors, start=1):
        node = below(article, f"author/{position}")
        yield Quad(article, SCHEMA.author, node)
        yield from _author(node, author, position, iris)
    yield from _mentions(article, record)


def phrase_iri(article: NamedNode, span: Span) -> NamedNode:
    return below(article, f"mention/{span.start}-{span.end}")


def _author(node: NamedNode, author: Author, position: int, iris: Iris) -> Iterator[Quad]:
    yield from describe(
        node,
        SCHEMA.Organization if author.group else SCHEMA.Person,
        (SCHEMA.name if author.group else SCHEMA.familyName, author.family),
        (SCHEMA.givenName, author.given),
        (SCHEMA.position, position),
        (SCHEMA.sameAs, NamedNode(f"https://orcid.org/{author.orcid}") if author.orcid else None),
    )
    for affiliation in author.affiliations:
        organization = iris("affiliation", digest(affiliation.encode()))
        yield Quad(node, SCHEMA.affiliation, organization)
        yield from describe(organization, SCHEMA.Organization, (SCHEMA.name, affiliation))


def _mentions(article: NamedNode, record: Record) -> Iterator[Quad]:
    names = {mention.start: mention for mention in record.software}
    # Every detail that is kept describes a name, or a licence or developer that describes one.
    anchors: dict[int, Mention] = dict(names)
    details = {}
    for _ in range(2):
        for relation in record.relations:
            if relation.source.kind != NAME and relation.target.start in anchors:
                anchors[relation.source.start] = anchors[relation.target.start]
                details[relation.source.start] = relation.source

    def phrase(span: Span, *more: tuple[NamedNode, Value]) -> Iterator[Quad]:
        node, anchor = phrase_iri(article, span), anchors[span.start]
        yield Quad(article, SCHEMA.mentions, node)
        yield from describe(
            node,
            NIF.String,
            (NIF.isString, one_line(span.of(record.text))),
            (NIF.beginIndex, span.start),
            (NIF.endIndex, span.end),
            (NIF.sentence, _sentence_iri(article, anchor.sentence)),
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
    for sentence in {m.sentence.start: m.sentence for m in record.software}.values():
        yield from describe(
            _sentence_iri(article, sentence),
            NIF.Sentence,
            (NIF.anchorOf, sentence.of(record.text)),
            (NIF.beginIndex, sentence.start),
            (NIF.endIndex, sentence.end),
        )
    for relation in (each for each in record.relations if each.target.start in anchors):
        predicate = (
            SCHOLARKG.specifiedBy
            if relation.kind == SPECIFICATION
            else SKG["referredToBy" + relation.kind.removesuffix("_of")]
        )
        yield Quad(
            phrase_iri(article, relation.target), predicate, phrase_iri(article, relation.source)
        )


def _sentence_iri(article: NamedNode, sentence: Span) -> NamedNode:
    return below(article, f"sentence/{sentence.start}-{sentence.end}")
