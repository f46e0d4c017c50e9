"""One spelling for each identifier and date, so that two copies of a paper agree."""

import calendar
import re
from collections.abc import Iterable
from urllib.parse import unquote

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def doi(written: str | None) -> str | None:
    """The bare DOI in lower case.

    >>> doi("https://doi.org/10.1000/ABC%3C1%3E")
    '10.1000/abc<1>'
    """
    found = re.search(r"\b10\.\d{4,9}/\S+", unquote(written or ""))
    return found[0].rstrip(".,;").lower() if found else None


def pmid(written: str | None) -> str | None:
    found = re.fullmatch(r"(?i)(?:pmid:?\s*)?0*([1-9][0-9]{0,9})", (written or "").strip())
    return found[1] if found else None


def pmcid(written: str | None) -> tuple[str | None, int]:
    """The id with its prefix, and its version or else 0."""
    pattern = r"(?i)(?:pmc)?\s*0*([1-9][0-9]{0,9})(?:\.([0-9]{1,3}))?"
    found = re.fullmatch(pattern, (written or "").strip())
    return (f"PMC{found[1]}", int(found[2] or 0)) if found else (None, 0)


def orcid(written: str | None) -> str | None:
    found = re.search(r"(\d{4})-?(\d{4})-?(\d{4})-?(\d{3}[\dXx])", written or "")
    return "-".join(found.groups()).upper() if found else None


def issn(written: str | None) -> str | None:
    found = re.search(r"(\d{4})\W?(\d{3}[\dXx])", written or "")
    # Templates leave 0000-0000, which would make one journal of all that carry it.
    return f"{found[1]}-{found[2].upper()}" if found and found[1] + found[2] != "0" * 8 else None


def year(written: str | None) -> int | None:
    found = re.search(r"(?<!\d)(?:1[5-9]|20)[0-9]{2}(?!\d)", written or "")
    return int(found[0]) if found else None


def date(years: str | None, month: str | None = None, day: str | None = None) -> str | None:
    """The date, as precise as it is valid.

    >>> date("2019", "Sept", "31")
    '2019-09'
    """
    if (y := year(years)) is None:
        return None
    name = (month or "")[:3].lower()
    m = _MONTHS.index(name) + 1 if name in _MONTHS else _number(month)
    if not 1 <= m <= 12:
        return str(y)
    d = _number(day)
    return f"{y}-{m:02}-{d:02}" if 1 <= d <= calendar.monthrange(y, m)[1] else f"{y}-{m:02}"


def iso_date(written: str | None) -> str | None:
    """The valid part of a date written year first; of any other, only the year."""
    found = re.match(r"(\d{4})-(\d\d?)(?!\d)(?:-(\d\d?))?", written or "")
    return date(*found.groups()) if found else date(written)


def earliest(dates: Iterable[str | None]) -> str | None:
    """A bare year or month does not count as earlier than a day within it."""
    return min(filter(None, dates), key=lambda day: day + "~", default=None)


def _number(written: str | None) -> int:
    return int(written) if written and written.isdecimal() and len(written) < 4 else 0
