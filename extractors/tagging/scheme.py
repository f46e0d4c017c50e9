"""What a tagger labels, and the rules that turn its tags into consistent spans."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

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
