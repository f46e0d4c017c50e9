from collections import Counter

from scholarkg.extractors.urls.addresses import host

from .corpus import grouped, one_line
from .count_practice import by_year
from .counting import confidences, counts, in_reading_order, ranked


def by_resource(c):
    return grouped((url.entity, url) for a in c.articles for url in a.urls)


def class_of(urls):
    found = confidences((url.article, url.label) for url in urls)
    return max(("data", "tool", "other"), key=lambda label: round(found.get(label, 0), 9))


@counts
def top_artifacts(c, **given):
    urls = by_resource(c)
    for node, n in ranked(node for a in c.articles for node in {url.entity for url in a.urls}):
        if class_of(urls[node]) == given["class"]:
            titles = ranked(one_line(url.title) for url in urls[node] if url.title)
            yield node, urls[node][0].resource, titles[0][0] if titles else None, n


@counts
def artifact_sentences(c, artifact):
    for url in in_reading_order(by_resource(c)[artifact]):
        a = url.article
        yield a.iri, a.title, a.year, url.iri, url.url, url.label, url.role, url.sentence


@counts
def artifact_by_year(c, artifact):
    return Counter(a.year for a in {url.article for url in by_resource(c)[artifact]}).items()


@counts
def hosts_by_year(c, top):
    pointing = {
        (host(url.resource), a) for a in c.articles for url in a.urls if url.label != "other"
    }
    commonest = dict(ranked(name for name, _ in pointing)[:top])
    return [
        (*key, n) for key, n in Counter((h, a.year) for h, a in pointing if h in commonest).items()
    ]


@counts
def publishing_share(c, **filters):
    for year, articles in by_year(c, **filters).items():
        made = [
            {u.label for u in a.urls if u.role == "produced"}
            for a in articles
            if "urls" in a.record.models
        ]
        code, data = (sum(label in each for each in made) for label in ("tool", "data"))
        if made:
            yield year, code, data, len(made), code / len(made), data / len(made)


@counts
def produced_artifacts(c):
    for url in in_reading_order(
        u for a in c.articles for u in a.urls if u.role == "produced" and u.label != "other"
    ):
        yield url.article.iri, url.article.title, url.label, url.entity, url.resource, url.sentence
