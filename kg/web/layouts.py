"""What each kind of page shows: a list of panels, each one canned query."""

from typing import Any, NamedTuple

from ...queries import Chart
from .panels import Panel


class Layout(NamedTuple):
    kind: str
    parameters: tuple[str, ...]
    """The names under which its queries take the node."""
    panels: list[Panel]


def _chart(title: str, query: str, caption: str, **values: Any) -> Panel:
    return Panel(title, query, "chart", caption, values)


def _years(title: str, query: str, caption: str) -> Panel:
    """As columns, since a line would pass over the years that have no row."""
    return Panel(title, query, "chart", caption, chart=Chart("bar", "year", ["articles"]))


def _fact(title: str, fact: str) -> Panel:
    return Panel(title, "software-facts", values={"fact": fact}, rows=5)


def _sentences(query: str) -> Panel:
    return Panel("Sentences", query, "sentences", rows=10, wide=True)


_MENTIONING, _THANKING = "Articles that mention each", "Articles that thank each"
_TOGETHER = "In two articles or more. A thicker line is a closer tie."
_CHANGE = "Change in its share of articles: the newest three years against the three before"
_BY_YEAR = _years("Articles by year", "articles-by-year", "Articles")
_TOP_SOFTWARE = _chart("Top software", "top-software", _MENTIONING)
_WITH_SOFTWARE = _chart(
    "Articles with software", "software-per-article-by-year", "Share of each year's articles"
)
_JOURNALS = _chart("Journals", "top-journals", "Articles in each")
_RISING = _chart("Rising software", "software-trends", _CHANGE, direction="rising")
_OF_ARTICLES = [
    _BY_YEAR,
    _TOP_SOFTWARE,
    _WITH_SOFTWARE,
    _chart("How completely software is cited", "completeness-by-year", "Share of its uses"),
]
_ARTICLES = Panel("Articles", "list-articles", rows=15, wide=True)
_THANKED = [
    _years("Thanks by year", "acknowledged-by-year", "Articles that give thanks"),
    _chart("Topics", "acknowledged-by-domain", "Articles that give thanks, by domain"),
    Panel("Thanked together with", "acknowledged-with", "network", _TOGETHER),
]
_OF_AUTHORS = [
    _chart("Software of its authors", "software-of", _MENTIONING),
    _chart("Funders of its authors", "funders-of", _THANKING),
]

FIGURES = Panel("At a glance", "graph-statistics")
HEADLINES = (
    *("articles", "journals", "software", "software mentions"),
    *("funders", "thanked persons", "artifacts", "cited works"),
)
HOME = [
    _TOP_SOFTWARE,
    _chart("Top funders", "most-acknowledged", _THANKING, kind="funder"),
    _BY_YEAR,
    _WITH_SOFTWARE,
    _chart("Domains", "articles-by-domain", "Articles in each"),
    _JOURNALS,
    _chart("Tools", "top-artifacts", "Articles that give each address", **{"class": "tool"}),
    _chart("Data", "top-artifacts", "Articles that give each address", **{"class": "data"}),
    _RISING,
    _chart("Most thanked persons", "most-acknowledged", _THANKING, kind="person"),
]

_SOFTWARE = [
    _chart("Use over time", "software-share-by-year", "Share of each year's articles"),
    Panel("Used with", "software-used-with", "network", _TOGETHER),
    Panel("Spellings", "software-spellings"),
    Panel(
        "How completely it is cited",
        "software-completeness",
        "shares",
        "Of the articles that mention it, those that give its",
        columns=("uses", "version_share", "developer_share", "citation_share"),
    ),
    _chart("Use by domain", "software-share-by-domain", "Share of each domain's articles"),
    Panel("Versions", "software-versions"),
    _fact("Developers", "developer"),
    Panel("Plug-ins", "software-plugins", columns=("plugin", "mentions", "share"), rows=5),
    _fact("Runs within", "host"),
    _fact("Addresses", "url"),
    _fact("Licences", "license"),
    _fact("Long names", "long-name"),
    Panel("Introduced by", "software-origin"),
    _chart("Institutions", "software-users", "Articles with an author there", by="institution"),
    _chart("Countries", "software-users", "Articles with an author there", by="country"),
    _sentences("software-sentences"),
]
_FUNDED = "Among the articles that thank it"
_ORGANIZATION = [
    *_THANKED,
    Panel("Grants", "funder-grants"),
    _chart("Software used", "funder-software", _FUNDED, role="used"),
    _chart("Software created", "funder-software", _FUNDED, role="created"),
    _chart("Institutions it supports", "funder-recipients", _FUNDED, by="institution"),
    _chart("Countries it supports", "funder-recipients", _FUNDED, by="country"),
    *_OF_AUTHORS,
    _sentences("acknowledgement-sentences"),
]
_PERSON = [
    *_THANKED,
    _chart("Software", "person-software", "Among the articles that thank this person"),
    _sentences("acknowledgement-sentences"),
]
_AUTHOR = [
    _chart("Software", "software-of", _MENTIONING),
    _chart("Funders", "funders-of", _THANKING),
]
_ARTIFACT = [
    _years("Articles by year", "artifact-by-year", "Articles that give its address"),
    _sentences("artifact-sentences"),
]
_DOMAIN = [
    *_OF_ARTICLES,
    _JOURNALS,
    _chart("Publishing code and data", "publishing-share", "Share of each year's articles"),
    _RISING,
    _chart("Falling software", "software-trends", _CHANGE, direction="falling"),
    _ARTICLES,
]

LAYOUTS = {
    "software": Layout("Software", ("software",), _SOFTWARE),
    "organization": Layout("Organization", ("party", "funder", "who"), _ORGANIZATION),
    "person": Layout("Thanked person", ("party",), _PERSON),
    "author": Layout("Author", ("who",), _AUTHOR),
    "country": Layout("Country", ("who",), _OF_AUTHORS),
    "resource": Layout("Artifact", ("artifact",), _ARTIFACT),
    "journal": Layout("Journal", ("journal",), [*_OF_ARTICLES, _ARTICLES]),
    "domain": Layout("Domain", ("domain",), _DOMAIN),
}
"""By the first step of a node's path."""
