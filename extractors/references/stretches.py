"""Tags for where a stretch of tokens opens and closes, and the best stretch that they give."""

import numpy as np

from .tokens import Floats, Indices

_ROLES = 4
_INSIDE, _FIRST, _LAST, _ONLY = range(_ROLES)


def tag_count(kinds: int) -> int:
    return 1 + _ROLES * kinds


def encode(kinds: Indices, segments: Indices) -> Indices:
    """Each token's tag, from its kind (0 is none) and the number of the segment that holds it."""
    first, last = np.diff(segments, prepend=-1) != 0, np.diff(segments, append=-1) != 0
    return np.where(kinds > 0, 1 + _ROLES * (kinds - 1) + _FIRST * first + _LAST * last, 0)


def best_stretches(chances: Floats) -> list[tuple[int, int] | None]:
    """For each kind, the first and the stop of the likeliest stretch, if that beats having none."""
    roles = chances[:, 1:].reshape(len(chances), -1, _ROLES).astype(np.float64)
    odds = np.log((roles + 1e-6) / (1 - roles.sum(2, keepdims=True)).clip(min=1e-6))
    totals = odds[..., _INSIDE].cumsum(0)
    openings = odds[..., _FIRST] - totals
    longer = odds[..., _LAST].copy()
    longer[0] = -np.inf
    longer[1:] += (np.maximum.accumulate(openings) + totals)[:-1]
    scores = np.maximum(longer, odds[..., _ONLY])
    found: list[tuple[int, int] | None] = []
    for kind, last in enumerate(scores.argmax(0).tolist()):
        alone = scores[last, kind] > longer[last, kind]
        first = last if alone else int(openings[:last, kind].argmax())
        found.append((first, last + 1) if scores[last, kind] > 0 else None)
    return found
