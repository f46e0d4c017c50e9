"""Journals, cited works and citations."""

from collections.abc import Iterator

from pyoxigraph import Quad

from ...extractors.record import Record
from ...ontology import BIBO, CITO, DATACITE, DCT, RDFS, SCHEMA, SCHOLARKG
from ..identity import digest, title_key
from ..linking.names import name_key
from ..tables import Tables
from .terms import Iris, describe, linked, one_line

_CITED = "coalesce(cited, 'work/' || work)"
_LINKS = {
    DCT.isPartOf: "SELECT article, 'journal/' || journal FROM article_journals",
    SCHEMA.citation: f"SELECT DISTINCT article, {_CITED} FROM citations",
    CITO.cites: f"SELECT detail, {_CITED} FROM citing_details JOIN citations USING (article, id)",
}


def add_references(article: str, record: Record, tables: Tables) -> None:
    for reference in record.references:
        if work := reference.work:
            text = one_line(reference.of(record.text))
            # With nothing else to go by, only what is described in the same words is the same.
            words = (work.authors, name_key(work.title), work.year) if work.title else text
            tables.add(
                "refs",
                article,
                reference.id,
                work.doi,
                work.pmid,
                work.title or text[:300],
                title_key(work.title),
                work.year,
                digest(repr(words if work.authors else text).encode()),
            )


def bibliography_triples(tables: Tables, iris: Iris) -> Iterator[Quad]:
    yield from linked(_LINKS, tables, iris)
    for key, title, publisher, issns, eissns in tables.rows("FROM journals"):
        yield from describe(
            iris(f"journal/{key}"),
            BIBO.Journal,
            (SCHEMA.name, title),
            (RDFS.label, title or key),
            (DCT.publisher, publisher),
            *((BIBO.issn, issn) for issn in issns),
            *((BIBO.eissn, issn) for issn in eissns),
        )
    for work, title, year, pmid in tables.rows("FROM cited_works"):
        kind, _, value = work.partition("/")
        yield from describe(
            iris(f"work/{work}"),
            SCHEMA.CreativeWork,
            (SCHEMA.name, title),
            (SCHOLARKG.citedYear, year),
            (DATACITE.doi, value) if kind == "doi" else (DATACITE.pmid, pmid),
        )
    for article, count in tables.rows("FROM citation_counts"):
        yield from describe(iris(article), None, (SCHOLARKG.citationsInCorpus, count))
