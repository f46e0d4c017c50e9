from collections import Counter
from itertools import accumulate
from urllib.parse import quote

from scholarkg.extractors.urls.addresses import host, resource
from scholarkg.kg.linking.names import maker_key, name_key

from .corpus import grouped, one_line
from .counting import (
    confidences,
    counts,
    in_reading_order,
    mentions_of,
    partners,
    ranked,
    ranking,
    shares,
    software_in,
    together,
)

CREATING = ("Creation", "Deposition")


def by_software(articles, *types):
    return grouped((m.entity, m) for a in articles for m in mentions_of(a, *types))


@counts
def top_software(c, mention_type="all", **filters):
    return ranking(c, (software_in(a, mention_type) for a in c.chosen(**filters)))


@counts
def software_summary(c):
    mentions = by_software(c.articles)
    total = sum(map(len, mentions.values()))
    for software, name, articles in top_software(c):
        n, spellings = len(mentions[software]), {one_line(m.text) for m in mentions[software]}
        yield software, name, articles, n, total, n / total, len(spellings)


@counts
def top_software_by_domain(c, mention_type, top):
    for domain in {domain for a in c.articles for domain in a.domains}:
        rows = top_software(c, mention_type, domain=domain)[:top]
        yield from ((domain, rank, *row) for rank, row in enumerate(rows, start=1))


@counts
def top_software_by_year(c, mention_type, top, **filters):
    for year, articles in grouped((a.year, a) for a in c.chosen(**filters) if a.year).items():
        rows = ranking(c, (software_in(a, mention_type) for a in articles))[:top]
        yield from ((year, rank, *row) for rank, row in enumerate(rows, start=1))


@counts
def software_spellings(c, software):
    written = [(m.article, one_line(m.text)) for m in by_software(c.articles)[software]]
    articles, confidence = Counter(text for _, text in set(written)), confidences(written)
    return [
        (text, n, articles[text], confidence[text]) for text, n in ranked(t for _, t in written)
    ]


@counts
def mention_distribution(c):
    rows = sorted(Counter(map(len, by_software(c.articles).values())).items(), reverse=True)
    software, mentions = (
        list(accumulate(n for _, n in rows)),
        list(accumulate(m * n for m, n in rows)),
    )
    return [
        (*row, s, m, software[-1], mentions[-1])
        for row, s, m in zip(rows, software, mentions, strict=True)
    ]


@counts
def software_by_type(c):
    stated = (
        [(m.article, m.software_type) for m in each] for each in by_software(c.articles).values()
    )
    return shares(next(iter(confidences(each))) for each in stated)


@counts
def plugin_hosts(c):
    plugins = grouped(pair for a in c.articles for pair in a.plugins)
    rows = [(node, c.label[node], len(set(each)), len(each)) for node, each in plugins.items()]
    return sorted(rows, key=lambda row: (-row[2], row[0]))


@counts
def software_plugins(c, software):
    plugins = (plugin for a in c.articles for node, plugin in a.plugins if node == software)
    return [(plugin, c.label[plugin], *share) for plugin, *share in shares(plugins)]


@counts
def software_url_hosts(c, mention_type):
    details = (d for a in c.articles for m in mentions_of(a, mention_type) for d in m.details)
    return shares(host(resource(d.text)) for d in details if d.kind == "URL")


@counts
def software_versions(c, software):
    mentions = by_software(c.articles)[software]
    stated = {
        (one_line(d.text), m.article) for m in mentions for d in m.details if d.kind == "Version"
    }
    for version, n in ranked(version for version, _ in stated):
        years = [a.year for each, a in stated if each == version and a.year]
        yield version, n, min(years, default=None), max(years, default=None)


_FACTS = {
    "developer": "Developer",
    "license": "License",
    "url": "URL",
    "abbreviation": "Abbreviation",
    "long-name": "AlternativeName",
}


@counts
def software_facts(c, software, fact):
    mentions = by_software(c.articles)[software]
    if fact == "host":
        stated = [(a, node) for a in c.articles for node, plugin in a.plugins if plugin == software]
    elif fact == "type":
        stated = [(m.article, m.software_type) for m in mentions]
    else:
        details = [(m.article, d) for m in mentions for d in m.details if d.kind == _FACTS[fact]]
        stated = [(a, _value(c, fact, one_line(d.text))) for a, d in details]
    return [(value, c.label.get(value), share) for value, share in confidences(stated).items()]


def _value(c, fact, text):
    key = {"developer": maker_key, "license": name_key}.get(fact)
    return f"{c.base}{fact}/{quote(key(text))}" if key else text


@counts
def software_used_together(c):
    return together(c, [software_in(a, "Usage") for a in c.articles])


@counts
def software_used_with(c, software):
    return partners(software, software_used_together(c))


@counts
def software_users(c, software, by):
    return ranking(c, (a.who[by] for a in c.articles if software in software_in(a)))


@counts
def software_of(c, who):
    return ranking(
        c, (software_in(a) for a in c.articles if any(who in each for each in a.who.values()))
    )


@counts
def introduced_software(c):
    used, rows = by_software(c.articles, "Usage"), []
    for software, mentions in by_software(c.articles, *CREATING).items():
        first = min((m.article for m in mentions), key=lambda a: (a.date or "9999", a.iri))
        others = {m.article for m in used[software]} - {first}
        later = sum(bool(a.year and first.year and a.year >= first.year) for a in others)
        rows.append((software, c.label[software], first.iri, first.title, first.year, later))
    return sorted(rows, key=lambda row: (-row[5], row[0]))


@counts
def software_origin(c, software):
    return [row[2:] for row in introduced_software(c) if row[0] == software]


@counts
def software_sentences(c, software, mention_type, **filters):
    for m in in_reading_order(by_software(c.chosen(**filters), mention_type)[software]):
        a = m.article
        yield a.iri, a.title, a.year, m.iri, one_line(m.text), m.mention_type, m.sentence
