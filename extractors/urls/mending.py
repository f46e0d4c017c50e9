"""Finds the addresses in prose, and decides which of the words after one belong to it."""

import re
from collections.abc import Iterator
from functools import partial

from ..addresses import DOI, PAGES, URL, cleaned, goes_on, read_address
from ..document import Link
from ..spans import Layer, Span
from .addresses import FORGES, host, resource
from .publishers import is_archived

_DOMAINS = "com|org|net|edu|gov|int|info|io|ai|co|eu|uk|de|fr|ch|nl|jp|cn|au|ca|ly|be"
_LABEL = r"(?:[a-z\d][a-z\d-]{0,40}\.)"
_SCHEMELESS = (
    rf"[A-Z]?{_LABEL}{{1,5}}(?:{_DOMAINS})/[\w~]"
    rf"|(?<!@\s){_LABEL}{{2,5}}(?:com|org|edu|gov)\b(?![@-])"
    rf"|(?<=\(){_LABEL}{{1,5}}(?:com|org|net|edu|gov|io)/?\)"
)
_OPENING = re.compile(
    rf"{URL.pattern}|(?:https?|s?ftps?)://(?=\w)|\bwww\d\.(?=\w)|\b(?:dx\.)?doi\.org/"
    rf"|(?P<doi>(?:\bdoi:\s?)?{DOI.pattern})|(?<![\w@./-])(?=(?-i:{_SCHEMELESS}))\w",
    re.IGNORECASE,
)
_CLUE = re.compile(rf"[:/]\s?/|[wW]{{3}}|\.(?:{_DOMAINS})\b|10\s?\.\s?\d{{4}}")
_REACH = 100
"""How far from its clue an address may start."""

_PROSE = re.compile(
    r"a|an|and|and/or|are|as|at|but|by|for|from|has|in|is|it|of|on|or|that|the|to|under|using|was"
    r"|we|were|where|with|which|e\.g|i\.e|etc|accessed|retrieved|last|cited|available|online"
    r"|respectively|instead|here|too|also|today|web-?site|site|(?:web|home)?page|server|database"
    r"|software|tool|portal|repository|platform|\d{1,3}|(?:19|20)\d\d[a-z]?|v?\d{1,2}(?:\.\d+)+"
    r"|\d\d?[/-]\d\d?[/-]\d{2,4}|\d{4}-\d\d-\d\d|e?-?mail:.*|.*@.*",
    re.IGNORECASE,
)
_UNFINISHED_HOST = re.compile(r"(?:\w+://)?(?:www\.)?(?:[\w-]+\.?)?|.*\b(?:ac|co|dx|nlm|nih)\.")
_UNFINISHED_DOI = re.compile(r"\b10\.(?:\d+/)?$|doi\.org/$")
_ENDS_A_NAME = re.compile(rf"(?:{_DOMAINS}|{PAGES})(?:$|[/?#.])")
_CODED = re.compile(r"[\w)][/_=?#&%]\w|\w/$|[a-z\d]\.[a-z\d]{2}|\d{4}")
_ENDS_A_NOTE = re.compile(r" ?\.(?!\w)| {0,3}(?:\r?\n(?:\r?\n|<sup>|\[|\d{1,3} )|\r?\n?\Z)")
# Text from a PDF can have a space for the underscore in the name of a repository or a wiki page.
_NAMED_PAGE = re.compile(r"(?:github\.com/[\w-]+|/wiki)/[^/]*\w$")
_LAST_WORD = re.compile(r" [^\W_]+(?:\r?\n\r?\n|\r?\n?\Z)")


def written_addresses(text: str, entries: Layer[Span]) -> Iterator[Link]:
    """Each address in `text`, mended. None is joined across the end of one of the `entries`.

    A bare DOI counts only if it is an archive's: any other is a field of its reference.
    """
    done = 0
    # The full pattern is slow, so it is tried only near a clue that is quick to find.
    while clue := _CLUE.search(text, done):
        near = clue.end() + _REACH
        opening = _OPENING.search(text, max(done, clue.start() - _REACH), near + _REACH)
        if not opening or opening.start() > near:
            done = near
            continue
        entry = entries.at(opening.start())
        found = read_address(opening, partial(_continues, entry.end if entry else len(text)))
        done = max(found.end, opening.end())
        address = resource(found.url)
        if is_archived(address) if opening["doi"] else "." in host(address).removeprefix("www."):
            yield found


def _continues(limit: int, address: str, chunk: re.Match[str]) -> bool:
    """Prose has more ways to look like the rest of an address than a reference has."""
    if chunk.start() >= limit:
        return False
    word, last = cleaned(chunk[2]), address[-1]
    if not word or URL.match(word) or last in ",;" or cleaned(address + "x") != address + "x":
        # A DOI such as 10.1000/S0000-0000(20)30000-1 may be cut at its bracket.
        return bool(re.search(r"\d{3}[\dX]\(?$", address) and re.match(r"\(?\d\d\)\d", chunk[2]))
    if _UNFINISHED_HOST.fullmatch(address) and re.match(r"\.?[a-z\d]", word):
        return not _PROSE.fullmatch(word)
    if last in "-_=~∼˜&%" or _UNFINISHED_DOI.search(address):
        return word[0].isalnum() and word not in ("and", "or")
    if not word[0].isalnum():
        starts_a_part = re.match(r"/?[~∼˜]\w|[/_-]\w|\.[a-z\d]|[?&]\w+=|\(\d\d\)\d", word)
        return bool(starts_a_part)
    if _PROSE.fullmatch(word):
        return False
    coded, is_doi = bool(_CODED.search(word)), bool(DOI.search(address))
    if last == ".":
        may_go_on = is_doi or word[0].islower() or (word[0].isdigit() and not word.isdigit())
        return bool(_ENDS_A_NAME.match(word)) or (coded and may_go_on and goes_on(address, word))
    if last in "?#":
        return coded or (last == "#" and word.islower())
    if last == "/":
        return _is_next_step(address, chunk, word, coded)
    if is_doi:
        return coded and word[0].isdigit() and goes_on(address, word)
    return bool(_NAMED_PAGE.search(address) and _LAST_WORD.match(chunk.string, chunk.start()))


def _is_next_step(address: str, chunk: re.Match[str], word: str, coded: bool) -> bool:
    """Whether the word after a slash is more of the path."""
    is_field = re.match(r"(?i)doi|arxiv|pmc?id|is[sb]n", word) and not goes_on(address, word)
    if is_field or re.match(_SCHEMELESS, word):
        return False
    so_far = resource(address)
    if coded or (host(so_far) in FORGES and so_far.count("/") < 2):
        return True
    closes = chunk[2][len(word) : len(word) + 1] in (".", ")", "]") and len(word) > 2
    is_last = closes or bool(_ENDS_A_NOTE.match(chunk.string, chunk.end()))
    # A capital after a line end more likely starts a heading or an entry.
    return is_last and not ("\n" in chunk[1] and word.istitle())
