from collections import Counter

from .corpus import grouped, one_line
from .count_software import CREATING
from .counting import (
    counts,
    in_reading_order,
    partners,
    ranked,
    ranking,
    ratio,
    software_in,
    together,
)


def thanked_in(a, kind="all"):
    return {each.entity for each in a.thanks if kind in ("all", each.kind)}


def thanking(articles, party):
    return [a for a in articles if party in thanked_in(a)]


@counts
def most_acknowledged(c, kind, citations):
    articles = grouped((party, a) for a in c.articles for party in thanked_in(a, kind))
    for party, name, n in ranking(c, (thanked_in(a, kind) for a in c.articles)):
        known = [
            a.citations[citations] for a in articles[party] if a.citations[citations] is not None
        ]
        yield (
            party,
            name,
            n,
            sum(known) if known else None,
            len(known),
            ratio(sum(known), len(known)),
        )


@counts
def acknowledged_by_year(c, party, domain):
    years = Counter(a.year for a in thanking(c.chosen(domain), party))
    return [(party, c.label[party], *row) for row in years.items()]


@counts
def acknowledged_by_domain(c, party):
    domains = (domain for a in thanking(c.articles, party) for domain in a.domains)
    return [(party, c.label[party], *row) for row in ranked(domains)]


@counts
def co_acknowledged(c):
    return together(c, [thanked_in(a) for a in c.articles])


@counts
def acknowledged_with(c, party):
    return partners(party, co_acknowledged(c))


@counts
def acknowledgement_ranks(c, kind):
    numbers = [n for _, n in ranked(party for a in c.articles for party in thanked_in(a, kind))]
    return [(numbers.index(n) + 1, n, parties) for n, parties in Counter(numbers).items()]


@counts
def acknowledgement_sentences(c, party):
    for t in in_reading_order(t for a in c.articles for t in a.thanks if t.entity == party):
        a = t.article
        yield a.iri, a.title, a.year, t.iri, one_line(t.text), t.kind, t.sentence


@counts
def kinds_of_support(c):
    given = [
        {kind for p in a.record.acknowledgement_passages for kind in p.support} for a in c.shared()
    ]
    return [
        (kind, n, len(given), n / len(given))
        for kind, n in ranked(k for each in given for k in each)
    ]


@counts
def funder_software(c, funder, role):
    types = CREATING if role == "created" else ("Usage",)
    return ranking(c, (software_in(a, *types) for a in thanking(c.articles, funder)))


@counts
def person_software(c, party):
    return ranking(c, map(software_in, thanking(c.articles, party)))


@counts
def funder_recipients(c, funder, by):
    return ranking(c, (a.who[by] for a in c.articles if funder in thanked_in(a, "funder")))


@counts
def funders_of(c, who):
    articles = (a for a in c.articles if any(who in each for each in a.who.values()))
    return ranking(c, (thanked_in(a, "funder") for a in articles))


@counts
def funder_grants(c, funder):
    return ranking(c, ({g.entity for g in a.grants if g.funder == funder} for a in c.articles))
