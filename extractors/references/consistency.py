"""Holds the entries of a list to the habits of that list, which the network sees only in part."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import dropwhile, pairwise

import numpy as np

from .counting import counts
from .labels import split_label
from .pieces import Pieces
from .tokens import Flags, Floats, Gap, outline
from .works import DATE

# What each kind of evidence adds to the log odds, as found by cross-validation.
_IN_ORDER, _OUT_OF_ORDER = 2.7, -1.4
_BOTH_DATED, _UNDATED = 1.3, -2.8
_HABITS = 0.8
_FEWEST = 6
_SORTED = 0.8
"""A list with this share of its entries in alphabetical order is meant to be sorted."""
_LONGEST_LABEL = 30
_CLOSE = re.compile(r"(?:\d\)?|\])[.;]? ")


def beginnings(clauses: Pieces, chances: Floats) -> Flags:
    """Whether each clause begins an entry, given the network's chance that it does."""
    text, offsets = clauses.tokens.written()
    starts = [*offsets[clauses.bounds[:-1]].tolist(), len(text)]
    dates = np.searchsorted([found.start() for found in DATE.finditer(text)], starts)
    labelled, counted = np.zeros((2, len(chances)), bool)
    for run in counts(clauses, chances):
        labelled[run] = counted[run[0] : run[-1]] = True
    likely = labelled | (chances > 0.5)
    odds = np.log((chances + 1e-6) / (1 - chances + 1e-6)) + _style(clauses, likely, labelled)
    ahead = [*np.flatnonzero(likely).tolist(), len(chances)]
    # Between two labels, a work stands alone only on a new line and after a finished one.
    closes = {found.end() for found in _CLOSE.finditer(text)}
    may_follow = _on_new_line(clauses) & [start in closes for start in starts[:-1]]
    begins, last = labelled.copy(), 0
    begins[0] = likely[0]
    for clause in range(1, len(chances)):
        dated = dates[last] < dates[clause] < dates[ahead[bisect_right(ahead, clause)]]
        allowed = not counted[clause] or (dated and may_follow[clause])
        if allowed and odds[clause] + (_BOTH_DATED if dated else _UNDATED) > 0:
            so_far = text[starts[last] : min(starts[clause], starts[last] + _LONGEST_LABEL)]
            begins[clause] |= bool(split_label(so_far)[1])  # a label alone is no entry
        last = clause if begins[clause] else last
    return begins


def _style(clauses: Pieces, likely: Flags, labelled: Flags) -> Floats:
    """The log odds that each clause gains by being like the likely beginnings."""
    if likely.sum() < _FEWEST:
        return np.zeros(len(likely), np.float32)
    firsts, words = clauses.bounds[:-1].tolist(), clauses.tokens.words
    openings = [
        _opening(words[first : first + 6], has_label)
        for first, has_label in zip(firsts, labelled.tolist(), strict=True)
    ]
    habits = _likeness(openings, likely) + _likeness(_on_new_line(clauses).tolist(), likely)
    return _HABITS * habits + _order([words[first].lower() for first in firsts], likely)


def _on_new_line(clauses: Pieces) -> Flags:
    return clauses.tokens.gaps[clauses.bounds[:-1]] >= Gap.LINE


def _opening(words: list[str], has_label: bool) -> tuple[str, ...]:
    """The forms of the first three tokens after any label."""
    rest = dropwhile(lambda word: has_label and not word.isalpha(), words)
    return tuple(map(outline, rest))[:3]


def _likeness(traits: Sequence[Hashable], likely: Flags) -> Floats:
    """How much each clause's trait raises the log odds, going by the other clauses."""
    seen = Counter(zip(traits, likely.tolist(), strict=True))
    share = (likely.sum() + 1) / (len(likely) + 2)
    begun = np.array([seen[trait, True] for trait in traits]) - likely + share
    others = np.array([seen[trait, False] for trait in traits]) - ~likely + 1 - share
    return np.asarray(np.log(begun / others * (1 - share) / share), np.float32)


def _order(names: list[str], likely: Flags) -> Floats:
    """In a sorted list, whether each name falls between those of the entries around it."""
    entries = np.flatnonzero(likely).tolist()
    listed = [names[entry] for entry in entries]
    gains = np.zeros(len(names), np.float32)
    if np.mean([a <= b and a.isalpha() for a, b in pairwise(listed)]) > _SORTED:
        listed = ["", *listed, "\U0010ffff"]
        for clause, name in enumerate(names):
            before, after = bisect_left(entries, clause), bisect_right(entries, clause) + 1
            gains[clause] = _IN_ORDER if listed[before] <= name <= listed[after] else _OUT_OF_ORDER
    return gains
