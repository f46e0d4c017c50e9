"""Ties each URL to its citation context: the sentence that holds it or points to it."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from msgspec import Struct

from ..document import Document, Link, Marker
from ..sentences import split_sentences
from ..spans import Layer, Span
from .findings import Place

HERE = "§"
"""Stands for the URL, or for the marker that points to it, in the words around it."""
_BEFORE, _AFTER = 300, 200
_MARKUP = re.compile(r"<sup>[^<]{0,20}</sup>|\[\^[^\]\s]{1,60}\]:?|§")
_NOTE_LABEL = re.compile(r"^\W{0,2}\d{1,3}\b\W?")


class Context(Struct, frozen=True):
    """All that the models see of a URL."""

    url: str
    place: Place
    sentence: str
    """The body sentence; empty if nothing points to the footnote or reference."""
    note: str
    """The footnote or reference; empty for a URL in the body."""


class Placed(Struct):
    context: Context
    sentence: Span
    in_reference: bool = False
    """Also where that reference is in a footnote."""
    cited_title: str | None = None


class Contexts:
    """Splits only the blocks that hold a URL or point to one, each once."""

    def __init__(self, document: Document, urls: Sequence[Link]) -> None:
        self._text = document.text
        self._urls = Layer(urls)
        self._blocks = Layer(document.blocks)
        self._references = Layer(document.references)
        self._works = {each.id: each.work for each in document.references if each.work}
        self._note_markers = Layer(each for each in document.markers if each.kind == "footnote")
        self._pointers: dict[tuple[str, str], Marker] = {}
        for marker in sorted(document.markers, key=self._preference, reverse=True):
            self._pointers.update(((marker.kind, target), marker) for target in marker.targets)
        self._sentences = cache(self._split)

    def __call__(self, url: Link) -> Placed:
        block = self._blocks.at(url.start)
        reference = self._references.at(url.start)
        pointer = self._pointers.get(("reference", reference.id)) if reference else None
        place: Place
        if block and block.kind == "footnote":
            place = "footnote"
            pointer = self._pointers.get(("footnote", block.id or ""), pointer)
        elif reference or (block and block.kind == "reference"):
            place = "reference"
        else:
            sentence = self._sentence(url.start, url)
            return Placed(Context(url.url, "body", self._around(url, sentence), ""), sentence)
        holder = reference or block or url
        note = _NOTE_LABEL.sub("", self._around(url, holder)).strip()
        work = self._works.get(reference.id) if reference else None
        title = work.title if work else None
        in_reference = reference is not None or place == "reference"
        if pointer:
            sentence = self._sentence(self._pointed_from(pointer), pointer)
        elif in_reference:  # its full stops end fields, not sentences
            sentence = Span(min(holder.start, url.start), max(holder.end, url.end))
        else:
            sentence = self._sentence(url.start, url)
        words = self._around(pointer, sentence) if pointer else ""
        return Placed(Context(url.url, place, words, note), sentence, in_reference, title)

    def _preference(self, marker: Marker) -> tuple[bool, int]:
        """The first marker in running text says most; one in a table or a heading says little."""
        block = self._blocks.at(marker.start)
        return block is None or block.kind not in ("paragraph", "abstract"), marker.start

    def _pointed_from(self, marker: Marker) -> int:
        """A marker after a full stop belongs to the sentence that it follows."""
        if marker.kind == "reference" and self._text[marker.start : marker.start + 1].isalpha():
            return marker.start
        block = self._blocks.at(marker.start)
        start = max(block.start if block else marker.start, marker.start - 80)
        return start + max(len(self._text[start : marker.start].rstrip()) - 1, 0)

    def _sentence(self, position: int, held: Span) -> Span:
        """The sentence at `position`, or the last before it, grown to take in `held`."""
        block = self._blocks.at(position)
        found = block and self._sentences(block.start, block.end).at(position)
        found = found or held
        return Span(min(found.start, held.start), max(found.end, held.end))

    def _split(self, start: int, end: int) -> Layer[Span]:
        """Dots within an address end no sentence, and a marker after a full stop hides none."""
        block, letters = Span(start, end), list(self._text[start:end])
        markers = self._note_markers.overlapping(block)
        for spans, blank in ((self._urls.overlapping(block), "X"), (markers, " ")):
            for span in spans:
                first, last = max(span.start, start) - start, min(span.end, end) - start
                letters[first:last] = blank * (last - first)
        found = split_sentences("".join(letters), Span(0, end - start))
        starts = [start, *(start + each.start for each in found[1:]), end]
        # Each keeps the markers that follow it.
        return Layer(
            Span(first, first + len(self._text[first:last].rstrip()))
            for first, last in pairwise(starts)
        )

    def _around(self, held: Span, within: Span) -> str:
        before = self._text[max(within.start, held.start - _BEFORE) : held.start]
        after = self._text[held.end : min(within.end, held.end + _AFTER)]
        words = held.of(self._text)[:_AFTER]
        # The words that markup links, and the names in an author-year marker, say something.
        says = re.search(r"[^\W\d]{2}", _MARKUP.sub("", words)) and not re.search(
            r"\w[./]\w|//", words
        )
        parts = _MARKUP.sub(" ", before + (words if says else "")), HERE, _MARKUP.sub(" ", after)
        return " ".join(" ".join(parts).split())
