"""Whether raised characters point to a reference or a footnote, or are an exponent or a charge."""

import re

_NUMBERS = re.compile(r"[1-9]\d{0,2}(?:[,–−-][1-9]\d{0,2})*,?")
_BASE_TEN = re.compile(r"(?:(?<![\w.])|(?<=\d[x×]))10$")
_SQUARED = re.compile(
    r"(?:(?<![^\W\d])(?:[kcmnµμd]?m|ft|in|s|sec|Å|[A-Za-zα-ωΑ-Ω]|[Cc]hi|sin|cos)|(?<![\w.])\d{1,2})$"
)
_RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
_EXPONENT = re.compile(r"[-−–+]?\d+(?:,\d+)*[-−–+]?")


def is_marker(before: str, raised: str, after: str) -> bool:
    """`before` and `after` are the text on the line to either side, with any space between.

    >>> is_marker("analysed in SPSS", "3,5–7", " and")
    True
    >>> is_marker("about 5 mm", "2", " of")
    False
    """
    if not _NUMBERS.fullmatch(raised) or not before.strip():
        return False
    if before[-1] in " ([/-" and after[:1].isalpha():  # an isotope, or an affiliation's number
        return False
    if not raised.isdecimal():
        return True
    tail = before[-12:]
    return not _BASE_TEN.search(tail) and not (raised in "23" and _SQUARED.search(tail))


def as_exponent(raised: str) -> str:
    """Numbers stay raised, so that 10⁵ does not become 105; other text is written on the line."""
    return raised.translate(_RAISED) if _EXPONENT.fullmatch(raised) else raised
