"""Reads a URL or a DOI that a text has wrapped, split by spaces or run into other words."""

import re
from collections.abc import Callable
from itertools import islice

from .document import Link

DOI = re.compile(r"(?<![\d.])10\s?\.\s?\d{4,9}\s?/\s?(?=\S)")
URL = re.compile(r"\b(?:https?|ftp)\s?:\s?/\s?/\s?(?=\w)|\bwww\.\s?(?=\w)", re.IGNORECASE)
PAGES = "s?html?|php|aspx?|jsp|cgi|pdf|zip|gz|txt|csv|git|md|py|pl"

_LONGEST = 2000
_CHUNK = re.compile(rf"([^\S\r\n]{{0,3}}(?:\r?\n[^\S\r\n]{{0,12}})?)(\S{{1,{_LONGEST}}})")
_INK = re.compile(r"\S")
_UNSEEN = dict.fromkeys(map(ord, "\\\u00ad\u200b\u2060\ufeff"))
"""Markdown's escapes, and the places where a typesetter allows a break."""

_FOREIGN = re.compile(
    r"""["“”«»`^†‡•—…\u3000-\u303f\uff01-\uff1f]|\|(?!\w)|\*\*|\\(?![_~&#%])"""
    r"|\[\^|\[\d{1,3}\]|</?[a-z]+[ >/]"
    r"|[,;](?=https?:|ftp:|www\.)|;(?=[A-Za-z]+\W*$)|(?<=\w)\((?=https?:|www\.|accessed)"
    # A full stop with no space after it.
    rf"|(?<=/)\.(?=[A-Za-z]+,?$)|(?:(?<=\.html)|(?<=\.htm)|(?<=\.php))\.(?!(?:{PAGES}|en)\b)"
    r"|\.(?=(?:(?i:the|this|these|thus|we|for|accessed)|In|It|All)\W*$)"
)
_AFTER_HOST = re.compile(r"(?:\w+:/+)?[\w.-]+\.[a-z]{2,}(?=[,;(\[]|\.[A-Z][a-z]+$|[A-Z]{2,}$)")
_BRACKET = re.compile(r"[()\[\]{}<>]")
_OPENERS = dict(zip(")]}>", "([{<", strict=True))
_TRAILING = ".,;:!?'’‘*\\"
_ASIDE = re.compile(r"(?i)[\[(]|(?:https?|doi|arxiv|url|pmid|pmcid|issn|isbn)\b|(?:19|20)\d\d\.?$")


def read_address(opening: re.Match[str], continues: Callable[[str, re.Match[str]], bool]) -> Link:
    """The address that starts with `opening`, mended, and where it stands in that match's text.

    At each gap, `continues` gets the address so far and a match of the gap and the next word.
    """
    text, start = opening.string, opening.start()
    address, position = "", start
    while len(address) < _LONGEST and (chunk := _CHUNK.match(text, position)):
        is_opening = chunk.start(2) <= opening.end()
        is_next_doi = DOI.match(chunk[2]) and DOI.search(address)
        if not is_opening and (is_next_doi or not (chunk[1] and continues(address, chunk))):
            break
        address, position = address + chunk[2], chunk.end()
    address = cleaned(address)
    *_, last = islice(_INK.finditer(text, start), max(len(address), 1))
    return Link(start, last.end(), address.translate(_UNSEEN))


def goes_on(address: str, chunk: str) -> bool:
    """Whether `chunk`, which follows a space or a line end, looks like more of the address."""
    if _ASIDE.match(chunk) or address[-1] in ",;" or chunk in "-–—":
        return False
    if address[-1] in "-_=" or chunk[0] in "/_-" or re.match(r"\.\w|[a-z]+\.\d{6}", chunk):
        return True
    return not chunk.rstrip(".:,").isalpha() and (address[-1] in "/.)" or chunk[0].isdigit())


def cleaned(address: str) -> str:
    """The address without the punctuation and the words that follow it with no space between.

    >>> cleaned("https://example.org/Tool_(2)).")
    'https://example.org/Tool_(2)'
    """
    address = _balanced(address)
    if foreign := _FOREIGN.search(address):
        address = _balanced(address[: foreign.start()])
    name = _AFTER_HOST.match(address)
    return (name[0] if name else address).rstrip(_TRAILING)


def _balanced(address: str) -> str:
    """Up to the first bracket that has no partner."""
    opened: list[re.Match[str]] = []
    for bracket in _BRACKET.finditer(address):
        if bracket[0] not in _OPENERS:
            opened.append(bracket)
        elif opened and opened[-1][0] == _OPENERS[bracket[0]]:
            opened.pop()
        else:
            return address[: (opened[0] if opened else bracket).start()]
    return address[: opened[0].start()] if opened else address
