"""Markdown's links, and the footnote markers of Markdown and plain text."""

import re
from bisect import bisect_left
from collections import defaultdict

from ..document import Block, Link, Marker

NOTE = re.compile(r"<sup>\s*([^<\s][^<]{0,19})</sup>|\[\^([^\]\s]{1,60})\]")
_LINK = re.compile(
    r"(?:(?P<image>!)?\[[^\[\]]{0,500}\]\(\s*<?|<|^ {0,3}\[(?!\^)[^\[\]\n]{1,80}\]:[ \t]*<?)"
    r"(?P<url>(?:https?|ftp)://(?:[^\s<>()]|\([^\s<>()]{0,200}\))+)",
    re.MULTILINE,
)


def find_links(text: str) -> list[Link]:
    """Each spans the address, which in Markdown is in the text as its label is."""
    found = _LINK.finditer(text)
    return [Link(*each.span("url"), each["url"]) for each in found if not each["image"]]


def tie_footnotes(text: str, blocks: list[Block]) -> list[Marker]:
    """Give each footnote its id, and return the markers that have a footnote.

    Where the numbering starts anew on each page, a marker means the next note with its label.
    """
    notes: dict[str, list[Block]] = defaultdict(list)
    for block in blocks:
        if block.kind == "footnote" and (found := NOTE.match(text, block.start)):
            label = _label(found)
            notes[label].append(block)
            block.id = label if len(notes[label]) == 1 else f"{label}#{len(notes[label])}"
    own = {block.start for same in notes.values() for block in same}
    markers = []
    for found in NOTE.finditer(text):
        targets = []
        for label in _label(found).split(","):
            if found.start() not in own and (same := notes.get(label.strip())):
                after = bisect_left(same, found.start(), key=lambda block: block.start)
                targets.append(same[min(after, len(same) - 1)].id or label)
        if targets:
            markers.append(Marker(*found.span(), "footnote", targets))
    return markers


def _label(found: re.Match[str]) -> str:
    return (found[1] or found[2]).strip()
