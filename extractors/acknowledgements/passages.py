"""Finds the stretches of a paper that give thanks or state its funding."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..document import Block, Document
from ..sentences import split_sentences
from ..spans import Layer, Span, trimmed
from .context import MARKED, describe, regions
from .headings import heading_end, opens_another_section, opens_declaration
from .lines import LineClassifier, split_lines
from .merging import merged
from .perceptron import Perceptron

_NO_PROSE = ("title", "reference", "table", "caption")
# Certain even as one sentence amid other prose, where the network doubts it.
_FORMULA = re.compile(
    r"\b(?:[Ww]e|I|[Aa]uthors?)\s+(?:(?:also|would|like|wish|wishes|want|to|\w+ly)\s+){0,5}"
    r"(?:thanks?\b|(?:am|are|is)\s+(?:\w+\s+)?(?:grateful|indebted)\s+to"
    r"|express\s+\w+\s+gratitude)"
)
_THIS_WORK = re.compile(
    r"(?i)\bthis\s+(?:work|study|research)\s+(?:\w+\s+){1,3}(?:funded|supported)|\bwe\s+thank"
)
_BLANK_LINE = re.compile(r"\n[ \t\r]*\n")


class PassageFinder:
    def __init__(self, weights: Path) -> None:
        self._classifier = LineClassifier.load(weights / "lines.json.gz")
        self._network = Perceptron.load(weights / "merging.npz")

    def __call__(self, document: Document) -> list[Span]:
        """The passages in order, without their headings."""
        text = document.text
        marked = [block for block in document.blocks if _is_marked(document, block)]
        lines = list(self._lines(document, marked))
        found = sorted([*marked, *_stretches(document, lines)], key=lambda span: span.start)
        blocks = Layer(document.blocks)
        found = [s for s in found if not _is_declaration(document, blocks.overlapping(s)[0], s)]
        bodies = (_without_heading(text, span) for span in found)
        return [body for body in bodies if body.start < body.end]

    def _lines(self, document: Document, marked: list[Block]) -> Iterator[Span]:
        """The acknowledging lines outside the `marked` blocks."""
        lines = candidate_lines(document, only_notes=document.format == "jats" and bool(marked))
        taken = Layer(marked)
        margins = self._classifier.margins(line.of(document.text) for line in lines)
        for region in regions(margins):
            near = lines[region.start : region.stop]
            if all(map(taken.overlapping, near)):
                continue
            chances = self._network.predict(describe(document, lines, margins, region))
            stated = [_has_formula(document.text, line) for line in near]
            likely = merged(near, np.maximum(chances, stated).tolist())
            yield from (line for line in likely if not taken.overlapping(line))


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


def _is_declaration(document: Document, block: Block, passage: Span) -> bool:
    """Those who pay the authors for other work are named there, in the words of a funding note."""
    # Without markup, a section is not known to end where the next unheaded paragraph starts.
    section = block.section if document.format == "jats" and block.kind not in MARKED else None
    opening = block.of(document.text)[:60] if document.format in ("jats", "tei") else ""
    titles = (section or "", opening, passage.of(document.text)[:60])
    is_headed = any(map(opens_declaration, titles))
    return is_headed and not _THIS_WORK.search(document.text, passage.start, passage.end)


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
            opening = part.of(text)[:80]
            is_headed = heading_end(opening) or opens_declaration(opening)
            if gap.strip() or _BLANK_LINE.search(gap) or is_headed:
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
