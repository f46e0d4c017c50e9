"""Puts into a Document's text the awards that only its markup states.

Every finding is a span of the text, so a funder that is not there could not be listed.
"""

import re
from collections.abc import Iterable, Iterator

from ..document import Award, Block, Document
from ..spans import Span


def write_awards(document: Document) -> None:
    """End the text with a block for each funder whose name or grants its statements lack."""
    kinds = ("funding", "acknowledgement")
    said = "\n".join(block.of(document.text) for block in document.blocks if block.kind in kinds)
    for award in by_funder(document.awards):
        if not all(any(places(words, said)) for words in (award.funder, *award.grants) if words):
            document.text += "\n\n" if document.text else ""
            start = len(document.text)
            document.text += wording(award)
            document.blocks.append(Block(start, len(document.text), "funding", "Funding"))


def by_funder(awards: Iterable[Award]) -> list[Award]:
    """Markup repeats a funder for each of its grants."""
    merged: dict[str | None, Award] = {}
    for award in awards:
        whole = merged.setdefault(award.funder, Award(award.funder))
        whole.funder_id = whole.funder_id or award.funder_id
        whole.grants = list(dict.fromkeys([*whole.grants, *award.grants]))
    return list(merged.values())


def wording(award: Award) -> str:
    """The markup's own words, and none of ours.

    >>> wording(Award("Bog Trust", grants=["B-1", "B-2"]))
    'Bog Trust: B-1, B-2'
    """
    return ": ".join(filter(None, (award.funder, ", ".join(award.grants))))


def places(words: str, text: str) -> Iterator[Span]:
    """Where `words` stand in `text`, other than within a longer word."""
    if words in text:
        for found in re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", text):
            yield Span(*found.span())
