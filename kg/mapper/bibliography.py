"""Journals, cited works and citations."""

from collections.abc import Iterator

from pyoxigraph import NamedNode, Quad

from ...ontology import BIBO, CITO, DATACITE, DCT, RDFS, SCHEMA, SCHOLARKG
from ..tables import Tables
from .terms import Iris, describe


def journal_triples(tables: Tables, iris: Iris) -> Iterator[Quad]:
    for article, key in tables.rows("SELECT article, journal FROM article_journals"):
        yield Quad(NamedNode(article), DCT.isPartOf, iris("journal", key))
    for key, title, publisher, issns, eissns in tables.rows("FROM journals"):
        yield from describe(
            iris("journal", key),
            BIBO.Journal,
            (SCHEMA.name, title),
            (RDFS.label, title or key),
            (DCT.publisher, publisher),
            *((BIBO.issn, issn) for issn in issns),
            *((BIBO.eissn, issn) for issn in eissns),
        )


def citation_triples(tables: Tables, iris: Iris) -> Iterator[Quad]:
    pointers = {
        SCHEMA.citation: "SELECT DISTINCT article, cited, work FROM citations",
        CITO.cites: "SELECT detail, cited, work FROM citing_details NATURAL JOIN citations",
    }
    for predicate, sql in pointers.items():
        for citing, cited, work in tables.rows(sql):
            yield Quad(
                NamedNode(citing), predicate, NamedNode(cited) if cited else iris("work", work)
            )
    for work, title, year, pmid in tables.rows("FROM cited_works"):
        yield from describe(
            iris("work", work),
            SCHEMA.CreativeWork,
            (SCHEMA.name, title),
            (SCHOLARKG.citedYear, year),
            (DATACITE.doi, work.removeprefix("doi/"))
            if work.startswith("doi/")
            else (DATACITE.pmid, pmid),
        )
    for article, count in tables.rows("FROM citation_counts"):
        yield from describe(NamedNode(article), None, (SCHOLARKG.citationsInCorpus, count))
