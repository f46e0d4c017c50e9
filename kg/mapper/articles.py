"""An article with its authors, and the sentences that its findings stand in."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from pyoxigraph import NamedNode, Quad

from ...extractors.document import Author
from ...extractors.record import Record
from ...ontology import DATACITE, NIF, SCHEMA, SCHOLARKG, SKG
from ..identity import digest, title_key
from ..linking.names import name_key
from ..parties.keys import organization_key, person_key
from ..tables import Tables
from .terms import Iris, date, describe, part_of

_IDENTIFIERS = {"doi": DATACITE.doi, "pmcid": DATACITE.pmcid, "pmid": DATACITE.pmid}
# Every university has its own "Department of Health".
_UNIT = re.compile(r"(?:dep(?:artmen)?t|division|faculty|school|college) of |$", re.IGNORECASE)


def map_article(
    article: str, identifiers: list[str], record: Record, tables: Tables, iris: Iris
) -> Iterator[Quad]:
    about = record.metadata
    year = int(about.date[:4]) if about.date else None
    tables.add("articles", article, title_key(about.title), year, about.type, record.has_body)
    for identifier in identifiers:
        tables.add("identifiers", article, identifier)
    for subject in about.subjects:
        tables.add("subjects", article, subject)
    if journal := about.journal:
        key = journal.title and name_key(journal.title)
        tables.add(
            "issues", article, journal.title, key, journal.issn, journal.eissn, journal.publisher
        )
    known = (identifier.partition("/") for identifier in identifiers)
    yield from describe(
        iris(article),
        SCHEMA.ScholarlyArticle,
        (SCHEMA.name, about.title),
        *((_IDENTIFIERS[kind], value) for kind, _, value in known if kind in _IDENTIFIERS),
        (SCHEMA.datePublished, date(about.date)),
        (SCHOLARKG.year, year),
        (SKG.documentType, about.type),
        (SCHOLARKG.hasBody, record.has_body),
        (SCHOLARKG.readFrom, record.format),
        *((SCHEMA.keywords, keyword) for keyword in about.keywords),
    )
    for position, author in enumerate(about.authors, start=1):
        yield from _author(article, author, position, tables, iris)
    yield from _sentences(article, record, iris)


def _author(
    article: str, author: Author, position: int, tables: Tables, iris: Iris
) -> Iterator[Quad]:
    path = f"{article}/author/{position}"
    node = iris(path)
    yield Quad(iris(article), SCHEMA.author, node)
    yield from describe(
        node,
        SCHEMA.Organization if author.group else SCHEMA.Person,
        (SCHEMA.name if author.group else SCHEMA.familyName, author.family),
        (SCHEMA.givenName, author.given),
        (SCHEMA.position, position),
        (SCHEMA.sameAs, NamedNode(f"https://orcid.org/{author.orcid}") if author.orcid else None),
    )
    if author.given and (key := person_key(f"{author.given} {author.family}")):
        tables.add("authors", article, path, f"person/{key}", author.orcid)
    for affiliation in author.affiliations:
        place = f"affiliation/{digest(affiliation.encode())}"
        yield Quad(node, SCHEMA.affiliation, iris(place))
        yield from describe(iris(place), SCHEMA.Organization, (SCHEMA.name, affiliation))
        for key in _affiliation_keys(affiliation):
            tables.add("affiliation_parts", place, f"organization/{key}")


@lru_cache(maxsize=1000)
def _affiliation_keys(affiliation: str) -> set[str]:
    """Of the parts between commas that may name an institution, alone or with its campus."""
    parts = re.split(r"\s*[,;]\s*", affiliation)
    with_campus = (f"{part} {following}" for part, following in pairwise(parts))
    return {organization_key(part) for part in (*parts, *with_campus) if not _UNIT.match(part)}


def _sentences(article: str, record: Record, iris: Iris) -> Iterator[Quad]:
    sentences = [
        *(mention.sentence for mention in record.software),
        *(each.sentence for each in record.acknowledged),
        *(url.sentence for url in record.urls if not url.citation),
    ]
    for sentence in {(each.start, each.end): each for each in sentences}.values():
        yield from describe(
            iris(part_of(article, "sentence", sentence)),
            NIF.Sentence,
            (NIF.anchorOf, sentence.of(record.text)),
            (NIF.beginIndex, sentence.start),
            (NIF.endIndex, sentence.end),
        )
