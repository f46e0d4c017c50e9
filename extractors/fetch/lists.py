"""A file of DOIs, PMIDs and PMCIDs: a plain list, pasted citations, or an exported table."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import unquote

from ..readers import identifiers
from ..readers.decoding import decoded
from .outcome import FetchError

Kind = Literal["pmcid", "pmid", "doi"]

# In the order of preference, where a table's row has several.
_HEADERS: dict[Kind, re.Pattern[str]] = {
    "pmcid": re.compile(r"(?:pmc|pubmedcentral)(?:ids?)?"),
    "pmid": re.compile(r"pmids?|pubmed(?:ids?)?|pm"),
    "doi": re.compile(r"(?:article|item)?dois?(?:link|url)?|di"),
}
_WRITTEN = re.compile(
    # Only the check digit of an old Wiley DOI follows a semicolon.
    r"(?P<doi>\b10\.\d{4,9}/(?:;2-|\([^\s()]*\)|<[^\s<>]*>|[^\s,;\"'|{}“”()<>\]])+)"
    r"|(?:\bPMC(?:ID)?[\s:_-]*(?:PMC)?|/pmc/articles/)(?P<pmcid>\d+)"
    r"|(?:\b(?:PMID|PubMed(?: ID)?)[\s:_-]*"
    r"|pubmed\.ncbi\.nlm\.nih\.gov/|/pubmed/|/MED/)(?P<pmid>\d+)",
    re.IGNORECASE,
)
_PAGE_OF_DOI = re.compile(r"(?:[/.](?:full|abstract|e?pdf|html))*/?(?:[?#].*)?$", re.IGNORECASE)
_GROUPED = re.compile(r"\d{1,3}(?:([,.'’\s])\d{3})(?:\1\d{3})?")
_NUMBER = re.compile(r"(\d+)(?:[.,]0+)?")  # a column with gaps is often saved as floats
_SCIENTIFIC = re.compile(r"(\d)[.,](\d+)E\+?(\d+)", re.IGNORECASE)
_QUOTES = " \t\xa0\"'="
_SHORTEST_PMID = 5  # digits, where nothing says that a number is one: years and ranks are shorter


class Identifier(NamedTuple):
    kind: Kind
    value: str

    def __str__(self) -> str:
        return f"PMID {self.value}" if self.kind == "pmid" else self.value


def read_list(path: Path) -> tuple[list[Identifier], list[int]]:
    """Each identifier once, in order, and the numbers of the lines that hold none.

    Raises FetchError.
    """
    text = decoded(path.read_bytes())
    if "\0" in text:
        raise FetchError(f"{path} is not text; save the list as CSV or plain text")
    try:
        rows = list(_rows(unicodedata.normalize("NFKC", text)))
    except (ValueError, csv.Error) as error:
        raise FetchError(f"{path}: {error}") from error
    found = list(dict.fromkeys(each for _, row in rows for each in row))
    if not found:
        raise FetchError(f"{path} holds no DOI, PMID or PMCID")
    return found, [number for number, row in rows if not row]


def written_in(text: str) -> list[Identifier]:
    """The identifiers that a prefix or an address shows to be such.

    >>> [str(each) for each in written_in("pmid:123 (https://doi.org/10.1000/A%2FB).")]
    ['PMID 123', '10.1000/a/b']
    """
    found, has_address = [], "://" in text
    for match in _WRITTEN.finditer(unquote(text)):
        if match["doi"]:
            doi = match["doi"].rstrip(".")
            doi = _PAGE_OF_DOI.sub("", doi, 1) if has_address else doi
            found.append(_identifier("doi", doi))
        else:
            kind: Kind = "pmcid" if match["pmcid"] else "pmid"
            found.append(_identifier(kind, match[kind]))
    return [each for each in found if each]


def _identifier(kind: Kind, written: str) -> Identifier | None:
    if kind == "pmcid":
        value = identifiers.pmcid(written)[0]
    else:
        value = identifiers.doi(written) if kind == "doi" else identifiers.pmid(written)
    return Identifier(kind, value) if value else None


def _rows(text: str) -> Iterator[tuple[int, list[Identifier]]]:
    """What each line holds, leaving out empty lines, comments, a header and what is above it."""
    lines = io.StringIO(text, newline=None).readlines()
    start, delimiter, columns = _header(lines)
    if len(columns) > 1:
        reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
        rows = ((start + reader.line_num, cells) for cells in reader)
    else:
        rows = ((number, [line]) for number, line in enumerate(lines[start:], start + 1))
    for number, cells in rows:
        line = " ".join(cells).strip()
        if any(map(str.isalnum, line)) and not line.startswith("# "):
            try:
                yield number, _in_row(cells, columns) if columns else _in_line(line)
            except ValueError as error:
                raise ValueError(f"line {number} {error}") from error


def _header(lines: list[str]) -> tuple[int, str, list[Kind | None]]:
    """The number of the header's line, its delimiter, and what each of its columns holds."""
    for number, line in enumerate(lines[:50], 1):
        if written_in(line):
            break
        delimiter = max("\t,;|", key=line.count)
        names = [
            re.sub(r"[\W_]", "", cell.lower())
            for cell in next(csv.reader([line], delimiter=delimiter), [])
        ]
        columns = [
            next((kind for kind, header in _HEADERS.items() if header.fullmatch(name)), None)
            for name in names
        ]
        if any(columns):
            return number, delimiter, columns
    return 0, "", []


def _in_row(cells: list[str], columns: list[Kind | None]) -> list[Identifier]:
    for wanted in _HEADERS:
        for kind, cell in zip(columns, cells, strict=False):
            if kind != wanted:
                continue
            cell = cell.strip().strip(_QUOTES + ",;")
            digits = _whole_number(cell)
            found = _identifier(wanted, digits) if digits else None
            if each := [found] if found else _in_line(cell):
                return each
    return []


def _in_line(line: str) -> list[Identifier]:
    if written := written_in(line):
        return written
    whole = _whole_number(line.strip(_QUOTES + ",;"))
    cells = (
        [whole]
        if whole
        else re.split(r"[\t,;|]" if re.search(r"[^\W\d]", line) else r"[\s,;|]", line)
    )
    numbers = (_whole_number(cell.strip(_QUOTES + "[]")) for cell in cells)
    found = (_identifier("pmid", each) for each in numbers if each and len(each) >= _SHORTEST_PMID)
    return [each for each in found if each]


def _whole_number(cell: str) -> str | None:
    if _GROUPED.fullmatch(cell):
        return re.sub(r"\D", "", cell)
    if found := _SCIENTIFIC.fullmatch(cell):
        if len(found[2]) < int(found[3]):
            raise ValueError(
                f"has {cell}, a number that a spreadsheet has rounded;"
                " format the column as text and save it again"
            )
        return (found[1] + found[2])[: int(found[3]) + 1]
    found = _NUMBER.fullmatch(cell)
    return found[1] if found else None
