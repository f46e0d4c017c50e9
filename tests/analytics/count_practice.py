"""How much software articles mention, and how completely, along four dimensions."""

from collections import Counter
from functools import partial

from .corpus import grouped, ventile
from .count_software import by_software
from .counting import COUNTS, counts, mentions_of, ratio, shares, software_in


def by_year(c, **filters):
    return grouped((a.year, a) for a in c.shared(**filters))


def by_domain(c, **filters):
    return grouped((domain, a) for a in c.shared(**filters) for domain in a.domains)


def by_journal_rank(c, domain):
    return grouped(
        (rank, a) for a in c.shared() for d, rank in a.ranks.items() if domain in ("all", d)
    )


def by_citations(c, domain, citations="icite"):
    known = (
        a
        for a in c.shared()
        if a.year and a.year < c.newest - 1 and a.citations[citations] is not None
    )
    populations = grouped(
        ((d, a.year), a) for a in known for d in a.domains if domain in ("all", d)
    )
    return grouped(
        (ventile(a.citations[citations], [peer.citations[citations] for peer in peers]), a)
        for peers in populations.values()
        for a in peers
    )


DIMENSIONS = {
    "year": by_year,
    "domain": by_domain,
    "journal-rank": by_journal_rank,
    "citations": by_citations,
}


def software_per_article(levels, c, mention_type, **filters):
    for level, articles in levels(c, **filters).items():
        numbers = [len(software_in(a, mention_type)) for a in articles]
        some, uses = sum(map(bool, numbers)), sum(numbers)
        yield level, some, len(articles), some / len(articles), uses, ratio(uses, some)


def completeness(levels, c, mention_type, **filters):
    for level, articles in levels(c, **filters).items():
        if uses := [use for a in articles for use in by_software([a], mention_type).values()]:
            yield level, *_completeness(uses)


def _completeness(uses):
    stated = [{detail.kind for m in use for detail in m.details} for use in uses]
    version, developer, citation = (
        sum(k in s for s in stated) for k in ("Version", "Developer", "Citation")
    )
    both = sum({"Version", "Developer"} <= s for s in stated)
    neither = sum(not {"Version", "Developer"} & s for s in stated)
    n = len(stated)
    return n, version, developer, both, neither, citation, version / n, developer / n, citation / n


for dimension, levels in DIMENSIONS.items():
    COUNTS[f"software-per-article-by-{dimension}"] = partial(software_per_article, levels)
    COUNTS[f"completeness-by-{dimension}"] = partial(completeness, levels)


@counts
def software_completeness(c, software):
    uses = [use for a in c.shared() if (use := by_software([a])[software])]
    return [_completeness(uses)] if uses else []


@counts
def software_count_distribution(c, by, domain):
    for level, articles in DIMENSIONS[by](c, domain=domain).items():
        if level is None:
            continue
        yield from (
            (level, *each) for each in Counter(len(software_in(a)) for a in articles).items()
        )


@counts
def types_of_mention(c, **filters):
    kinds = ((m.software_type, m.mention_type) for a in c.shared(**filters) for m in a.mentions)
    return [(*kind, *share) for kind, *share in shares(kinds)]


@counts
def mention_types_by_domain(c, **filters):
    for domain, articles in by_domain(c, **filters).items():
        yield from (
            (domain, *row) for row in shares(m.mention_type for a in articles for m in a.mentions)
        )


@counts
def software_types_by_year(c, **filters):
    for year, articles in by_year(c, **filters).items():
        yield from (
            (year, *row) for row in shares(m.software_type for a in articles for m in a.mentions)
        )


@counts
def software_share_by_year(c, software, mention_type, **filters):
    for year, articles in by_year(c, **filters).items():
        for each in software if year else ():
            n = sum(each in software_in(a, mention_type) for a in articles)
            yield each, c.label[each], year, n, len(articles), n / len(articles)


@counts
def software_share_by_domain(c, software):
    found = [
        (d, sum(software in software_in(a) for a in each), len(each))
        for d, each in by_domain(c).items()
    ]
    return sorted(((d, n, of, n / of) for d, n, of in found if n), key=lambda r: (-r[1], r[0]))


@counts
def software_creating_journals(c, mention_type, min_articles):
    rows = []
    for journal, articles in grouped((a.journal, a) for a in c.shared() if a.journal).items():
        n = sum(bool(mentions_of(a, mention_type)) for a in articles)
        if n and len(articles) >= int(min_articles):
            rows.append((journal, c.label[journal], n, len(articles), n / len(articles)))
    return sorted(rows, key=lambda row: (-row[4], row[0]))


@counts
def software_trends(c, direction, domain):
    earlier, recent = (
        c.shared(domain=domain, years=f"{last - 2}-{last}") for last in (c.newest - 3, c.newest)
    )
    before, now = (Counter(s for a in each for s in software_in(a)) for each in (earlier, recent))
    sign, rows = 1 if direction == "rising" else -1, []
    for each in before | now if earlier and recent else ():
        change = (
            (now[each] * len(earlier) - before[each] * len(recent)) / len(earlier) / len(recent)
        )
        if sign * change > 0:
            rows.append(
                (each, c.label[each], before[each], len(earlier), now[each], len(recent), change)
            )
    return sorted(rows, key=lambda row: (-sign * row[6], row[0]))
