"""JATS, and the NLM formats before it, to a Document."""

import re

from ..document import BlockKind, Document
from .jats_awards import write_awards
from .jats_metadata import NOT_WORDS, read_awards, read_metadata
from .jats_references import CITATIONS, drop_repeats, link_address, read_work, separator
from .jats_superscripts import RAISED, cites, gather_superscripts
from .trees import Element, empty, text_of
from .walker import Walker, kind_under

_AVAILABILITY = re.compile(r"(?i)availab|accessib|data.?(?:sharing|access|deposit)")
_FUNDING = re.compile(r"financial-disclosure|supported-by|funding")
_ABOUT_AUTHORS = frozenset(
    {"corresp", "current-aff", "present-address", "previously-at", "edited-by", "on-leave"}
)
_INTERESTS = ("conflict", "coi-statement", "competing-interests")
_PREFIXES = {"doi": "doi:", "pmid": "PMID: "}


def read_jats(article: Element, source: str) -> Document:
    """The Document of an `article` element, which is changed on the way."""
    for other in article.findall("sub-article") + article.findall("response"):
        article.remove(other)
    metadata, awards = read_metadata(article), read_awards(article)
    walker = _JatsWalker(article)
    has_body = walker.article(article)
    document = walker.out.document(source, "jats", metadata)
    document.has_body, document.awards = has_body, awards
    write_awards(document)
    return document


