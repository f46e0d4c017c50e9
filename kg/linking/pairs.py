"""Which pairs of names are worth judging, and the features to judge them by.

Blocking stands in for the paper's comparison of all pairs: each name looks up a few keys derived
from it, so the work grows with the number of names and not with its square.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from heapq import nsmallest

from rapidfuzz.distance import OSA, Postfix, Prefix
from rapidfuzz.fuzz import ratio

from ...extractors.software.acronyms import MINOR_WORDS, abbreviates, initials
from .names import Name, Names, pair

GENERIC_WORDS = ("software", "package", "program", "suite", "server", "tool", "toolbox", "library")
# One bare digit is as often part of the name as a version: Primer 3 is not PRIMER.
_TRAILER = re.compile(
    rf"(?: (?:{'|'.join(GENERIC_WORDS)}|programme|web|webserver|version \d+|v\d+|\d\d+|\d+ \d+)"
    r"(?: \d+)*)+$|(?<=[a-z]{3})v?\d+(?: \d+)+$"
)
_PER_BLOCK = 4
"""A name is paired with this many of the commonest names that share a block with it."""


def precedence(name: Name) -> tuple[int, int, str]:
    """Sorts commoner names first."""
    return -name.articles, len(name.key), name.key


def candidates(names: Names, makers: frozenset[str]) -> list[tuple[Name, Name]]:
    """Pairs of a name and a commoner one."""
    blocks = defaultdict(list)
    for name in names:
        for key in _filed_under(name, makers):
            blocks[key].append(name)
    for key, block in blocks.items():
        if len(block) > _PER_BLOCK:
            blocks[key] = nsmallest(_PER_BLOCK, block, key=precedence)
    pairs = {*names.equated, *names.specified}
    for name in names:
        for key in _looked_up(name, makers):
            pairs.update(pair(name.key, other.key) for other in blocks.get(key, ()))
    both = ((names.by_key[one], names.by_key[other]) for one, other in pairs if one != other)
    return [(a, b) if precedence(a) > precedence(b) else (b, a) for a, b in both]


def features(name: Name, other: Name, names: Names, makers: frozenset[str]) -> list[float]:
    short, long = sorted((name, other), key=lambda each: (len(each.key), each.key))
    start = Prefix.similarity(short.key, long.key)
    end = Postfix.similarity(short.key, long.key)
    lead = long.key.removesuffix(short.key)
    short_core, long_core = _core(short, makers), _core(long, makers)
    both, spelled_out = pair(name.key, other.key), " ".join(long.words)
    return [
        len(short.key),
        len(short.words),
        len(long.words),
        ratio(short.key, long.key),
        OSA.distance(short_core, long_core),
        start / len(short.key),
        end / len(short.key),
        short_core == long_core,
        lead in short.makers,
        lead in makers,
        initials(spelled_out) == short.key,
        len(long.words) > 1 and abbreviates(short.key, spelled_out),
        min(names.equated.get(both, 0), 2),
        both in names.specified,
        not set(name.makers).isdisjoint(other.makers),
        not set(name.addresses).isdisjoint(other.addresses),
        len(set(short.words) & set(long.words)) / len(short.words),
        re.findall(r"\d+", short_core) == re.findall(r"\d+", long_core),
    ]


def _core(name: Name, makers: frozenset[str]) -> str:
    """The name without its maker, version, acronym, filler words and, if it is long, plurals."""
    words = list(name.words[:12])
    if len(words) > 3 and initials(" ".join(words[:-1])) == words[-1]:
        words.pop()
    words = _TRAILER.sub("", " ".join(words)).split()
    words = [word for word in words if word not in MINOR_WORDS or len(words) < 3] or words
    words += name.words[12:]
    if len(words) > 1 and words[0] in makers and len(words[1]) > 2:
        words = words[1:]
    return "".join(word.removesuffix("s") if len(words) > 2 else word for word in words)


def _filed_under(name: Name, makers: frozenset[str]) -> Iterator[str]:
    yield from {name.key, _core(name, makers)}
    yield from ("@" + address for address in name.addresses)
    # Only a name that several articles use can be what another misspells.
    if name.articles > 2 or (len(name.words) > 2 and not name.articles):
        yield from _with_a_letter_less(name.key)


def _looked_up(name: Name, makers: frozenset[str]) -> Iterator[str]:
    words = name.words
    yield from {name.key, _core(name, makers)}
    yield from ("@" + address for address in name.addresses)
    yield from _with_a_letter_less(name.key)
    if len(words) > 1:
        yield from {"".join(words[1:]), "".join(words[2:]), "".join(words[:-1])}
    # In a large corpus nearly any three letters are some name, so those need the text's word.
    if len(words) > 3 and len(acronym := initials(" ".join(words))) > 3:
        yield acronym


def _with_a_letter_less(key: str) -> set[str]:
    """Two keys within one edit of each other have one of these in common."""
    if not 5 <= len(key) <= 60:
        return set()
    return {"~" + key[:cut] + key[cut + 1 :] for cut in range(len(key) + 1)}
