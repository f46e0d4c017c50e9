"""What the independent counts have in common.

A count is a function of the corpus and its query's parameters, less `limit` and `offset`. It gives
all the rows, in the query's order where the query has pages.
"""

from collections import Counter
from itertools import combinations
from math import floor, sqrt

from .corpus import grouped

COUNTS = {}


def counts(function):
    COUNTS[function.__name__.replace("_", "-")] = function
    return function


def ranked(keys):
    """Each key with its number, the commonest first."""
    return sorted(Counter(keys).items(), key=lambda item: (-item[1], item[0]))


def ranking(c, sets):
    """Node, label, and in how many of the sets it is."""
    return [(node, c.label[node], n) for node, n in ranked(x for each in sets for x in each)]


def shares(keys):
    """Each key, its number, the number of all, and its share."""
    keys = list(keys)
    return [(key, n, len(keys), n / len(keys)) for key, n in ranked(keys)]


def ratio(part, whole):
    return part / whole if whole else None


def mentions_of(a, *types):
    return [m for m in a.mentions if not types or {"all", m.mention_type} & set(types)]


def software_in(a, *types):
    return {m.entity for m in mentions_of(a, *types)}


def confidences(stated):
    """From (article, value) pairs: each value's mean share within an article, the highest first."""
    articles, found = grouped(stated), Counter()
    for values in articles.values():
        for value in values:
            found[value] += 1 / len(values) / len(articles)
    return dict(sorted(found.items(), key=lambda item: (-round(item[1], 9), item[0])))


def together(c, sets):
    """The pairs that are in at least two of the sets."""
    alone = Counter(node for each in sets for node in each)
    return [
        (a, c.label[a], b, c.label[b], n, floor(1e4 * (n / sqrt(alone[a] * alone[b])) + 0.5) / 1e4)
        for (a, b), n in ranked(pair for each in sets for pair in combinations(sorted(each), 2))
        if n >= 2
    ]


def partners(node, pairs):
    rows = [(*(p[2:4] if p[0] == node else p[:2]), *p[4:]) for p in pairs if node in (p[0], p[2])]
    return sorted(rows, key=lambda row: (-row[2], row[0]))


def in_reading_order(found):
    return sorted(found, key=lambda each: (each.article.iri, each.start))
