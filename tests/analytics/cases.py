"""The values with which each canned query is asked, chosen from the corpus at hand."""

from random import Random

from .counting import ranked

_KINDS = {
    "software": ("software",),
    "party": ("organization", "person"),
    "funder": ("organization",),
    "who": ("author", "organization", "country"),
    "artifact": ("resource",),
}
# Short and long rankings may be stored apart, so pages lie within, across and past 20 and 100.
_PAGES = [(5, 3), (20, 0), (21, 0), (10, 15), (100, 0), (30, 90), (7, 101), (100_000, 0)]
_MIXED = 6


def values_in(c):
    """Some values for each type of parameter: common ones and rare ones."""

    def some(keys):
        order = [key for key, _ in ranked(key for key in keys if key)]
        return list(dict.fromkeys(order[:2] + order[len(order) // 8 :][:1] + order[-1:]))

    def parties(*kinds):
        return [node for k in kinds for node in some(t.entity for t in thanks if t.kind == k)[::2]]

    mentions = [m for a in c.articles for m in a.mentions]
    thanks = [t for a in c.articles for t in a.thanks]
    journals = some(a.journal for a in c.articles)
    about = next(a.record.metadata.journal for a in c.articles if a.journal == journals[1])
    return {
        "software": [
            *some(m.entity for m in mentions),
            *some(plugin for a in c.articles for _, plugin in a.plugins)[:1],
            *some(m.entity for m in mentions if m.mention_type == "Creation")[:1],
        ],
        "party": parties("funder", "organization", "person"),
        "funder": parties("funder", "organization"),
        "who": [
            node
            for kind in ("author", "institution", "country")
            for node in some(node for a in c.articles for node in a.who[kind])[::2]
        ],
        "artifact": some(url.entity for a in c.articles for url in a.urls),
        "domain": [*some(d for a in c.articles for d in a.domains), "Unclassified"],
        "journal": [c.label[journals[0]], about.issn or about.eissn, c.label[journals[-1]]],
        "years": [str(c.newest - 2), f"{c.newest - 12}-{c.newest - 4}"],
        "document_type": ["all", "counted", *some(a.type for a in c.articles)],
        "integer": [1, 25],
    }


def cases(query, values):
    """The defaults, each value of each parameter alone, seeded mixtures, and pages of each."""
    options = {
        name: each.choices or ([values[each.type][:3]] if each.many else values[each.type])
        for name, each in query.parameters.items()
        if name not in ("limit", "offset")
    }
    found = [{}, *({name: value} for name in options for value in options[name])]
    draws = Random(query.name)
    for _ in range(_MIXED if len(options) > 1 else 0):
        names = draws.sample(list(options), draws.randint(2, len(options)))
        left_out = draws.choice(("domain", "journal")) if {"domain", "journal"} <= {*names} else ""
        found.append({name: draws.choice(options[name]) for name in names if name != left_out})
    if "limit" not in query.parameters:
        return found
    paged = [({}, page) for page in _PAGES]
    paged += [(case, page) for case in found[1:] for page in (draws.choice(_PAGES), (150, 0))]
    return [{}, *(case | {"limit": limit, "offset": offset} for case, (limit, offset) in paged)]


def as_counted(c, query, case):
    """All the parameters, with nodes in the place of names; None if a default names nothing."""
    given = {name: each.default for name, each in query.parameters.items()} | case
    for name, each in query.parameters.items():
        if each.type in _KINDS and name not in case:
            if not (node := c.named(each.default, _KINDS[each.type])):
                return None
            given[name] = [node] if each.many else node
    return given
