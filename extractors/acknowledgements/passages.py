"""Finds the stretches of a paper that give thanks or state its funding."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..document import Block, Document
from ..forest import Forest
from ..sentences import split_sentences
from ..spans import Layer, Span, trimmed
from .context import MARKED, describe, regions
from .headings import heading_end, opens_another_section
from .lines import LineClassifier, split_lines
from .merging import merged

_NO_PROSE = ("title", "reference", "table", "caption")
# Certain even as one sentence amid other prose, where the forest doubts it.
_FORMULA = re.compile(
    r"\b(?:[Ww]e|I|[Aa]uthors?)\s+(?:(?:also|would|like|wish|wishes|want|to|\w+ly)\s+){0,5}"
    r"(?:thanks?\b|(?:am|are|is)\s+(?:\w+\s+)?(?:grateful|indebted)\s+to"
    r"|express\s+\w+\s+gratitude)"
)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


class PassageFinder:
    def __init__(self, weights: Path) -> None:
        self._classifier = LineClassifier.load(weights / "lines.json.gz")
        self._forest = Forest.load(weights / "merging.npz")

    def __call__(self, document: Document) -> list[Span]:
        """The passages in order, without their headings."""
        text = document.text
        marked = [block for block in document.blocks if _is_marked(document, block)]
        taken = Layer(marked)
        lines = [line for line in self._lines(document, marked) if not taken.overlapping(line)]
        found = sorted([*marked, *_stretches(document, lines)], key=lambda span: span.start)
        bodies = (_without_heading(text, span) for span in found)
        return [body for body in bodies if body.start < body.end]

    def _lines(self, document: Document, marked: list[Block]) -> Iterator[Span]:
        lines = candidate_lines(document, only_notes=document.format == "jats" and bool(marked))
        margins = self._classifier.margins(line.of(document.text) for line in lines)
        for region in regions(margins):
            chances = self._forest.predict(describe(document, lines, margins, region))[:, 1]
            near = lines[region.start : region.stop]
            stated = [_has_formula(document.text, line) for line in near]
            yield from merged(near, np.maximum(chances, stated).tolist())


def candidate_lines(document: Document, only_notes: bool = False) -> list[Span]:
    """Plain text's blocks are guesses, so any of them may hold thanks."""
    return [
        line
        for block in document.blocks
        if (block.kind in ("footnote", *MARKED) or not only_notes)
        and (block.kind not in _NO_PROSE or document.format == "text")
        for line in split_lines(document.text, block)
    ]


def _is_marked(document: Document, block: Block) -> bool:
    """Without markup a reader sees where such a section starts, but not always where it ends."""
    if block.kind not in MARKED:
        return False
    if document.format in ("jats", "tei"):
        return True
    before = document.text[max(block.start - 80, 0) : block.start].strip().rpartition("\n")[2]
    opening = block.of(document.text)[:80].partition("\n")[0]
    is_first = heading_end(opening) or (before and heading_end(before) == len(before))
    return (
        bool(is_first)
        and _stands_alone(document.text, block)
        and not opens_another_section(opening)
    )


def _stands_alone(text: str, block: Span) -> bool:
    """Whether the end of this paragraph is certain, and not a guess from the lengths of lines."""
    after = text[block.end : block.end + 40]
    is_last = not after.strip() or _BLANK_LINE.search(after.removesuffix(after.lstrip()))
    return bool(is_last) and block.end - block.start < 4000


def _stretches(document: Document, lines: list[Span]) -> Iterator[Span]:
    """Neighbouring lines as one span, which is then cut as the text's own paragraphs are."""
    text, chosen = document.text, Layer(lines)
    spans: list[Span] = []
    for block in document.blocks:
        within = chosen.overlapping(block)
        if not within:
            continue
        parts = within if "\n" in block.of(text) else _sentences(text, block, chosen)
        if _stands_alone(text, block) and covered(block, chosen) > 0.75:
            parts = [block]
        for part in parts:
            gap = text[spans[-1].end : part.start] if spans else "-"
            if gap.strip() or _BLANK_LINE.search(gap) or heading_end(part.of(text)[:80]):
                spans.append(Span(part.start, part.end))
            else:
                spans[-1].end = part.end
    yield from spans


def _sentences(text: str, block: Span, chosen: Layer[Span]) -> list[Span]:
    """The lines of an unwrapped paragraph are ours, and may end anywhere."""
    sentences = split_sentences(text, block)
    return [each for each in sentences if covered(each, chosen) > 0.45 or _has_formula(text, each)]


def _has_formula(text: str, line: Span) -> bool:
    found = _FORMULA.search(text, line.start, line.end + 60)
    return found is not None and found.start() < line.end


def covered(span: Span, layer: Layer[Span]) -> float:
    shared = (min(s.end, span.end) - max(s.start, span.start) for s in layer.overlapping(span))
    return sum(shared) / (span.end - span.start)


def _without_heading(text: str, span: Span) -> Span:
    opening = span.of(text)[:80].partition("\n")[0].rstrip()
    return trimmed(text, span.start + heading_end(opening), span.end)
