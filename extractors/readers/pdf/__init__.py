"""PDF, read through PDFium: from glyphs on pages to paragraphs in reading order."""

from .reader import read_pdf

__all__ = ["read_pdf"]
