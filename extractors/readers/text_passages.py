"""Cuts plain text or Markdown into headings, paragraphs and table rows."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal

from ..spans import Span, trimmed
from .text_wrapping import paragraph_starts, wrap_width

_LINE = re.compile(r"([^\r\n]*)(?:\r{0,2}\n|\r|\Z)")
_HASHES = re.compile(r"(#{1,6})[ \t]+")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_FENCE = re.compile(r"(?:`{3,}|~{3,})[\w +-]*")
_DECORATION = re.compile(r"[-=*_|:+\s]+|!\[\]\([^)]*\)|<!--[^>]*-->|==== (?:Front|Body|Refs)")
_DEFINITION = re.compile(r"\[[^\]]{1,80}\]:")


class Passage(Span):
    role: Literal["prose", "heading", "row", "code", "blank"]
    level: int = 0
    """Of a heading that Markdown marks as one."""


def passages(text: str, start: int) -> list[Passage]:
    """The passages from `start` on. Markdown's rules and fences are in none of them."""
    groups = [list(group) for _, group in groupby(_lines(text, start), lambda line: line.role)]
    runs = [[line.of(text) for line in group] for group in groups]
    width = wrap_width([r for r, g in zip(runs, groups, strict=True) if g[0].role == "prose"])
    found = []
    for group, run in zip(groups, runs, strict=True):
        if group[0].role == "prose":
            defined = (n for n, line in enumerate(run) if _DEFINITION.match(line))
            starts = sorted({*paragraph_starts(run, width), *defined, len(run)})
            found += [
                Passage(group[a].start, group[b - 1].end, "prose") for a, b in pairwise(starts)
            ]
        elif group[0].role != "blank":
            found += group
    return found


def _lines(text: str, start: int) -> list[Passage]:
    lines = list(_marked(text, start))
    for before, line, after in zip([None, *lines], lines, lines[1:], strict=False):
        stands_alone = line.role == "prose" and (before is None or before.role != "prose")
        if stands_alone and _UNDERLINE.fullmatch(after.of(text)) and text[line.end - 1] != ".":
            line.role, line.level = "heading", 1 if text[after.start] == "=" else 2
    return lines


def _marked(text: str, start: int) -> Iterator[Passage]:
    in_code = False
    for found in _LINE.finditer(text, start):
        span = trimmed(text, *found.span(1))
        line = span.of(text)
        is_fence = _FENCE.fullmatch(line) is not None and (
            in_code or text.find(line[:3], span.end) > 0
        )
        in_code ^= is_fence
        if is_fence or not line or _DECORATION.fullmatch(line):
            yield Passage(span.start, span.end, "blank")
        elif in_code:
            yield Passage(span.start, span.end, "code")
        elif (hashes := _HASHES.match(line)) and (words := line[hashes.end() :].strip("#*_ \t")):
            at = span.start + line.index(words, hashes.end())
            yield Passage(at, at + len(words), "heading", len(hashes[1]))
        else:
            is_row = line.startswith("|") and line.count("|") > 1
            yield Passage(span.start, span.end, "row" if is_row else "prose")
