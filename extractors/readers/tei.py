"""TEI as GROBID writes it, to a Document."""

import re

from ..document import BlockKind, Document, Link
from .tei_metadata import read_awards, read_metadata, read_work
from .trees import Element, attribute, text_of
from .walker import Walker, kind_under

_KINDS: dict[str, BlockKind] = {"acknowledgement": "acknowledgement", "funding": "funding"}
_SUBSECTION = re.compile(r"\d+\.\d")
_BARE_NUMBERS = re.compile(r"\d[\d\s,\-–]*")


def read_tei(tei: Element, source: str) -> Document:
    """The Document of a `TEI` element."""
    walker = _TeiWalker(tei)
    has_body = walker.paper(tei)
    document = walker.out.document(source, "tei", read_metadata(tei))
    document.has_body, document.awards = has_body, read_awards(tei)
    return document


class _TeiWalker(Walker):
    def __init__(self, tei: Element) -> None:
        super().__init__(
            {
                self.skip: "listOrg graphic",
                self.gap: "formula lb pb",
                self.spaced: "s label",
                self.paragraph: "p ab item figDesc",
                self.block: "list quote listBibl",
                self.row: "row",
                self._table: "table",
                self._division: "div",
                self._head: "head",
                self._figure: "figure",
                self._note: "note",
                self._ref: "ref ptr",
                self._entry: "biblStruct bibl",
            },
            floats="figure note",
        )
        lists = tei.iterfind("text//listBibl")
        entries = [entry for each in lists for entry in each.iterchildren("biblStruct", "bibl")]
        self._ids = {each: attribute(each, "id") or f"#{n}" for n, each in enumerate(entries, 1)}
        self.out.numbered = dict(enumerate(self._ids.values(), 1))
        self._chapter: str | None = None

    def paper(self, tei: Element) -> bool:
        """Write it all, and say whether it has a body."""
        for title in tei.findall("teiHeader/fileDesc/titleStmt/title")[:1]:
            self.paragraph(title, "title")
        for abstract in tei.iterfind("teiHeader/profileDesc/abstract"):
            self.titled(abstract, "Abstract", "abstract")
        before = len(self.out.blocks)
        self.visit_all(part for part in tei.iterfind("text/*") if part.tag != "back")
        has_body = self.out.has_prose(since=before)
        self.visit_all(tei.iterfind("text/back"))
        return has_body

    def _division(self, div: Element) -> None:
        head, type = div.find("head"), div.get("type", "")
        title = text_of(head) or {"references": "References"}.get(type)
        kind = kind_under(title) or _KINDS.get(type)
        # GROBID's sections are flat: only the numbers of their headings tell how they nest.
        if head is not None and not _SUBSECTION.match(head.get("n", "")):
            self._chapter = title
        parent = div.getparent()
        if parent is not None and parent.tag == "body":
            title = self._chapter or title
        # It also files whatever follows the acknowledgements under them.
        if kind is None and title and self.out.kind == "acknowledgement":
            kind = None if div.getprevious() is None else "paragraph"
        self.titled(div, title, kind)

    def _head(self, head: Element) -> None:
        self.paragraph(head, "caption" if self.out.kind == "caption" else "heading")

    def _figure(self, figure: Element) -> None:
        self.block(figure, "caption", self._figure_parts)

    def _figure_parts(self, figure: Element) -> None:
        """The label is also in the head, and the head often in the description."""
        head, description = text_of(figure.find("head")), text_of(figure.find("figDesc"))
        repeated = (description or "").replace(" ", "").startswith((head or "").replace(" ", ""))
        left_out = ("label", "head") if repeated else ("label",)
        self.visit_all(part for part in figure if part.tag not in left_out)

    def _table(self, table: Element) -> None:
        self.block(table, "table")

    def _note(self, note: Element) -> None:
        self.note(note, attribute(note, "id"))

    def _ref(self, ref: Element) -> None:
        type, target = ref.get("type"), ref.get("target", "")
        if type not in ("bibr", "foot"):
            self.link(ref, target if re.match(r"\w+://|www\.", target) else None)
            return
        if self.out.behind[-1:].isalpha() and _BARE_NUMBERS.fullmatch(ref.text or ""):
            self.out.write(" ")
        start = self.out.length
        self.inline(ref)
        ids = target.replace("#", " ").split()
        self.out.mark(start, "reference" if type == "bibr" else "footnote", ids)

    def _entry(self, entry: Element) -> None:
        if entry in self._ids:
            self.reference(entry, self._ids[entry], read_work(entry), self._citation)
        else:
            self.inline(entry)

    def _citation(self, entry: Element) -> None:
        """As printed if GROBID was asked to keep that, and else put together from the fields."""
        raw = entry if entry.tag == "bibl" else entry.find("note[@type='raw_reference']")
        if raw is not None:
            self.out.write(text_of(raw))
            return
        work = read_work(entry)
        place = ": ".join(filter(None, (work.volume, work.pages)))
        year, doi = work.year and str(work.year), work.doi and f"doi:{work.doi}"
        note = None if work.title else text_of(entry.find("note"))
        for field in (", ".join(work.authors), work.title, note, work.venue, year, place, doi):
            if field:
                self.out.separate(". ")
                self.out.write(field)
        if work.url:
            start = self.out.length
            self.out.write(f" {work.url}")
            self.out.links.append(Link(start, self.out.length, work.url))
