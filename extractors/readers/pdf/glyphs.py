"""The characters of one page as PDFium sees them: the only module that calls its C interface.

A call costs about a microsecond, so callers ask about the ends of words, not every character.
"""

import ctypes
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from .layout import Style

HYPHEN = "\ufffe"
"""What PDFium puts in place of a hyphen and the line end after it."""

_BOLD = re.compile(r"bold|black|heavy|demi|-medi|\.BI?\b|-B[dI]|CMBX|SFBX|CMB10", re.IGNORECASE)
# A subset's tag, and the suffix that Distiller gives to each further part of one font.
_FONT_PART = re.compile(r"^[A-Z]{6}\+|\+[0-9a-f]{2}$")
_MAX_FONT_NAME = 256
_SHARE = 0.25


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Glyphs:
    """Positions count from the top left corner of the page, as it is turned."""

    def __init__(self, page: pypdfium2.PdfPage) -> None:
        self._page = page
        self._text_page = page.get_textpage()
        self._handle = self._text_page.raw
        self._rect = pdfium.FS_RECTF()
        self._matrix = pdfium.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._fonts: dict[bytes, tuple[str, bool]] = {}
        self.text = self._characters()
        """One code point for each of PDFium's characters, so that indices agree."""
        self._bounds = page.get_bbox()
        sample = range(0, len(self.text), len(self.text) // 40 + 1)
        turns = [self._turn(i) for i in sample if not self.text[i].isspace()]
        self.directions = [turn for turn in range(4) if turns.count(turn) > _SHARE * len(turns)]
        """The quarter turns in which much of the text runs, as that of a table on its side does."""
        self.turn(0)

    def turn(self, quarters: int) -> None:
        """From now on, take the text that runs in this direction for upright."""
        self._turns = quarters
        whole = self._upright(*self._bounds)
        self.width, self.height = whole.right, whole.bottom

    def box(self, index: int) -> Box:
        """The room that a character takes, which is more than its ink."""
        rect = self._rect
        pdfium.FPDFText_GetLooseCharBox(self._handle, index, rect)
        return self._upright(rect.left, rect.bottom, rect.right, rect.top)

    def baseline(self, index: int) -> float:
        pdfium.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        x, y = self._x.value, self._y.value
        return self._upright(x, y, x, y).top

    def ink_bottom(self, index: int) -> float:
        left, right, bottom, top = edges = [ctypes.c_double() for _ in range(4)]
        pdfium.FPDFText_GetCharBox(self._handle, index, *edges)
        return self._upright(left.value, bottom.value, right.value, top.value).bottom

    def owner(self, index: int) -> bytes:
        """Tells apart the drawing operations, each of which has one style and one baseline."""
        return bytes(pdfium.FPDFText_GetTextObject(self._handle, index))

    def style(self, index: int) -> Style | None:
        """None for text that runs across the rest: watermarks, stamps, the labels of axes."""
        if self._turn(index) != self._turns:
            return None
        matrix = self._matrix
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / math.hypot(matrix.a, matrix.b)
        size = abs(pdfium.FPDFText_GetFontSize(self._handle, index)) * scale
        font = pdfium.FPDFTextObj_GetFont(pdfium.FPDFText_GetTextObject(self._handle, index))
        if bytes(font) not in self._fonts:
            buffer = ctypes.create_string_buffer(_MAX_FONT_NAME)
            pdfium.FPDFFont_GetBaseFontName(font, buffer, _MAX_FONT_NAME)
            name = _FONT_PART.sub("", buffer.value.decode("latin-1"))
            self._fonts[bytes(font)] = name, bool(_BOLD.search(name))
        name, bold = self._fonts[bytes(font)]
        if size <= 1.5:  # a bitmap font's size is in its glyphs
            box = self.box(index)
            size = box.bottom - box.top
        return Style(name, max(round(size, 1), 1.0), bold)

    def links(self) -> Iterator[tuple[Box, str]]:
        """The areas that lead to an address outside the document."""
        position, link, document = ctypes.c_int(0), pdfium.FPDF_LINK(), self._page.pdf.raw
        while pdfium.FPDFLink_Enumerate(self._page.raw, position, link):
            action = pdfium.FPDFLink_GetAction(link)
            if not action or pdfium.FPDFAction_GetType(action) != pdfium.PDFACTION_URI:
                continue
            length = pdfium.FPDFAction_GetURIPath(document, action, None, 0)
            buffer = ctypes.create_string_buffer(length + 1)
            pdfium.FPDFAction_GetURIPath(document, action, buffer, length)
            if url := buffer.value.decode(errors="replace").strip():
                yield from ((box, url) for box in self._areas(link))

    def _areas(self, link: pdfium.FPDF_LINK) -> Iterator[Box]:
        quad, rect = pdfium.FS_QUADPOINTSF(), pdfium.FS_RECTF()
        count = pdfium.FPDFLink_CountQuadPoints(link)
        for index in range(count):
            pdfium.FPDFLink_GetQuadPoints(link, index, quad)
            xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
            yield self._upright(min(xs), min(ys), max(xs), max(ys))
        if not count and pdfium.FPDFLink_GetAnnotRect(link, rect):
            left, right = sorted((rect.left, rect.right))
            bottom, top = sorted((rect.bottom, rect.top))
            yield self._upright(left, bottom, right, top)

    def _characters(self) -> str:
        count = self._text_page.count_chars()
        text: str = self._text_page.get_text_range(errors="surrogatepass") if count else ""
        if len(text) == count:
            return text
        # The quick way leaves out control characters and pairs up surrogates.
        codes = (pdfium.FPDFText_GetUnicode(self._handle, index) for index in range(count))
        return "".join(
            HYPHEN
            if code == 2 and pdfium.FPDFText_IsHyphen(self._handle, index)
            else chr(code % 0x110000)
            for index, code in enumerate(codes)
        )

    def _turn(self, index: int) -> int | None:
        """Quarter turns of a character, anticlockwise; None for any other angle."""
        matrix = self._matrix
        pdfium.FPDFText_GetMatrix(self._handle, index, matrix)
        quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        square = (matrix.a or matrix.b) and abs(quarters - round(quarters)) < 0.05
        return round(quarters) % 4 if square else None

    def _upright(self, left: float, bottom: float, right: float, top: float) -> Box:
        x0, y0, x1, y1 = self._bounds
        if self._turns == 0:
            return Box(left - x0, y1 - top, right - x0, y1 - bottom)
        if self._turns == 1:
            return Box(bottom - y0, left - x0, top - y0, right - x0)
        if self._turns == 2:
            return Box(x1 - right, bottom - y0, x1 - left, top - y0)
        return Box(y1 - top, x1 - right, y1 - bottom, x1 - left)
