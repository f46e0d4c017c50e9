"""Which line ends are the ends of paragraphs.

Some files give each paragraph or sentence a line; others are wrapped at a fixed width.
Lines that stop in the middle of a sentence, near that width, tell the two apart.
"""

import re
from itertools import pairwise

from .text_headings import could_be_heading, is_usual

_WIDEST_WRAP = 200
_SENTENCE_END = re.compile(r"""[.!?:。](?:["'”’)\]*_]|\s?\[\^?[\w,–-]+\]|<sup>\w+</sup>)*$""")
_SHORTENED = re.compile(r"\b(?:[Vv](?:er)?|vs|Fig|e\.g|i\.e)\.$")
_ITEM = re.compile(
    r"(?:[-*+•▪]|\d{1,3}[.)]|\[\d{1,3}\](?! [a-z]+ [a-z]))\s|<sup>\w+</sup>|\[\^[^\]\s]+\]"
)


def wrap_width(runs: list[list[str]], evidence: int = 1) -> int | None:
    """The width at which these runs of lines are wrapped, if `evidence` lines or more show it."""
    pairs = [pair for run in runs for pair in pairwise(run) if not is_usual(pair[0])]
    lengths = sorted(len(line) for run in runs if len(run) > 1 for line in run)
    if not pairs or (width := lengths[len(lengths) * 9 // 10]) > _WIDEST_WRAP:
        return None
    # Short lines (headings, the cells of a table) say nothing either way.
    telling = [pair for pair in pairs if len(pair[0]) > width / 2 or pair[1][0].islower()]
    broken = sum(_is_broken(line, after) for line, after in telling)
    return width if broken >= max(evidence, 0.4 * len(telling)) else None


def paragraph_starts(run: list[str], width: int | None) -> list[int]:
    """The lines that start a paragraph, in a run with no blank line. `width` is the file's."""
    width = width or wrap_width([run], evidence=3)
    if width is None:
        return list(range(len(run)))
    # A narrow column in a file of wide lines has a margin of its own.
    width = min(width, max(map(len, run)))
    starts = [0]
    for number, (line, after) in enumerate(pairwise(run), 1):
        if _parts(run[starts[-1]], number - starts[-1] == 1, line, after, width):
            starts.append(number)
    return starts


def _parts(opening: str, is_first: bool, line: str, after: str, width: int) -> bool:
    has_room = len(line) + len(after.split(None, 1)[0]) < 0.8 * width
    if is_first and is_usual(line):
        return True
    if is_usual(after) and not after.endswith("."):
        return has_room or _ends_sentence(line)
    if _ITEM.match(after):
        return has_room or _ends_sentence(line) or _ITEM.match(opening) is not None
    if after[0].islower():
        return False
    if _ends_sentence(line):
        return has_room or len(line) > _WIDEST_WRAP
    return is_first and has_room and could_be_heading(line)


def _is_broken(line: str, after: str) -> bool:
    """Whether a sentence goes on in the next line. One that ends in a URL often has no stop."""
    if _ends_sentence(line) or _ITEM.match(after) or len(after) > _WIDEST_WRAP:
        return False
    return not ("://" in line.split()[-1] and re.match(r"[A-Z][a-z]* ", after))


def _ends_sentence(line: str) -> bool:
    return _SENTENCE_END.search(line[-60:]) is not None and not _SHORTENED.search(line[-6:])
