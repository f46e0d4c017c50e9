"""What a line end has cut in two: a word, a compound, a range of pages, an address."""

import re
from collections.abc import Iterable
from enum import Enum
from itertools import pairwise

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_LAST_LETTERS = re.compile(r"[^\W\d_]+(?=-$)")
_LETTERS = re.compile(r"[^\W\d_]+")
_ADDRESS = re.compile(
    r"(?:https?|ftp):|\bwww\.|\bdoi\.org|\b10\.\d{4,9}/|\bdoi:|\w\.(?:org|com|edu|gov|net|io)/",
    re.I,
)
# No address ends like this, so whatever follows belongs to it.
_UNFINISHED = re.compile(
    r"(?:(?:https?|ftp):/{0,2}|\bwww\.|\bdx\.|\bdoi\.|doi\.org/|(?:doi:|org/)10\.(?:\d+/?)?"
    r"|\b10\.\d{4,9}/|://[\w-]+\.|[-_=?&#~%])$",
    re.IGNORECASE,
)
_ADDRESS_LIKE = re.compile(r"[\w)][/_=#?&]\w|\w/\W*$|\w\.[a-z\d]{2}|\w-\d|^[/_]")
_DOMAIN_END = re.compile(r"(?:org|com|edu|gov|net|html?|php|pdf|aspx?|git|uk|de|io)\b\W*$")
_BOUND_PREFIXES = frozenset({"non", "self", "well", "cross", "half", "quasi", "all", "ill"})
_VOWEL_PREFIXES = frozenset({"re", "de", "pre", "anti", "semi", "multi"})  # as in re-enter
# Words that also end or begin a great many longer ones.
_AFFIX = re.compile(
    "abl[ey]|age|ally|ant|ate|ease|form|full|her|ing|ions?|less|ness|our|ship|some|sure|tend?"
    "|them?|use|ward|wise|with|for|per|pre|pro|con|sub|inter|over|under|out|there|where"
)
_SUSPENDING = frozenset({"and", "or", "to", "und", "и"})


class Joint(Enum):
    APART = "the line end is a space"
    WHOLE = "the parts are one, as they stand"
    UNHYPHENATED = "the parts are one, without the hyphen"


class Wraps:
    """Decides by how the same paper spells its words where no line end cuts them."""

    def __init__(self, lines: Iterable[str]) -> None:
        uncut, cuts = [], []
        head = None
        for line in lines:
            line = line.lower()
            if head and (tail := _LETTERS.match(line)):
                cuts.append(head + tail[0])
                line = line[tail.end() :]
            last = _LAST_LETTERS.search(line[-40:]) if line.endswith("-") else None
            head = last[0] if last else None
            uncut.append(line[: -len(head) - 1] if head else line)
        spelt = set(_WORD.findall(" ".join(uncut)))
        compounds = [word.split("-") for word in spelt if "-" in word]
        self._words = spelt.union(*compounds)
        self._pairs = {pair for parts in compounds for pair in pairwise(parts)}
        self._later_parts = {part for parts in compounds for part in parts[1:]}
        self._stems = {word[:length] for word in self._words for length in range(6, len(word))}
        # Word processors mostly break no words, and then each hyphen was typed.
        self._breaks_words = len(cuts) < 3 or 4 * sum(self._is_word(cut) for cut in cuts) > len(
            cuts
        )

    def joint(self, end: str, start: str, url: str | None = None) -> Joint:
        """How the last word of a line goes with the first of the next.

        `url` is where that last word links to, if anywhere.
        """
        if _ADDRESS.search(end):
            return _address_joint(end, start, url)
        if len(end) < 2 or end[-1] not in "-–—/":
            whole = end.endswith("10.") and re.match(r"\d{4,9}/", start)
            return Joint.WHOLE if whole else Joint.APART
        if end[-1] == "-" and start in _SUSPENDING and not self._is_word(end[:-1].lower() + start):
            return Joint.APART
        head, tail = _LAST_LETTERS.search(end[-40:]), _LETTERS.match(start)
        if head and tail and self._breaks(head[0], tail[0]):
            return Joint.UNHYPHENATED
        return Joint.WHOLE

    def _is_word(self, word: str) -> bool:
        return word in self._words or word in self._stems

    def _breaks(self, head: str, tail: str) -> bool:
        one, two = head.lower(), tail.lower()
        if (one, two) in self._pairs:
            return False
        if one + two in self._words:
            return True
        if not self._breaks_words or len(head) < 2 or len(tail) < 2 or one in _BOUND_PREFIXES:
            return False
        if one in _VOWEL_PREFIXES and one[-1] == two[0]:
            return False
        if not tail.islower() or not head[1:].islower():
            return head.isupper() and tail.isupper() and len(head + tail) > 8
        if self._is_word(one + two) or self._is_word((one + two).removesuffix("s")):
            return True
        if _AFFIX.fullmatch(one) or _AFFIX.fullmatch(two) or min(len(one), len(two)) < 3:
            return True
        return not (two in self._words and (one in self._words or two in self._later_parts))


def _address_joint(end: str, start: str, url: str | None) -> Joint:
    rest = start.rstrip(".,;:)]>")
    if url and rest:
        tail = end[-8:]
        if tail + rest in url:
            return Joint.WHOLE
        if end.endswith("-") and tail[:-1] + rest in url:
            return Joint.UNHYPHENATED
        if url.rstrip("/").endswith(tail.rstrip("/.")) and not _UNFINISHED.search(end):
            return Joint.APART
    if re.match(r"[(\[<]|https?:|doi:|PMC?ID", start, re.IGNORECASE) and end[-1].isalnum():
        return Joint.APART
    if _UNFINISHED.search(end):
        return Joint.WHOLE
    if end[-1] in ",;" or _ADDRESS.match(start) or not rest:
        return Joint.APART
    if end.endswith((")", ").", "]", "].")) and not re.search(r"\d\(\d+\)$", end):
        return Joint.APART
    if _ADDRESS_LIKE.search(start) and not re.match(r"[(\[]|e\.g|i\.e|and/or", start):
        return Joint.WHOLE
    closes = end.count("(") > end.count(")") and start.rstrip(".,;").endswith(")")
    coded = bool(re.search(r"\d", rest)) and not re.fullmatch(r"\[?\d{1,3}|\(?(?:19|20)\d\d", rest)
    if end[-1] in "/." and (closes or _DOMAIN_END.match(start) or (coded and rest[0].isalnum())):
        return Joint.WHOLE
    # A lone word in lower case that ends the sentence is the last part of the path.
    last_part = end[-1] == "/" and start[0].islower() and start[-1] in ".,)"
    return Joint.WHOLE if last_part else Joint.APART
