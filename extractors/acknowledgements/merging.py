"""Joins likely lines into passages."""

from collections.abc import Iterator, Sequence

from ..spans import Span

_SURE = 0.5
_LIKELY = 0.25
_GAP = 3


def merged(lines: Sequence[Span], chances: Sequence[float]) -> Iterator[Span]:
    """The likely lines that are at most three apart (Councill et al. 2005), if one is sure.

    The paper also takes the lines between them. Those are often a page's foot and head.
    """
    runs: list[list[int]] = []
    for number, chance in enumerate(chances):
        if chance > _LIKELY:
            if not runs or number - runs[-1][-1] > _GAP + 1:
                runs.append([])
            runs[-1].append(number)
    for run in runs:
        if max(chances[number] for number in run) > _SURE:
            yield from (lines[number] for number in run)
