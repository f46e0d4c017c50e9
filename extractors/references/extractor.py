"""The references of a paper: located, split, parsed, and tied to the markers that cite them."""

import re
from pathlib import Path
from typing import Literal

from msgspec.structs import asdict, replace

from ..document import Block, Document, Reference, Work
from ..spans import Layer, Span
from .fields import FieldParser
from .labels import FOOTNOTE_LABEL
from .locator import Locator
from .markers import find_markers
from .singles import SingleFinder
from .splitter import Entry, Splitter
from .tokens import Tokens

WEIGHTS = Path(__file__).parent / "weights"
Place = Literal["list", "footnote", "text"]

_SHORTEST_LIST = 3
"""Fewer references with no heading are no list, and each must pass as a single one."""
_NOTE_OPENING = re.compile(
    rf"^[ \t]*(?P<label>{FOOTNOTE_LABEL.pattern}|\d{{1,3}}[.)]?|\[\d{{1,3}}\]|[*†‡])[ \t]*"
    r"(?P<lead>(?:See|Cf|См|Ср)\b[^\n\d]{0,20})?\Z",
    re.MULTILINE,
)


class ReferenceExtractor:
    """Loads the models once; call it on each document."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._locate = Locator(weights)
        self._split = Splitter(weights)
        self._singles = SingleFinder(weights)
        self._parse = FieldParser(weights)

    def __call__(self, document: Document) -> Document:
        """The document with its references and their markers; what markup gave is kept."""
        if document.format in ("jats", "tei"):
            completed = [self._complete(found, document.text) for found in document.references]
            return replace(document, references=completed)
        references = []
        for number, (place, entry) in enumerate(self.find(document), 1):
            spans = [Reference(span.start, span.end, place, f"r{number}") for span in entry]
            spans[0].work = self._parse("\n".join(span.of(document.text) for span in entry))
            references += spans
        references.sort(key=lambda reference: reference.start)  # a footnote may interrupt an entry
        notes = [marker for marker in document.markers if marker.kind == "footnote"]
        markers = notes + find_markers(document.text, references, notes)
        return replace(
            document, references=references, markers=sorted(markers, key=lambda m: m.start)
        )

    def find(self, document: Document) -> list[tuple[Place, Entry]]:
        """Where the references of an unmarked text are, in order, without parsing them."""
        text = document.text
        tokens = Tokens.of(text)
        if not tokens:
            return []
        located = self._locate(text, tokens)
        found: list[tuple[Place, Entry]] = []
        for listing in located.lists:
            entries = self._split(tokens, listing.tokens)
            if listing.headed or len(entries) >= _SHORTEST_LIST:
                located.suspect[listing.tokens] = False
                for entry in entries:
                    note = not listing.headed and FOOTNOTE_LABEL.match(text, entry[0].start)
                    found.append(("footnote" if note else "list", entry))
        footnotes = Layer(block for block in document.blocks if block.kind == "footnote")
        singles = self._singles(tokens, located.suspect)
        taken = Layer([*singles, *(span for _, entry in found for span in entry)])
        found += [_placed(span, text, footnotes, taken) for span in singles]
        return sorted(found, key=lambda placed: placed[1][0].start)

    def _complete(self, reference: Reference, text: str) -> Reference:
        marked = reference.work or Work()
        # Many journals cite without titles; markup that has the other fields lacks nothing.
        if marked.title or (marked.authors and marked.venue and marked.year):
            return reference
        known = {name: value for name, value in asdict(marked).items() if value}
        return replace(reference, work=replace(self._parse(reference.of(text)), **known))


def _placed(
    span: Span, text: str, footnotes: Layer[Block], taken: Layer[Span]
) -> tuple[Place, Entry]:
    """A single reference is in a footnote if the reader says so, or a label opens its line."""
    opening = _NOTE_OPENING.search(text, max(span.start - 60, 0), span.start)
    if opening and not opening["lead"] and not taken.overlapping(Span(opening.start(), span.start)):
        span = Span(opening.start("label"), span.end)
    return "footnote" if opening or footnotes.overlapping(span) else "text", [span]
