"""Finds the labels of a list that count up in one style."""

import numpy as np

from .pieces import Pieces, opening_number
from .tokens import Floats, Indices

_FEWEST = 3
_CONVINCING = 0.75
"""The mean chance of a count's members to begin an entry. Line numbers count too, but lack it."""


def counts(clauses: Pieces, chances: Floats) -> list[Indices]:
    """Each run of clauses whose labels count up by one, given their chances to begin an entry."""
    best: dict[tuple[str, int], tuple[float, int]] = {}
    totals: dict[int, float] = {}
    previous: dict[int, int] = {}
    for clause, first in enumerate(clauses.bounds[:-1].tolist()):
        if number := opening_number(clauses.tokens.words[first : first + 3]):
            total, previous[clause] = best.get((number[0], number[1] - 1), (0.0, -1))
            totals[clause] = total + float(chances[clause])
            # A likely label always takes over, since the count may have started afresh.
            if chances[clause] > 0.5 or totals[clause] > best.get(number, (-1.0, -1))[0]:
                best[number] = totals[clause], clause
    found = []
    for clause in sorted(totals, key=lambda last: -totals[last]):
        run = []
        while clause in previous:
            run.append(clause)
            clause = previous.pop(clause)
        # A doubtful number is a label between two sure ones, but at an end it may be a page's.
        sure = [member for member in run if chances[member] > 0.5]
        if len(sure) >= _FEWEST and chances[run].mean() > _CONVINCING:
            found.append(
                np.array([member for member in run[::-1] if sure[-1] <= member <= sure[0]])
            )
    return found
