"""A PDF's bytes as a Document: the steps, in order."""

from ...document import Document
from ..inputs import Input, UnreadableError
from .columns import in_columns
from .compose import compose
from .flow import join_continued
from .footnotes import mark_footnotes
from .furniture import remove_running_heads
from .layout import Line, main_style
from .metadata import read_metadata
from .pages import read_pages
from .paragraphs import split_paragraphs
from .roles import mark_floats, mark_headings, mark_sections
from .title import mark_title


def read_pdf(input: Input) -> Document:
    """The paper in reading order, with a blank line between blocks and "\\n" after each line.

    Raises UnreadableError if the file is broken, needs a password, has too many pages or has no
    text layer.
    """
    pages, description = read_pages(input.data)
    heads = remove_running_heads(pages)
    lines = [line for page in pages for line in page.lines]
    _check_legible(lines, len(pages))
    body = main_style(lines[: len(lines) * 2 // 3 + 1])  # references may outweigh a short paper
    paragraphs = split_paragraphs([column for page in pages for column in in_columns(page.lines)])
    mark_title(paragraphs, body, description.get("Title", ""))
    mark_floats(paragraphs, body)
    mark_footnotes(paragraphs, body)
    mark_headings(paragraphs, body)
    paragraphs = join_continued(paragraphs)
    mark_sections(paragraphs)
    document = compose(input.source, paragraphs)
    document.metadata = read_metadata(document, paragraphs, pages[0], heads, description)
    return document


def _check_legible(lines: list[Line], pages: int) -> None:
    text = "".join(line.text for line in lines)
    if len(text) <= 10 * (pages - 1):  # a scan may carry a stamp
        raise UnreadableError("the PDF has no text layer, as with a scan; run OCR on it first")
    if sum(map(str.isalpha, text[:20000])) < 0.15 * len(text[:20000]):
        raise UnreadableError("the PDF's fonts do not say which letters they draw; run OCR on it")
