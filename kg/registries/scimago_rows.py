"""The cells of a SCImago export, which is not quite CSV until a spreadsheet has saved it."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from .headers import Header, find_header, plain


def rows_of(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's line, and its cells by the plain name of their column. Raises ValueError."""
    lines = StringIO(text, newline=None)
    header = find_header(lines, lambda names: {"title", "issn", "sjr"} <= names)
    if header is None:
        raise ValueError(
            "it has no header with Title, Issn and SJR: give the CSV file that "
            '"Download data" saves at scimagojr.com/journalrank.php'
        )
    body = list(lines)
    if header.delimiter == ";" and header.text.endswith(","):
        # A spreadsheet that expected commas has cut each line at them, and padded the header.
        body = [",".join(next(csv.reader([line]))).rstrip(",") for line in body]
    width = max(n for n, name in enumerate(header.names, start=1) if name)
    for number, cells in _split(body, header):
        cells = [" ".join(cell.split()) for cell in cells]
        if not any(cells) or ("Issn" in cells and list(map(plain, cells)) == header.names):
            continue
        if len(cells) < width or any(cells[len(header.names) :]):
            raise ValueError(
                f"line {number} has {len(cells)} cells under a header of {width}: "
                "the file is cut short or damaged"
            )
        row: dict[str, str] = {}
        for name, cell in zip(header.names, cells, strict=False):
            row[name] = row.get(name) or cell  # Publisher stands twice in some years
        yield number, row


def _split(body: list[str], header: Header) -> list[tuple[int, list[str]]]:
    reader = csv.reader(body, delimiter=header.delimiter, strict=True, skipinitialspace=True)
    try:
        return [(header.line + reader.line_num, cells) for cells in reader]
    except csv.Error:
        # SCImago does not escape quotes. One ends a cell only where the next cell starts at once.
        mark = re.escape(header.delimiter)
        cell = re.compile(rf'(?:^|{mark})(?:"(.*?)"(?={mark}(?! )|$)|([^{mark}]*))')
        return [
            (number, [quoted.replace('""', '"') or bare for quoted, bare in cell.findall(line)])
            for number, line in enumerate(body, start=header.line + 1)
        ]
