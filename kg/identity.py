"""When two inputs are the same paper, and which of them stands for it."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec import Struct, field

from ..extractors.document import Document, Metadata

_RICHNESS = ("text", "pdf", "tei", "jats")
_SHORTEST_TITLE = 30
_KINDS = ("doi", "pmcid", "pmid", "text")
"""The kinds of identifier, in the order in which one is chosen to name the paper."""


class Rank(NamedTuple):
    """Of a paper's copies, the one that ranks highest stands for it."""

    has_body: bool
    richness: int
    version: int
    length: int
    digest: str


class Copy(Struct, gc=False):
    """What identifies one input."""

    identifiers: list[str]
    """Each as kind/value, such as doi/10.1000/182."""
    title: str | None
    rank: Rank

    @staticmethod
    def of(document: Document) -> "DescribedCopy":
        about = document.metadata
        known = {"doi": about.doi, "pmcid": about.pmcid, "pmid": about.pmid}
        identifiers = [f"{kind}/{value}" for kind, value in known.items() if value]
        content = digest(msgspec.json.encode([document.text, about]))
        # Notices with different DOIs can be the same word for word.
        identifiers = identifiers or [f"text/{digest(' '.join(document.text.split()).encode())}"]
        richness = _RICHNESS.index(document.format)
        rank = Rank(document.has_body, richness, about.version, len(document.text), content)
        return DescribedCopy(identifiers, title_key(about.title), rank, about)


class DescribedCopy(Copy):
    """As it is stored. The metadata is read back only for papers that have several copies."""

    metadata: Metadata = field(default_factory=Metadata)


class Paper(Struct):
    identifiers: list[str]
    """Those of all its copies, the one that names it first."""
    inputs: list[str]
    """The keys of its copies, the highest rank first."""


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def title_key(title: str | None) -> str | None:
    """A title's letters and digits, if it is long enough to tell one work from another."""
    key = re.sub(r"[\W_]+", "", (title or "").casefold())
    return key if len(key) >= _SHORTEST_TITLE else None


def group_copies(copies: dict[str, Copy]) -> list[Paper]:
    """Copies that share an identifier are one paper.

    A copy with no identifier also joins those with its title, unless they are several papers.
    """
    leaders: dict[str, str] = {}

    def leader(identifier: str) -> str:
        while (above := leaders.get(identifier, identifier)) != identifier:
            identifier = above
        return identifier

    def join(identifiers: Iterable[str]) -> None:
        first, *others = sorted(set(map(leader, identifiers)), key=_precedence)
        leaders.update(dict.fromkeys(others, first))

    for copy in copies.values():
        join(copy.identifiers)
    by_title = defaultdict(set)
    for copy in copies.values():
        if copy.title:
            by_title[copy.title].add(leader(copy.identifiers[0]))
    for group in by_title.values():
        unidentified = {identifier for identifier in group if identifier.startswith("text/")}
        if unidentified:
            join(group if len(group - unidentified) <= 1 else unidentified)
    inputs = defaultdict(list)
    for key in sorted(copies, key=lambda key: (copies[key].rank, key), reverse=True):
        inputs[leader(copies[key].identifiers[0])].append(key)
    return [
        Paper(sorted({i for key in keys for i in copies[key].identifiers}, key=_precedence), keys)
        for _, keys in sorted(inputs.items())
    ]


def _precedence(identifier: str) -> tuple[int, str]:
    return _KINDS.index(identifier.partition("/")[0]), identifier
