"""Whole numbers, as a spreadsheet or a data frame writes them back."""

import re

_WHOLE = re.compile(r"'?(\d{1,18}|[1-9]\d{0,2}(?:[,.'’\s]\d{3}){1,5})(?:[.,]00?)?")


def whole_number(cell: str) -> int | None:
    """None for anything else, such as 1.06E+07, which has lost digits.

    >>> [whole_number(cell) for cell in ("1,204", "1204.0", "1.2E+03")]
    [1204, 1204, None]
    """
    if cell.isdecimal() and len(cell) <= 18:
        return int(cell)
    found = _WHOLE.fullmatch(cell.strip())
    return int(re.sub(r"\D", "", found[1])) if found else None


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in ("", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none")
