"""What each kind of page shows: a list of panels, each one canned query."""

from typing import Any, NamedTuple

from ...queries import Chart
from .panels import Panel


class Layout(NamedTuple):
    kind: str
    parameters: tuple[str, ...]
    """The names under which its queries take the node."""
    panels: list[Panel]


def _bars(title: str, query: str, x: str = "name", y: str = "articles", **values: Any) -> Panel:
    return Panel(title, query, "chart", values, chart=Chart("bar", x, [y]))


def _sentences(query: str) -> Panel:
    return Panel("Sentences", query, "sentences", rows=10, wide=True)


def _fact(title: str, fact: str) -> Panel:
    return Panel(title, "software-facts", values={"fact": fact}, rows=5)


_OF_ARTICLES = [
    _bars("Articles by year", "articles-by-year", "year"),
    _bars("Top software", "top-software"),
    Panel("Software per article", "software-per-article-by-year", "chart"),
    Panel("How completely software is cited", "completeness-by-year", "chart"),
]
_ARTICLES = Panel("Articles", "list-articles", rows=15, wide=True)
_THANKED = [
    _bars("Thanks by year", "acknowledged-by-year", "year"),
    _bars("Topics", "acknowledged-by-domain", "domain"),
    Panel("Thanked together with", "acknowledged-with", "network"),
]
_OF_AUTHORS = [
    _bars("Software in its authors' articles", "software-of"),
    _bars("Funders of its authors", "funders-of"),
]

HOME = [
    _bars("Top software", "top-software"),
    _bars("Top funders", "most-acknowledged", kind="funder"),
    _bars("Articles by year", "articles-by-year", "year"),
    Panel("Software per article", "software-per-article-by-year", "chart"),
    _bars("Domains", "articles-by-domain", "domain"),
    _bars("Journals", "top-journals"),
    _bars("Tools and data", "top-artifacts", "address"),
    _bars("Rising software", "software-trends", y="change"),
]
FIGURES = Panel("At a glance", "graph-statistics", "figures", wide=True)

LAYOUTS = {
    "software": Layout(
        "Software",
        ("software",),
        [
            Panel("Use over time", "software-share-by-year", "chart"),
            Panel("Used with", "software-used-with", "network"),
            _bars("Use by domain", "software-share-by-domain", "domain", "share"),
            Panel("Spellings", "software-spellings"),
            Panel("Versions", "software-versions"),
            Panel(
                "How completely it is cited",
                "software-completeness",
                "shares",
                columns=("uses", "version_share", "developer_share", "citation_share"),
            ),
            _fact("Developers", "developer"),
            Panel("Plug-ins", "software-plugins", columns=("plugin", "mentions", "share"), rows=5),
            _fact("Runs within", "host"),
            _fact("Addresses", "url"),
            _fact("Licences", "license"),
            _fact("Long names", "long-name"),
            Panel("Introduced by", "software-origin"),
            _bars("Institutions", "software-users", by="institution"),
            _bars("Countries", "software-users", by="country"),
            _sentences("software-sentences"),
        ],
    ),
    "organization": Layout(
        "Organization",
        ("party", "funder", "who"),
        [
            *_THANKED,
            Panel("Grants", "funder-grants"),
            _bars("Software used with its support", "funder-software", role="used"),
            _bars("Software created with its support", "funder-software", role="created"),
            _bars("Institutions it funds", "funder-recipients", by="institution"),
            _bars("Countries it funds", "funder-recipients", by="country"),
            *_OF_AUTHORS,
            _sentences("acknowledgement-sentences"),
        ],
    ),
    "person": Layout(
        "Person who is thanked",
        ("party",),
        [
            *_THANKED,
            _bars("Software in the articles that thank them", "person-software"),
            _sentences("acknowledgement-sentences"),
        ],
    ),
    "author": Layout(
        "Author", ("who",), [_bars("Software", "software-of"), _bars("Funders", "funders-of")]
    ),
    "country": Layout("Country", ("who",), _OF_AUTHORS),
    "resource": Layout(
        "Artifact",
        ("artifact",),
        [_bars("Articles by year", "artifact-by-year", "year"), _sentences("artifact-sentences")],
    ),
    "journal": Layout("Journal", ("journal",), [*_OF_ARTICLES, _ARTICLES]),
    "domain": Layout(
        "Domain",
        ("domain",),
        [
            *_OF_ARTICLES,
            _bars("Journals", "top-journals"),
            Panel("Publishing code and data", "publishing-share", "chart"),
            _bars("Rising software", "software-trends", y="change", direction="rising"),
            _bars("Falling software", "software-trends", y="change", direction="falling"),
            _ARTICLES,
        ],
    ),
}
"""By the first step of a node's path."""
