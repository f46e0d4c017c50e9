"""One paper's bytes to a Document, by the reader that its content calls for."""

import re

from ..document import Document
from . import identifiers
from .content import identify, inner_name, root_name
from .inputs import MAX_BYTES, TOO_LARGE, Input, UnreadableError
from .jats import read_jats
from .tei import read_tei
from .text import read_text
from .trees import parse

_PMC_NAME = re.compile(r"(?i)(?:^|[/\\!])(PMC\d+(?:\.\d+)?)(?:\.(?:tei|n?xml|pdf|txt|md))*\Z")


def read(input: Input) -> Document:
    """The paper in `input`, as `sources.unpack` gives it.

    Raises UnreadableError, with the cause as its message, if there is none.
    """
    if len(input.data) > MAX_BYTES:
        raise UnreadableError(TOO_LARGE)
    document = _by_content(input)
    if named := _PMC_NAME.search(inner_name(input.source)):
        metadata = document.metadata
        pmcid, version = identifiers.pmcid(named[1])
        metadata.pmcid = metadata.pmcid or pmcid
        if metadata.pmcid == pmcid:
            metadata.version = metadata.version or version
    return document


def _by_content(input: Input) -> Document:
    content = identify(inner_name(input.source), input.data)
    if content == "pdf":
        from .pdf import read_pdf  # loading PDFium is wasted on a run with no PDFs

        return read_pdf(input)
    if content == "text":
        return read_text(input)
    if content in ("jats", "tei"):
        reader = read_jats if content == "jats" else read_tei
        document = reader(parse(input.data), input.source)
    elif content == "bundle":
        raise UnreadableError(f"not an article: its root element is <{root_name(input.data)}>")
    else:
        raise UnreadableError("an archive, which has to be unpacked first")
    if not document.text and not (document.metadata.doi or document.metadata.pmcid):
        raise UnreadableError("not an article: it has no title, text or identifier")
    return document
