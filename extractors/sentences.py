"""Sentence boundaries within a paragraph."""

import re

from sentencex import get_sentence_boundaries

from .spans import Span, trimmed

# The splitter's time grows faster than its input, so a huge paragraph is fed in parts.
_PART = re.compile(r".{1,20000}(?:(?<=[.!?])\s|\Z)|.{1,20000}(?:\s|\Z)|.{1,20000}", re.DOTALL)
# It panics at white space of several bytes, such as a no-break space, beside an initial.
_OTHER_SPACE = re.compile(r"[^\S ]")
# A cut after one of these would part a software's name from its version or its maker.
_NO_END = re.compile(r"\b(?:[Vv](?:er|ers)?|[Rr]e[lv]|[Rr]efs?|No|St|al|vs|e\.g|i\.e|cf)\.\Z")
_COMPANY = re.compile(r"\b(?:Inc|Corp|Ltd|Co)\.\Z")


def split_sentences(text: str, paragraph: Span) -> list[Span]:
    """The sentences of one paragraph of `text`; a line end within it counts as a space."""
    sentences: list[Span] = []
    for part in _PART.finditer(text, paragraph.start, paragraph.end):
        for found in get_sentence_boundaries("en", _OTHER_SPACE.sub(" ", part[0])):
            start, end = part.start() + found["start_index"], part.start() + found["end_index"]
            sentence = trimmed(text, start, end)
            if sentence.start == sentence.end:
                continue
            if sentences and _continues(text, sentences[-1], sentence):
                sentences[-1].end = sentence.end
            else:
                sentences.append(sentence)
    return sentences


def _continues(text: str, before: Span, after: Span) -> bool:
    if after.end - before.start > 2000:
        return False
    tail, first = text[max(before.start, before.end - 8) : before.end], text[after.start]
    if before.end == after.start or first in ",;()]" or _NO_END.search(tail):
        return True
    if first == "•":  # an item of a list that runs on, as in "Project name: X • Home page: Y"
        return not tail.endswith(".")
    return bool(_COMPANY.search(tail)) and not first.isupper()
