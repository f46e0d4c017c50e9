"""PDFs as a test of finding URLs: their link annotations are the truth, and are taken out."""

import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

import pypdfium2
import pypdfium2.raw as pdfium

from ..addresses import cleaned
from ..document import Document
from ..readers.pdf.glyphs import Glyphs
from .addresses import resource
from .corpora import to_document

_DEVEL_PAPERS = 9


def read_pdfs(corpus: Path, part: Literal["devel", "test"]) -> Iterator[tuple[Document, set[str]]]:
    """Each paper as read without its annotations, and the linked addresses that it prints."""
    paths = sorted((corpus / "pdf").glob("*.pdf"))
    for path in paths[:_DEVEL_PAPERS] if part == "devel" else paths[_DEVEL_PAPERS:]:
        linked: set[str] = set()
        printed, stripped = "", io.BytesIO()
        with pypdfium2.PdfDocument(path) as pdf:
            for page in pdf:
                linked.update(
                    resource(cleaned(url)) for _, url in Glyphs(page).links() if _is_web(url)
                )
                printed += letters_of(page.get_textpage().get_text_range())
                for index in reversed(range(pdfium.FPDFPage_GetAnnotCount(page))):
                    pdfium.FPDFPage_RemoveAnnot(page, index)
            pdf.save(stripped)
        truth = _printed(linked, printed)
        yield to_document(path.name, stripped.getvalue()), truth


def _printed(linked: set[str], letters: str) -> set[str]:
    """A link on a logo or on the word "PubMed" cannot be recovered from the text.

    The longest go first, so that one does not pass for printed as the start of another.
    """
    found = set()
    for address in sorted(sorted(linked), key=len, reverse=True):
        if letters_of(address) in letters:
            found.add(address)
            letters = letters.replace(letters_of(address), " ")
    return found


def _is_web(url: str) -> bool:
    return url.lower().startswith(("http", "ftp", "www."))


def letters_of(text: str) -> str:
    """Whatever a line end did to an address, its letters and digits stay."""
    return re.sub(r"[^a-z\d]", "", unquote(text).lower())
