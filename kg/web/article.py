"""An article's page: what was found in it, each finding in its sentence."""

from collections import Counter
from typing import NamedTuple
from urllib.parse import quote

from flask import Response, render_template, url_for

from .cells import Cell
from .description import Node, links
from .findings import Finding, Sentence, findings, findings_query, in_sentences
from .paging import Pager
from .view import view

_SECTIONS = {
    "software": ("Software", "software", ("software", "detail")),
    "url": ("Tools, data and other addresses", "urls", ("url",)),
    "thanks": ("Acknowledgements", "acknowledgements", ("thanks",)),
}
"""The title of each, the extractor that supplies it, and its layers."""
_IDENTIFIERS = {
    "datacite:doi": ("DOI", "https://doi.org/"),
    "datacite:pmcid": ("PMC", "https://pmc.ncbi.nlm.nih.gov/articles/"),
    "datacite:pmid": ("PubMed", "https://pubmed.ncbi.nlm.nih.gov/"),
}
_AUTHORS = 30


class Section(NamedTuple):
    id: str
    title: str
    extractor: str
    findings: int
    entities: list[tuple[Cell, int]]
    sentences: list[Sentence]
    pager: Pager


def article_page(node: Node) -> str:
    found, sections = findings(_of(node)), []
    for name, (title, extractor, layers) in _SECTIONS.items():
        own = [finding for finding in found if finding.mark.layer in layers]
        pager = Pager(name, 25)
        sentences = pager.of(in_sentences(own))
        count = sum(finding.mark.layer == name for finding in own)
        sections.append(Section(name, title, extractor, count, _entities(own), sentences, pager))
    cited, citing = Pager("references", 20), Pager("cited-by", 20)
    return render_template(
        "article.html",
        node=node,
        authors=_authors(node),
        more_authors=max(len(node.all("scholarkg:byline")) - _AUTHORS, 0),
        journal=links(node.all("dct:isPartOf")),
        domains=links(node.all("scholarkg:domain")),
        identifiers=[
            (name, Cell(value, value, site + quote(value)))
            for predicate, (name, site) in _IDENTIFIERS.items()
            for value in node.all(predicate)
        ],
        sections=sections,
        references=(links(cited.of(node.all("schema:citation"))), cited),
        cited_by=(links(articles_with("schema:citation", node, citing)), citing),
        editor=url_for("site.editor.page", query=findings_query(_of(node))),
    )


def findings_csv(node: Node) -> Response:
    return Response(view().table(findings_query(_of(node))).csv(), mimetype="text/csv")


def articles_with(predicate: str, node: Node, pager: Pager) -> list[str]:
    """A page of the articles that point to a node, unsorted since they may be very many."""
    page = f"LIMIT {pager.limit} OFFSET {pager.offset}"
    rows = view().table(f"SELECT ?article {{ ?article {predicate} {node.term} }} {page}").rows
    return [str(article) for (article,) in pager.cut(rows)]


def _of(node: Node) -> str:
    return f"{node.term} schema:mentions|scholarkg:acknowledgement|scholarkg:urlMention ?finding ."


def _entities(found: list[Finding]) -> list[tuple[Cell, int]]:
    counts = dict(Counter(finding.entity for finding in found if finding.entity).most_common(60))
    return list(zip(links(list(counts)), counts.values(), strict=True))


def _authors(node: Node) -> list[Cell]:
    rows = view().rows(
        f"""SELECT * {{
          {node.term} scholarkg:byline ?byline . ?byline schema:position ?position .
          OPTIONAL {{ ?byline schema:givenName ?given }}
          OPTIONAL {{ ?byline schema:familyName|schema:name ?family }}
          OPTIONAL {{ ?byline prov:specializationOf ?author . {node.term} schema:author ?author }}
        }} ORDER BY ?position LIMIT {_AUTHORS}"""
    )
    names = (" ".join(filter(None, (row["given"], row["family"]))) for row in rows)
    return [
        Cell(name, name, view().href(row["author"] or row["byline"]))
        for name, row in zip(names, rows, strict=True)
    ]
