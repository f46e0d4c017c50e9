"""What a file holds, told from its first bytes. Its name only says what was to be expected."""

import re
from pathlib import PurePosixPath
from typing import Literal

from .inputs import UnreadableError

Content = Literal["jats", "tei", "pdf", "text", "bundle", "gzip", "bzip2", "xz", "zip", "tar"]

HEAD = 64 * 1024
"""How many bytes `identify` needs, if the file has as many."""

_PACKED: dict[Content, re.Pattern[bytes]] = {
    "gzip": re.compile(rb"\x1f\x8b"),
    "bzip2": re.compile(rb"BZh[1-9]1AY&SY"),
    "xz": re.compile(rb"\xfd7zXZ\0"),
    "zip": re.compile(rb"PK(?:\x03\x04|\x05\x06)"),
    "tar": re.compile(rb".{257}ustar[\0 ]", re.DOTALL),
}
_ROOT = re.compile(
    rb"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*)?>)*+<(?:[\w.-]+:)?([\w.-]+)",
    re.DOTALL | re.IGNORECASE,
)
_ROOTS: dict[str, Content] = {
    "article": "jats",
    "tei": "tei",
    "pmc-articleset": "bundle",
    "articles": "bundle",
    "oai-pmh": "bundle",
    "teicorpus": "bundle",
}
_PUBMED = "PubMed's abstracts XML, which has no full text: get the articles from PMC"
_HTML = "an HTML page, such as an error or login page, not an article"
_NOT_ARTICLES = dict.fromkeys(("pubmedarticleset", "pubmedarticle", "medlinecitationset"), _PUBMED)
_NOT_ARTICLES |= dict.fromkeys(("html", "head", "body"), _HTML)
_CONTROL = re.compile(rb"[\x01-\x06\x0e-\x19]")
_TEXT_NAMES = ("", ".txt", ".text", ".md", ".markdown", ".mmd")
_PROMISES = {".xml": "XML", ".nxml": "XML", ".tei": "XML", ".pdf": "a PDF"} | dict.fromkeys(
    (".gz", ".tgz", ".zip", ".tar", ".bz2", ".xz"), "an archive"
)
_UNFINISHED = (".part", ".partial", ".crdownload", ".download")
_UNSUPPORTED = (".doc", ".docx", ".odt", ".rtf", ".epub", ".tex", ".html", ".htm", ".7z", ".rar")


class NotAPaperError(UnreadableError):
    """Neither its content nor its name suggests a paper: a figure, say, or a table of data."""


def identify(name: str, head: bytes) -> Content:
    """What the file with these first bytes holds. Raises UnreadableError if nothing readable."""
    suffix = suffix_of(name)
    if suffix in _UNFINISHED:
        raise UnreadableError("an unfinished download")
    for content, magic in _PACKED.items():
        if magic.match(head):
            return content
    # Without its byte order mark and zeros, markup looks the same in every Unicode encoding.
    start = head[:HEAD].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").lstrip()
    if not start:
        raise UnreadableError("empty") if _promises_paper(suffix) else refusal(name)
    if start.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in start[:1024]):
        return "pdf"
    if markup := _markup(start, suffix):
        return markup
    is_binary = len(_CONTROL.findall(start)) > len(start) / 20 and not is_utf16(head)
    if suffix not in _TEXT_NAMES:
        raise refusal(name)
    if is_binary or re.match(rb'\x89PNG|\xd8\xff|GIF8|\[?\s*\{\s*"[^"\n]+"\s*:', start):
        raise (UnreadableError if suffix else NotAPaperError)("data or an image, not text")
    return "text"


def _markup(start: bytes, suffix: str) -> Content | None:
    found = _ROOT.match(start)
    root = found[1].decode().lower() if found else ""
    if start[:14].lower() == b"<!doctype html":
        root = "html"
    if root in _NOT_ARTICLES and suffix not in _UNSUPPORTED:
        raise UnreadableError(_NOT_ARTICLES[root])
    if root in _ROOTS and suffix not in (".html", ".htm"):
        return _ROOTS[root]
    # Markdown too may start with a tag.
    if _PROMISES.get(suffix) == "XML" or (start.startswith(b"<?xml") and suffix in _TEXT_NAMES):
        if found:
            return "bundle"  # an envelope of some other name, if articles turn up in it
        if start.startswith((b"<?", b"<!")):
            raise UnreadableError("truncated XML: it ends before its first element")
    return None


def refusal(name: str) -> UnreadableError:
    """Why a file of this name, whose content is no paper, is not read."""
    suffix = suffix_of(name)
    if suffix in _PROMISES:
        return UnreadableError(f"not {_PROMISES[suffix]}, though it is named {suffix}")
    if suffix in _UNSUPPORTED:
        return UnreadableError(f"{suffix} files are not read: give the paper as XML, PDF or text")
    return NotAPaperError("not a paper in XML, PDF, text or Markdown")


def suffix_of(name: str) -> str:
    """In lower case. The end of a name such as 2101.00001v2 or a.xml#3 is none."""
    suffix = PurePosixPath(name.rpartition("!")[2]).suffix.lower()
    return suffix if re.fullmatch(r"\.(?:[a-z][a-z0-9]*|7z)", suffix) else ""


def inner_name(name: str) -> str:
    """The name that a compressed file had before."""
    return re.sub(r"(?i)\.(?:gz|bz2|xz)\Z", "", name)


def is_utf16(head: bytes) -> bool:
    return head.startswith((b"\xff\xfe", b"\xfe\xff"))


def root_name(head: bytes) -> str:
    found = _ROOT.search(head[:HEAD])
    return found[1].decode() if found else ""


def _promises_paper(suffix: str) -> bool:
    return suffix in _PROMISES or suffix in _TEXT_NAMES
