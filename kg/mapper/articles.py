"""An article with its authors, and the sentences that its findings stand in."""

from collections.abc import Iterator

from pyoxigraph import Quad

from ...extractors.document import Author
from ...extractors.record import Record
from ...ontology import DATACITE, NIF, PROV, SCHEMA, SCHOLARKG, SKG
from ..identity import digest, title_key
from ..linking.names import name_key
from ..parties.affiliations import possible_names
from ..parties.keys import person_key
from ..tables import Rows
from .terms import Iris, as_path, date, describe, part_of

_IDENTIFIERS = {"doi": DATACITE.doi, "pmid": DATACITE.pmid, "pmcid": DATACITE.pmcid}


def map_article(
    article: str, identifiers: list[str], record: Record, rows: Rows, iris: Iris
) -> Iterator[Quad]:
    about = record.metadata
    year = int(about.date[:4]) if about.date else None
    known = [identifier.partition("/")[::2] for identifier in identifiers]
    rows.add(
        "articles",
        article,
        *(about.title, title_key(about.title), about.date, year, about.type),
        *(record.has_body, record.format),
        *map(dict(reversed(known)).get, _IDENTIFIERS),
        *(name in record.models for name in ("software", "urls", "acknowledgements")),
    )
    for identifier in identifiers:
        rows.add("identifiers", article, as_path(identifier))
    for subject in about.subjects:
        rows.add("subjects", article, topic_path("domain", subject), subject)
    if journal := about.journal:
        key = journal.title and as_path(name_key(journal.title))
        rows.add(
            "issues", article, journal.title, key, journal.issn, journal.eissn, journal.publisher
        )
    yield from describe(
        iris(article),
        SCHEMA.ScholarlyArticle,
        (SCHEMA.name, about.title),
        *((_IDENTIFIERS[kind], value) for kind, value in known if kind in _IDENTIFIERS),
        (SCHEMA.datePublished, date(about.date)),
        (SCHOLARKG.year, year),
        (SKG.documentType, about.type),
        (SCHOLARKG.hasBody, record.has_body),
        (SCHOLARKG.readFrom, record.format),
        *((SCHEMA.keywords, keyword) for keyword in about.keywords),
    )
    for position, author in enumerate(about.authors, start=1):
        yield from _author(article, author, position, rows, iris)
    for affiliation in {each for author in about.authors for each in author.affiliations}:
        for key in possible_names(affiliation):
            rows.add("affiliation_parts", _affiliation_path(affiliation), f"organization/{key}")
    yield from _sentences(article, record, rows, iris)


def topic_path(kind: str, name: str) -> str:
    return as_path(f"{kind}/{name_key(name)}")


def _author(article: str, author: Author, position: int, rows: Rows, iris: Iris) -> Iterator[Quad]:
    """The author as this article writes them, who with an ORCID is one person across articles."""
    path = f"{article}/author/{position}"
    node = iris(path)
    orcid = None if author.group else author.orcid
    person = iris(f"author/orcid/{orcid}") if orcid else None
    yield from describe(
        iris(article), None, (SCHOLARKG.byline, node), (SCHEMA.author, person or node)
    )
    yield from describe(
        node,
        SCHEMA.Organization if author.group else SCHEMA.Person,
        (SCHEMA.name if author.group else SCHEMA.familyName, author.family),
        (SCHEMA.givenName, author.given),
        (SCHEMA.position, position),
        (PROV.specializationOf, person),
    )
    key = author.given and person_key(f"{author.given} {author.family}")
    key = f"person/{key}" if key else None
    rows.add("authors", article, path, key, orcid, author.given, author.family)
    for affiliation in author.affiliations:
        place = _affiliation_path(affiliation)
        rows.add("affiliations", article, path, place, affiliation)
        yield Quad(node, SCHEMA.affiliation, iris(place))


def _affiliation_path(affiliation: str) -> str:
    return f"affiliation/{digest(affiliation.encode())}"


def _sentences(article: str, record: Record, rows: Rows, iris: Iris) -> Iterator[Quad]:
    sentences = [
        *(mention.sentence for mention in record.software),
        *(each.sentence for each in record.acknowledged),
        *(url.sentence for url in record.urls if not url.citation),
    ]
    for path, sentence in {part_of(article, "sentence", each): each for each in sentences}.items():
        rows.add("sentences", path, sentence.of(record.text))
        yield from describe(
            iris(path),
            NIF.Sentence,
            (NIF.anchorOf, sentence.of(record.text)),
            (NIF.beginIndex, sentence.start),
            (NIF.endIndex, sentence.end),
        )
