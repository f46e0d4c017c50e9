"""XML to a tree with no namespaces, without reading anything but the bytes given."""

import re
from collections.abc import Iterable
from typing import Any, TypeAlias

from lxml import etree

from .entities import spell_out
from .inputs import UnreadableError

Element: TypeAlias = etree._Element

MAX_DEPTH = 100
"""Real articles nest some 20 deep, and the readers recurse once for each level."""
_TOO_DEEP = etree.XPath("boolean(" + "/*" * (MAX_DEPTH + 1) + ")")
_CONTROL_BYTES = bytes(32 if byte < 32 and byte not in b"\t\n\r" else byte for byte in range(256))
_CONTROL_NUMBER = re.compile(rb"&#(?:x0*1?[0-9A-Fa-f]|0*(?:[12]?[0-9]|3[01]));")
_NESTED = f"XML nested beyond the limit of {MAX_DEPTH} levels"


class _Nothing(etree.Resolver):
    """Stands in for every other file: without ids, libxml2 loads DTDs despite `load_dtd`."""

    def resolve(self, url: str, id: str, context: Any) -> Any:  # type: ignore[override]
        return self.resolve_string(" ", context)  # type: ignore[call-arg]


def parse(xml: bytes) -> Element:
    """The root element. Raises UnreadableError if the XML is not well formed or past a limit."""
    parser = etree.XMLParser(
        resolve_entities="internal",  # type: ignore[arg-type]  # the stubs predate this value
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,  # annotated corpora have ids that XML forbids, such as numbers
    )
    parser.resolvers.add(_Nothing())
    try:
        root = etree.fromstring(spell_out(_without_controls(xml)).lstrip(), parser)
    except etree.XMLSyntaxError as error:
        raise UnreadableError(_cause(str(error.msg), xml)) from error
    if _TOO_DEEP(root):
        raise UnreadableError(_NESTED)
    for element in root.iter(etree.Element):
        if element.tag[0] == "{":
            element.tag = element.tag.rpartition("}")[2]
    return root


def _without_controls(xml: bytes) -> bytes:
    """XML forbids control characters, but one pasted into a sentence is not worth the paper."""
    return xml if b"\0" in xml[:8] else _CONTROL_NUMBER.sub(b" ", xml.translate(_CONTROL_BYTES))


def _cause(message: str, xml: bytes) -> str:
    if "depth" in message:
        return _NESTED
    if re.search("amplification|entity reference loop", message):
        return "its XML entities expand beyond the limit of five times the file's size"
    if re.search("too long|limit exceeded|[Hh]uge text", message):
        return "one run of text in the XML is beyond the limit of 10 MB"
    if re.match("Entity .* not defined", message):
        return f"it uses an external entity, and those are never read ({message})"
    if "character encoding" in message or re.match(rb"(?i)<\?xml[^>]{1,40}utf-16", xml):
        return "not in the encoding that it declares: save it as UTF-8, and declare that or none"
    if not re.search(rb"</(?:[\w.-]+:)?(?:article|TEI|tei)\s*>", xml[-4096:].replace(b"\0", b"")):
        return "truncated XML: it ends before the article does"
    return f"not well-formed XML: {message}"


def attribute(element: Element, name: str) -> str | None:
    """An attribute by its local name, since files bind `xlink` to several addresses."""
    for key, value in element.items():
        if str(key).rpartition("}")[2] == name:
            return str(value).strip() or None
    return None


def text_of(element: Element | None, without: frozenset[str] = frozenset()) -> str | None:
    """All its text on one line, less that of the tags in `without`; None if there is none."""
    if element is None:
        return None
    return " ".join(_gather(element, without).split()) or None


def texts_of(elements: Iterable[Element], without: frozenset[str] = frozenset()) -> list[str]:
    """The distinct texts of the elements, in order."""
    return list(dict.fromkeys(filter(None, (text_of(each, without) for each in elements))))


def first(element: Element, *tags: str) -> Element | None:
    """The first descendant with one of the tags."""
    return next(element.iterdescendants(*tags), None)


def empty(element: Element) -> None:
    """Drop what is in the element, and keep the text after it."""
    del element[:]
    element.text = None


def _gather(element: Element, without: frozenset[str]) -> str:
    text = element.text or ""
    for child in element:
        if child.tag not in without:
            text += _gather(child, without)
        text += child.tail or ""
    return text