class _JatsWalker(Walker):
    def __init__(self, article: Element) -> None:
        super().__init__(
            {
                self.skip: "object-id alt-text long-desc permissions aff aff-alternatives bio "
                "contrib-group corresp sec-meta kwd-group index-term sig-block institution-id",
                self.gap: "math tex-math break hr inline-graphic private-char",
                self.spaced: "label term def",
                self.paragraph: "p attrib preformat verse-line",
                self.block: "body back floats-group floats-wrap list def-list "
                "disp-quote statement speech table array table-wrap-foot",
                self.row: "tr row",
                self._formula: "disp-formula",
                self._one_block: "def-item",
                self._item: "list-item",
                self._section: "sec app app-group ack notes glossary fn-group ref-list",
                self._title: "title",
                self._float: "fig fig-group table-wrap table-wrap-group supplementary-material "
                "media graphic chem-struct-wrap",
                self._box: "boxed-text",
                self._footnote: "fn",
                self._link: "ext-link uri",
                self._code: "code",
                self._xref: "xref",
                self._raised: RAISED,
                self._ref: "ref",
                self._fields: " ".join(CITATIONS) + " person-group string-name "
                "related-object related-article product date",
                self._name: "name",
                self._identifier: "pub-id",
                self._et_al: "etal",
            },
            floats="fig fig-group table-wrap table-wrap-group supplementary-material media "
            "graphic chem-struct-wrap boxed-text fn",
        )
        self._ids = {ref: ref.get("id") or f"#{n}" for n, ref in enumerate(article.iter("ref"), 1)}
        # A pointer may name the citation within a reference.
        self._aliases = {
            id: self._ids[ref]
            for ref in self._ids
            for each in ref.iter("ref", *CITATIONS)
            if (id := each.get("id"))
        }
        self._references = {*self._aliases, *self._ids.values()}
        self._footnotes = {fn.get("id") for fn in article.iter("fn")}
        for place, (ref, id) in enumerate(self._ids.items(), 1):
            label = re.fullmatch(r"\W*(\d{1,4})\W*", ref.findtext("label") or "")
            self.out.numbered.setdefault(int(label[1]) if label else place, id)
        gather_superscripts(article, self._references)

    def article(self, article: Element) -> bool:
        """Write it all, and say whether it has a body."""
        for title in article.iterfind("front/article-meta/title-group/article-title"):
            self.paragraph(title, "title")
        for abstract in article.iterfind("front/article-meta/abstract"):
            self.titled(abstract, "Abstract", "abstract")
        before = len(self.out.blocks)
        self.visit_all(article.iterchildren("body"))
        has_body = self.out.has_prose(since=before)
        self.visit_all(article.iterchildren("floats-group", "floats-wrap"))
        for front in article.iterchildren("front"):
            self._statements(front)
        self.visit_all(article.iterchildren("back"))
        return has_body

    def _statements(self, front: Element) -> None:
        """What the front matter says of funding, data and code."""
        for statement in front.iter("funding-statement"):
            self.titled(statement, "Funding", "funding")
        for meta in front.iter("custom-meta"):
            name, value = text_of(meta.find("meta-name")) or "", meta.find("meta-value")
            if value is not None and (kind_under(name) or _AVAILABILITY.search(name)):
                self.titled(value, name, kind_under(name))
        self.visit_all(front.iterfind("article-meta/author-notes/fn"))
        self.visit_all(front.iterfind("article-meta/supplementary-material"))
        self.visit_all(front.iterchildren("notes", "ack", "fn-group"))

    def _section(self, element: Element) -> None:
        title = text_of(element.find("title"), NOT_WORDS | {RAISED})
        types = " ".join(str(value) for key, value in element.items() if "type" in str(key))
        if re.search("disclaimer|copyright|licen[cs]e", types):
            return
        kind = kind_under(title) or ("funding" if _FUNDING.search(types) else None)
        if element.tag == "ack" or types.startswith("ack"):
            kind, title = kind or "acknowledgement", title or "Acknowledgements"
        elif title and _AVAILABILITY.search(title) and self.out.kind == "acknowledgement":
            kind = "paragraph"
        if element.tag == "ref-list":
            title = title or "References"
        if (label := element.find("label")) is not None and element.find("title") is not None:
            empty(label)
        self.titled(element, title, kind)

    def _title(self, element: Element) -> None:
        self.paragraph(element, "caption" if self.out.kind == "caption" else "heading")

    def _float(self, element: Element) -> None:
        self.block(element, "caption")

    def _box(self, element: Element) -> None:
        self.block(element, "abstract" if self.out.kind == "abstract" else "paragraph")

    def _one_block(self, element: Element) -> None:
        self.paragraph(element, content=self.flat)

    def _item(self, item: Element) -> None:
        for bullet in item.iterchildren("label"):
            empty(bullet)
        self.block(item)

    def _code(self, element: Element) -> None:
        parent = element.getparent()
        is_inline = parent is not None and parent.tag == "p" and "\n" not in (element.text or "")
        (self.inline if is_inline else self.block)(element)

    def _formula(self, element: Element) -> None:
        parent = element.getparent()
        if parent is not None and parent.tag == "p":
            self.spaced(element)

    def _footnote(self, fn: Element) -> None:
        type = fn.get("fn-type", "")
        if type in _ABOUT_AUTHORS:
            return
        opening = (text_of(fn) or "")[:60].partition(":")[0].partition(".")[0]
        inherited = self.out.kind if self.out.kind in ("funding", "acknowledgement") else None
        kind: BlockKind | None = "funding" if _FUNDING.search(type) else kind_under(opening)
        outer = self.out.section
        # Often only the type tells such a note from one on the funding.
        if type.lower() in _INTERESTS:
            self.out.section, inherited = "Competing interests", None
        self.note(fn, fn.get("id"), kind or inherited or "footnote")
        self.out.section = outer

    def _link(self, element: Element) -> None:
        self.link(element, link_address(element))

    def _xref(self, xref: Element) -> None:
        ids = xref.get("rid", "").split()
        is_citation = cites(xref, self._references)
        is_note = not is_citation and any(id in self._footnotes for id in ids)
        if is_note and self.out.behind[-1:].isalnum():
            self.out.write(" ")
        start = self.out.length
        self.inline(xref)
        if is_citation:
            self._cite(start, ids)
        elif is_note:
            self.out.mark(start, "footnote", ids)

    def _raised(self, element: Element) -> None:
        start = self.out.length
        self.out.write(f" [{(element.text or '').strip('[]() ')}]")
        self._cite(start, element.get("rid", "").split())
        if (element.tail or " ")[0].isalnum():
            self.out.write(" ")

    def _cite(self, start: int, ids: list[str]) -> None:
        self.out.mark(start, "reference", [self._aliases.get(id, id) for id in ids])

    def _ref(self, ref: Element) -> None:
        work = read_work(ref)
        drop_repeats(ref)
        self.reference(ref, self._ids[ref], work, self._entry)

    def _entry(self, ref: Element) -> None:
        with self.out.joining():
            self._fields(ref)

    def _fields(self, element: Element) -> None:
        self.out.write(element.text)
        previous = None
        for child in element:
            if child.tag != "object-id":
                if previous is not None and (mark := separator(previous, child)):
                    self.out.separate(mark)
                self.visit(child)
                previous = child
            self.out.write(child.tail)

    def _name(self, name: Element) -> None:
        self.out.write(" ".join(map(str, name.itertext())).strip())

    def _identifier(self, element: Element) -> None:
        previous = element.getprevious()
        if previous is not None and not (previous.tail or "").strip(" \n\t."):
            self.out.write(" " + _PREFIXES.get(element.get("pub-id-type", ""), ""))
        self.inline(element)

    def _et_al(self, element: Element) -> None:
        self.out.write(element.text or " et al")
