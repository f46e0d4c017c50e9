from collections import Counter

from .corpus import grouped, one_line
from .count_artifacts import by_resource, class_of
from .counting import counts, ranking


@counts
def articles_by_domain(c):
    within = grouped((domain, a) for a in c.articles for domain in a.domains)
    rows = [(d, len(each), len({a.journal for a in each} - {None})) for d, each in within.items()]
    return sorted(rows, key=lambda row: (-row[1], row[0]))


@counts
def articles_by_year(c, **filters):
    return Counter(a.year for a in c.chosen(**filters)).items()


@counts
def top_journals(c, domain):
    return ranking(c, ([a.journal] for a in c.chosen(domain) if a.journal))


@counts
def list_articles(c, **filters):
    articles = sorted(c.chosen(**filters), key=lambda a: -(a.year or 0))
    return [(a.iri, a.title, a.year) for a in articles]


@counts
def cited_in_corpus(c):
    rows = [(a.iri, a.title, a.citations["corpus"]) for a in c.articles if a.citations["corpus"]]
    return sorted(rows, key=lambda row: -row[2])


@counts
def graph_statistics(c):
    articles = c.articles
    mentions, thanks, grants, urls = (
        [each for a in articles for each in getattr(a, kind)]
        for kind in ("mentions", "thanks", "grants", "urls")
    )
    journals = [a.record.metadata.journal for a in articles if a.journal]
    cited = {work for a in articles for work in c.linked("schema:citation")[a.iri]}
    return {
        "articles": len(articles),
        "counted articles": len(c.shared()),
        "articles with software": sum(bool(a.mentions) for a in articles),
        "articles with a journal rank": sum(bool(a.ranks) for a in articles),
        "articles with a citation count": sum(a.citations["icite"] is not None for a in articles),
        "articles with an institution": sum(bool(a.who["institution"]) for a in articles),
        "journals": len({a.journal for a in articles} - {None}),
        "journals in SCImago": len({a.journal for a in articles if a.in_scimago}),
        "publishers": len({journal.publisher for journal in journals} - {None}),
        "software": len({m.entity for m in mentions}),
        "software mentions": len(mentions),
        "software spellings": len({one_line(m.text) for m in mentions}),
        "funders": len({t.entity for t in thanks if t.kind == "funder"}),
        "thanked persons": len({t.entity for t in thanks if t.kind == "person"}),
        "grants": len({grant.entity for grant in grants}),
        "artifacts": sum(class_of(each) != "other" for each in by_resource(c).values()),
        "URL mentions": len(urls),
        "references": sum(len({r.id for r in a.record.references}) for a in articles),
        "cited works": len(cited - {a.iri for a in articles}),
        "triples": c.triples,
    }.items()
