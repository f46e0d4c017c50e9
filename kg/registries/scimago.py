"""SCImago's journal rankings: one export holds one year, for all subjects or for one."""

import csv
import html
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ...errors import ScholarKGError
from ...extractors.readers.decoding import decoded
from .asjc import category_named, domain_named
from .numbers import is_missing, whole_number
from .scimago_rows import rows_of

FILE_BYTES = 200 << 20
_NO_ID = "unnumbered-"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_AGAIN = "Give the file as it was downloaded"

Row = dict[str, str]


class Ranking(Struct):
    """One journal in one year."""

    source_id: str
    """Scopus's number for it. The oldest exports have none, and one is made from the ISSN."""
    title: str
    issns: list[str]
    """Hyphenated, in upper case. The export does not say which is the electronic one."""
    year: int
    sjr: float | None
    quartile: str | None
    """The best among its categories, Q1 to Q4."""
    h_index: int | None
    publisher: str | None
    categories: list[tuple[str, str]]
    """Each with its domain."""
    domains: list[str]


def read(path: Path) -> list[Ranking]:
    """The journals of an export, sorted. Raises ScholarKGError."""
    try:
        rows = [(line, row) for line, row in rows_of(_text(path)) if row["title"] or row["issn"]]
        if not rows:
            raise ValueError("it lists no journal")
        year, guessed = _year(rows[0][1], path), _new_categories(row for _, row in rows)
        rankings = []
        for line, row in rows:
            try:
                rankings.append(_ranking(row, year, guessed))
            except ValueError as error:
                raise ValueError(f"line {line}: {error}") from None
    except OSError as error:
        raise ScholarKGError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, csv.Error) as error:
        raise ScholarKGError(f"cannot read {path} as a SCImago export: {error}") from None
    return merged([], rankings)


def merged(older: Iterable[Ranking], newer: Iterable[Ranking]) -> list[Ranking]:
    """One for each journal and year, sorted. Subjects are united, and the newer numbers win."""
    rankings = [*older, *newer]
    numbered = {
        issn: each.source_id
        for each in sorted(rankings, key=lambda each: each.source_id)
        if not each.source_id.startswith(_NO_ID)
        for issn in each.issns
    }
    found: dict[tuple[str, int], Ranking] = {}
    for each in rankings:
        if each.source_id.startswith(_NO_ID):
            known = (numbered[issn] for issn in each.issns if issn in numbered)
            each = replace(each, source_id=next(known, each.source_id))
        if old := found.get((each.source_id, each.year)):
            ranked = old if each.sjr is None else each
            each = replace(
                each,
                issns=list(dict.fromkeys(each.issns + old.issns)),
                sjr=ranked.sjr,
                quartile=ranked.quartile,
                h_index=old.h_index if each.h_index is None else each.h_index,
                publisher=each.publisher or old.publisher,
                categories=sorted({*old.categories, *each.categories}),
                domains=sorted({*old.domains, *each.domains}),
            )
        found[each.source_id, each.year] = each
    return [found[key] for key in sorted(found)]


def _text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(FILE_BYTES + 1)
    if len(data) > FILE_BYTES:
        raise ValueError(f"it is over {FILE_BYTES >> 20} MB, which no export is")
    if data.startswith(_WORKBOOKS):
        raise ValueError("it is a workbook or an archive: save or unpack it as CSV")
    return decoded(data)


def _year(row: Row, path: Path) -> int | None:
    """The header knows better than the file's name. None if a column gives each row its own."""
    if "year" in row:
        return None
    years = set(re.findall(r"totaldocs(\d{4})\b", " ".join(row))) or set(
        re.findall(r"(?<!\d)(?:199|20\d)\d(?!\d)", path.stem)
    )
    if len(years) != 1:
        raise ValueError(
            'neither its header nor its name gives one year: name it like "scimagojr 2020.csv"'
        )
    return int(years.pop())


def _ranking(row: Row, year: int | None, guessed: dict[str, str]) -> Ranking:
    title, issns = html.unescape(row["title"]), _issns(row["issn"])
    year = year or _count(row, "year")
    if year is None:
        raise ValueError("it has no year")
    categories = set()
    for name in _listed(row, "categories"):
        if found := _category(name) or (name in guessed and (name, guessed[name])):
            categories.add(found)
        elif not _listed(row, "areas"):
            raise ValueError(
                f"the category {name!r} is unknown, and no Areas column gives its domain: "
                "download this year again"
            )
    domains = {*map(_domain, _listed(row, "areas"))} or {domain for _, domain in categories}
    # An export of one category has the quartile in that category, which may not be the best.
    quartiles = row.get("sjrbestquartile") or row.get("categories") or ""
    publisher = row.get("publisher", "")
    return Ranking(
        str(_count(row, "sourceid") or _NO_ID + min(issns, default=title)),
        title,
        issns,
        year,
        _sjr(row["sjr"]),
        min(re.findall(r"\bQ[1-4]\b", quartiles.upper()), default=None),
        _count(row, "hindex"),
        None if is_missing(publisher) else html.unescape(publisher),
        sorted(categories),
        sorted(domains),
    )


_category = lru_cache(maxsize=1000)(category_named)
_domain = lru_cache(maxsize=100)(domain_named)


def _listed(row: Row, column: str) -> list[str]:
    names = re.sub(r"(?i)\(Q[1-4]\)", "", row.get(column, "")).split(";")
    return [name.strip(' "') for name in names if not is_missing(name)]


def _new_categories(rows: Iterable[Row]) -> dict[str, str]:
    """A category that the scheme lacks is in the one area that all its journals share."""
    shared: dict[str, set[str]] = {}
    for row in rows:
        for name in (name for name in _listed(row, "categories") if not _category(name)):
            areas = set(map(_domain, _listed(row, "areas")))
            shared[name] = shared.get(name, areas) & areas
    return {name: min(areas) for name, areas in shared.items() if len(areas) == 1}


def _count(row: Row, column: str) -> int | None:
    cell = row.get(column, "")
    number = whole_number(cell)
    if (number is None and not is_missing(cell)) or (column != "sourceid" and (number or 0) > 9999):
        raise ValueError(f"{cell!r} cannot be its {column}. {_AGAIN}")
    return number


def _sjr(cell: str) -> float | None:
    if is_missing(cell):
        return None
    number = cell.replace(",", ".")
    if not re.fullmatch(r"\d*\.?\d+", number):
        raise ValueError(f"the SJR {cell!r} is not a number. {_AGAIN}")
    # The lowest SJR is 0,100, so any that was read as thousands is a whole number from 100 up.
    if (sjr := float(number)) >= 1000 or (sjr >= 100 and sjr.is_integer()):
        raise ValueError(f"the SJR {cell} has lost its decimal comma in a spreadsheet. {_AGAIN}")
    return sjr


def _issns(cell: str) -> list[str]:
    if is_missing(cell):
        return []
    number = whole_number(cell)
    if number is not None and number < 10**8:
        written = [str(number)]
    else:
        written = re.findall(r"[^\s,;]+", re.sub(r"E?-?ISSN:?|[-‐–'\"]", "", cell.upper()))
    if not all(re.fullmatch(r"\d{1,7}[\dX]", each) for each in written):
        raise ValueError(f"{cell!r} is not a list of ISSNs; a spreadsheet may round them. {_AGAIN}")
    padded = dict.fromkeys(each.zfill(8) for each in written)
    return [f"{each[:4]}-{each[4:]}" for each in padded if each != "00000000"]
