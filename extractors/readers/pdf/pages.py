"""Opens a PDF and reads the lines of its pages, or says why that cannot be done."""

from collections.abc import Iterator
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium

from ..inputs import UnreadableError
from .furniture import without_line_numbers
from .glyphs import Glyphs
from .layout import Page
from .lines import build_lines, fragments
from .runs import read_runs

MAX_PAGES = 2000

_CAUSES = {
    pdfium.FPDF_ERR_PASSWORD: "the PDF needs a password; save a copy without one",
    pdfium.FPDF_ERR_SECURITY: "the PDF is encrypted in a way that cannot be read",
}
_BROKEN = "the PDF is broken or cut short; download it again"


def read_pages(data: bytes) -> tuple[list[Page], dict[str, str]]:
    """The pages, and the file's own description of itself (Title, Subject and so on).

    Raises UnreadableError.
    """
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            if len(pdf) > MAX_PAGES:
                raise UnreadableError(
                    f"the PDF has {len(pdf):,} pages, and the limit is {MAX_PAGES:,}; split it"
                )
            pages = [page for number in range(len(pdf)) for page in _read_page(pdf, number)]
            return pages, _description(pdf)
    except pypdfium2.PdfiumError as error:
        raise UnreadableError(_CAUSES.get(error.err_code, _BROKEN)) from error


def _read_page(pdf: pypdfium2.PdfDocument, number: int) -> Iterator[Page]:
    """One Page for each direction in which its text runs."""
    with closing(pdf[number]) as page:
        glyphs = Glyphs(page)
        for quarters in glyphs.directions or [0]:
            glyphs.turn(quarters)
            pieces = without_line_numbers(fragments(read_runs(glyphs)))
            yield Page(glyphs.height, build_lines(pieces, number, glyphs.width))


def _description(pdf: pypdfium2.PdfDocument) -> dict[str, str]:
    try:
        return dict(pdf.get_metadata_dict(skip_empty=True))
    except UnicodeDecodeError:  # the pages are worth reading without it
        return {}
