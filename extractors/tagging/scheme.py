"""What a tagger labels, and the rules that turn its tags into consistent spans."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

OUTSIDE = 0


class Scheme(Struct, frozen=True):
    """The kinds of span, then the classes of each higher head, from the lowest head up.

    Tag 0 is outside any span; `2k + 1` begins a span of kind `k` and `2k + 2` is inside one.
    """

    kinds: tuple[str, ...]
    heads: tuple[tuple[str, ...], ...] = ()

    @property
    def tags(self) -> int:
        return 2 * len(self.kinds) + 1

    def begin(self, kind: str) -> int:
        return 2 * self.kinds.index(kind) + 1

    def spans(self, tags: Sequence[int]) -> Iterator[tuple[int, int, str]]:
        """Each span's first word, the word after its last, and its kind.

        An inside tag that continues no span of its kind begins one (Schindler et al. 2022).

        >>> list(Scheme(("Name", "Version")).spans([0, 1, 2, 4, 0]))
        [(1, 3, 'Name'), (3, 4, 'Version')]
        """
        first = inside = OUTSIDE
        for position, tag in enumerate([*tags, OUTSIDE]):
            if tag != inside or tag == OUTSIDE:
                if inside != OUTSIDE:
                    yield first, position, self.kinds[inside // 2 - 1]
                first, inside = position, tag + tag % 2

    def best_tags(self, weights: NDArray[np.float32]) -> list[int]:
        """The tags with the highest sum of `weights` in which each inside tag continues a span."""
        begins = np.arange(1, self.tags, 2)
        totals = np.full(self.tags, -np.inf)
        totals[OUTSIDE] = 0
        trail = np.empty(weights.shape, dtype=np.intp)
        for position, row in enumerate(weights):
            trail[position] = totals.argmax()
            trail[position, begins + 1] = begins + (totals[begins + 1] > totals[begins])
            totals = totals[trail[position]] + row
        tags = [int(totals.argmax())]
        for before in trail[:0:-1]:
            tags.append(int(before[tags[-1]]))
        return tags[::-1]
