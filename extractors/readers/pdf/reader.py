"""A PDF's bytes as a Document."""

import pypdfium2

from ...document import Block, Document
from ..inputs import Input, UnreadableError


def read_pdf(input: Input) -> Document:
    """The text of each page as one block, in the order in which it is drawn."""
    try:
        with pypdfium2.PdfDocument(input.data) as pdf:
            pages = [page.get_textpage().get_text_range() for page in pdf]
    except pypdfium2.PdfiumError as error:
        raise UnreadableError(f"the PDF cannot be opened: {error}") from error
    text, blocks = "", []
    for page in pages:
        if page := page.replace("\r\n", "\n").replace("\ufffe", "").strip():
            blocks.append(Block(len(text), len(text) + len(page), "paragraph"))
            text += page + "\n\n"
    if not blocks:
        raise UnreadableError("the PDF has no text layer; run OCR on it first")
    return Document(input.source, "pdf", text, blocks)
