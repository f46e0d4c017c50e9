"""The walk over an XML tree that JATS and TEI share: running text, blocks, floats, sections."""

import re
from collections.abc import Callable, Iterable

from ..document import BlockKind, Link, Reference, Work
from .builder import TextBuilder
from .trees import Element

Handler = Callable[[Element], None]

_THANKS = re.compile(r"(?i)\W*(?:\d+\W*)?(?:\w+ (?:and|&) )?acknowledge?ments?\b")
_FUNDING = re.compile(
    r"(?i)\W*(?:\d+\W*)?(?:(?:sources? of )?(?:funding|financial (?:support|disclosures?))"
    r"|grant (?:support|information))"
    r"(?:\W+(?:and|information|sources?|statement|details|support|disclosures?|sponsorship))*\W*"
)


def kind_under(heading: str | None) -> BlockKind | None:
    """What the paragraphs under this heading are, if it tells."""
    if heading and len(heading) < 80:
        if _THANKS.match(heading):
            return "acknowledgement"
        if _FUNDING.fullmatch(heading):
            return "funding"
    return None


class Walker:
    """Writes each element by its tag's handler; a tag with none is inline markup."""

    def __init__(self, handlers: dict[Handler, str], floats: str) -> None:
        """Both arguments name tags, parted by spaces. A float waits for its paragraph's end."""
        self.out = TextBuilder()
        self._handlers = {tag: each for each, tags in handlers.items() for tag in tags.split()}
        self._floats = frozenset(floats.split())
        self._waiting: list[Element] | None = None

    def visit(self, element: Element) -> None:
        tag = element.tag
        if self._waiting is not None and tag in self._floats:
            self._waiting.append(element)
        else:
            self._handlers.get(tag, self.inline)(element)

    def inline(self, element: Element) -> None:
        self.out.write(element.text)
        for child in element:
            self.visit(child)
            self.out.write(child.tail)

    def skip(self, element: Element) -> None:
        """Leave it out."""

    def gap(self, element: Element) -> None:
        """Leave it out, and keep the words on either side apart."""
        self.out.write(" ")

    def spaced(self, element: Element) -> None:
        self.out.write(" ")
        self.inline(element)
        self.out.write(" ")

    def block(
        self, element: Element, kind: BlockKind | None = None, content: Handler | None = None
    ) -> None:
        """Write the element apart from its neighbours; blocks within it inherit `kind`."""
        outer = self.out.kind
        self.out.end_block()
        self.out.kind = kind or outer
        (content or self.inline)(element)
        self.out.end_block()
        self.out.kind = outer

    def paragraph(
        self, element: Element, kind: BlockKind | None = None, content: Handler | None = None
    ) -> None:
        """A block whose floats follow it, so that they break no sentence."""
        outer, self._waiting = self._waiting, []
        self.block(element, kind, content)
        waiting, self._waiting = self._waiting, None
        for each in waiting:
            self.visit(each)
        self._waiting = outer

    def titled(self, element: Element, title: str | None, kind: BlockKind | None = None) -> None:
        """A section. Only a top-level one gives its title to the blocks within it."""
        outer = self.out.section
        self.out.section = outer or title
        self.block(element, kind)
        self.out.section = outer

    def row(self, element: Element) -> None:
        self.paragraph(element, "table", self._cells)

    def _cells(self, row: Element) -> None:
        for cell in row:
            self.out.separate(" | ")
            self.flat(cell)

    def flat(self, element: Element) -> None:
        """Write the element into the open block, though it may hold paragraphs of its own."""
        with self.out.joining():
            self.inline(element)

    def note(self, element: Element, id: str | None, kind: BlockKind = "footnote") -> None:
        outer, self.out.footnote = self.out.footnote, id
        self.paragraph(element, kind, self.flat)
        self.out.footnote = outer

    def link(self, element: Element, url: str | None) -> None:
        start = self.out.length
        self.inline(element)
        if url:
            if self.out.length == start:
                self.out.write(f" {url}")
            self.out.links.append(Link(start, self.out.length, url))

    def reference(self, element: Element, id: str, work: Work, content: Handler) -> None:
        start = self.out.length
        self.block(element, "reference", content)
        self.out.references.append(Reference(start, self.out.length, "list", id, work))

    def visit_all(self, elements: Iterable[Element]) -> None:
        for element in elements:
            self.visit(element)
