"""The entries of a JATS reference list: what each cites, and its punctuation."""

import re
from urllib.parse import quote

from ..document import Work
from . import identifiers
from .jats_metadata import NOT_WORDS, read_name
from .trees import Element, attribute, text_of

CITATIONS = ("element-citation", "nlm-citation", "mixed-citation", "citation")
_NAMES = frozenset({"name", "string-name", "collab", "etal"})
_MARKUP = frozenset({"italic", "bold", "sup", "sub", "sc", "underline", "monospace", "x"})
_FIELDS = (
    *("article-title", "chapter-title", "data-title", "source", "conf-name", "year", "volume"),
    *("fpage", "lpage", "page-range", "elocation-id", "pub-id", "object-id"),
)
_BETWEEN = {
    ("fpage", "lpage"): "–",
    ("volume", "fpage"): ": ",
    ("volume", "issue"): ", ",
    ("issue", "fpage"): ": ",
    ("publisher-loc", "publisher-name"): ": ",
}


def separator(before: Element, after: Element) -> str | None:
    """What to put between two fields where the markup leaves that to the style sheet."""
    a, b = before.tag, after.tag
    if (before.tail or "").strip() or a in _MARKUP or b in _MARKUP:
        return None
    if a in _NAMES and b in _NAMES:
        return ", "
    parent = before.getparent()
    is_printed = before.tail and parent is not None and parent.tag == "mixed-citation"
    if is_printed or a in ("surname", "given-names", "prefix", "month", "day", "comment", "label"):
        return " "
    return _BETWEEN.get((a, b), ". ")


def link_address(link: Element) -> str | None:
    """Where an `ext-link` or `uri` leads; None for the bare accession numbers it also marks."""
    address = attribute(link, "href") or text_of(link) or ""
    if re.match(r"(?i)(?:doi:\s*)?10\.\d{4,9}/", address):
        return "https://doi.org/" + quote(address[address.index("10.") :], safe="/()%:;")
    is_web = link.get("ext-link-type", "uri") in ("uri", "url", "ftp") and "." in address
    return address if "://" in address or (is_web and "@" not in address) else None


def read_work(ref: Element) -> Work:
    """Fields come from every form that the reference is given in; the first to state one wins."""
    work = Work()
    fields: dict[str, Element] = {}
    for citation in list(ref.iter(*CITATIONS)) or [ref]:
        work.authors = work.authors or _authors(citation)
        for element in citation.iter(*_FIELDS):
            fields.setdefault(element.get("pub-id-type") or element.tag, element)
        if not _has_alternatives(ref):
            break
    text = {key: text_of(element, NOT_WORDS) for key, element in fields.items()}
    part = text.get("article-title") or text.get("chapter-title") or text.get("data-title")
    source = text.get("source") or text.get("conf-name")
    is_journal = "volume" in text or "journal" in citation.values()
    work.title, work.venue = (part, source) if part or is_journal else (source, None)
    work.title = work.title and work.title.removesuffix(".")
    work.year = identifiers.year(text.get("year"))
    work.volume = text.get("volume")
    pages = "-".join(filter(None, (text.get("fpage"), text.get("lpage"))))
    work.pages = pages or text.get("page-range") or text.get("elocation-id")
    work.pmid = identifiers.pmid(text.get("pmid"))
    work.doi = identifiers.doi(text.get("doi"))
    for link in ref.iter("ext-link", "uri"):
        address = link_address(link)
        if address and "doi.org/" in address:
            work.doi = work.doi or identifiers.doi(address)
        elif link.get("ext-link-type") in ("pmid", "pubmed"):
            work.pmid = work.pmid or identifiers.pmid(attribute(link, "href") or link.text)
        else:
            work.url = work.url or address
    if not (work.doi or work.pmid):
        work.doi = identifiers.doi(" ".join(map(str, ref.itertext())))
    return work


def drop_repeats(ref: Element) -> None:
    """Of the forms that one reference is given in, keep the one that reads best."""
    if _has_alternatives(ref):
        forms = sorted(ref.iter(*CITATIONS), key=lambda form: form.tag != "mixed-citation")
        for form in forms[1:]:
            if (parent := form.getparent()) is not None:
                parent.remove(form)


def _has_alternatives(ref: Element) -> bool:
    """Otherwise several citations in one `ref` are several works, whose fields must not mix."""
    tags = {child.tag for child in ref}
    return "citation-alternatives" in tags or len(tags.intersection(CITATIONS)) > 1


def _authors(citation: Element) -> list[str]:
    names: list[Element] = []
    for child in citation:
        if child.tag != "person-group":
            names.append(child)
        elif child.get("person-group-type") not in ("editor", "translator", "guest-editor"):
            names += child
    people = (read_name(name) for name in names if name.tag in _NAMES and name.tag != "etal")
    return [f"{each.family} {each.given or ''}".strip() for each in people if each]
