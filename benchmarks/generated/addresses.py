"""URL mentions, on hosts under `example.org`."""

from ...extractors.spans import Span
from ...extractors.urls.addresses import resource
from ...extractors.urls.findings import LABELS, Label, Place, Role, UrlMention
from .draws import Draws, Text, scrambled, word

_LABELS: dict[Label, float] = {"other": 0.72, "data": 0.18, "tool": 0.1}
_PLACES: dict[Place, float] = {"body": 0.68, "reference": 0.3, "footnote": 0.02}
_ROLES: dict[Role, float] = {"used": 0.46, "named": 0.44, "produced": 0.1}
COMMONEST_TOOL = "r-project.org"
"""The one real address, because canned queries ask for it by default."""


def address(rank: int, salt: int) -> str:
    """A few hosts have most of the addresses."""
    host = int(1 / ((scrambled(rank, salt) % 10**6 + 1) / 10**6) ** 2)
    return f"{word(host, 12)}.example.org/{word(rank, salt)}".lower()


def written(draws: Draws, normal: str) -> str:
    return draws.one_of({"https://": 0.6, "http://": 0.25, "http://www.": 0.15}) + normal


def url_mention(url: str, span: Span, label: Label, role: Role, sentence: Span) -> UrlMention:
    scores: dict[str, float] = {each: 0.8 if each == label else 0.1 for each in LABELS}
    return UrlMention(
        span.start, span.end, url, resource(url), label, scores, role, sentence, "body"
    )


def urls(draws: Draws, text: Text) -> list[UrlMention]:
    """Those that describe no software mention."""
    found = []
    for _ in range(draws.count(4.7)):
        with text.sentence() as sentence:
            for _ in range(2 if draws.chance(0.2) else 1):
                label, rank = draws.one_of(_LABELS), draws.rank(1.1, 4)
                normal = address(rank, 13 + LABELS.index(label))
                url = written(draws, COMMONEST_TOOL if (label, rank) == ("tool", 0) else normal)
                label = draws.one_of(_LABELS) if draws.chance(0.05) else label
                role: Role = "named" if label == "other" else draws.one_of(_ROLES)
                each = url_mention(url, Span(*text.add(url)), label, role, sentence)
                each.place = draws.one_of(_PLACES)
                each.title = f"Synthetic {word(rank, 16)}" if draws.chance(0.22) else None
                found.append(each)
    return found
