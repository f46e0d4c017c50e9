"""A linear model over the character n-grams of a URL and the words around it."""

import re
import zlib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from .addresses import FORGES, host, resource
from .contexts import HERE, Context
from .wording import elements, plain

_WORD = re.compile(rf"[^\W\d_]+|{HERE}")
_HYPHEN = re.compile(r"(?<=[a-z])-\s?(?=[a-z])")
_STEM = 6


class Vocabulary(NamedTuple):
    hashes: NDArray[np.uint32]
    """In order."""
    rarity: NDArray[np.float32]

    def weigh(
        self, groups: list[NDArray[np.uint32]]
    ) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """The known features and their TF-IDF. Each group has length 1, so none drowns the rest."""
        columns, values = [], []
        for group in groups:
            at = np.searchsorted(self.hashes, group).clip(max=len(self.hashes) - 1)
            at = at[self.hashes[at] == group]
            columns.append(at)
            values.append(self.rarity[at] / max(np.linalg.norm(self.rarity[at]), 1e-9))
        return np.concatenate(columns), np.concatenate(values)


class NgramModel(NamedTuple):
    vocabulary: Vocabulary
    weights: NDArray[np.float16]
    """By feature, head and class."""
    bias: NDArray[np.float32]

    def logits(self, context: Context) -> NDArray[np.float32]:
        columns, values = self.vocabulary.weigh(hashed(context))
        summed: NDArray[np.float32] = np.tensordot(values, self.weights[columns], 1) + self.bias
        return summed

    def save(self, path: Path) -> None:
        hashes, rarity = self.vocabulary
        np.savez_compressed(
            path, hashes=hashes, rarity=rarity, weights=self.weights, bias=self.bias
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            return cls(
                Vocabulary(saved["hashes"], saved["rarity"]), saved["weights"], saved["bias"]
            )


def hashed(context: Context) -> list[NDArray[np.uint32]]:
    """Each group of features as distinct numbers."""
    return [
        np.unique(np.array([zlib.crc32(name.encode(), seed) for name in group], dtype=np.uint32))
        for seed, group in enumerate(_features(context))
    ]


def stems(words: str) -> list[str]:
    return [word[:_STEM] for word in _WORD.findall(_HYPHEN.sub("", plain(words).lower()))]


def _features(context: Context) -> Iterator[list[str]]:
    address = resource(context.url).lower()[:200]
    sentence, note = stems(context.sentence), stems(context.note)
    spelt = "^" + re.sub(r"\d", "0", address) + "$"
    yield [spelt[at : at + n] for n in (3, 4, 5) for at in range(len(spelt) - n + 1)]
    steps = address.split("/")
    yield [*elements(address), *("/".join(steps[:n]) + "/" for n in (1, 2, 3))]
    yield [
        context.place,
        f"{min(len(steps), 5)} steps",
        f"{context.place} of {min(len(note) // 3, 4)}",
        f"{context.place} on a forge: {host(address) in FORGES}",
        "ends " + re.split(r"[./]", address)[-1],
    ]
    at = sentence.index(HERE) if HERE in sentence else 0
    yield [
        *(f"{n} before {word}" for n in (1, 4, 8) for word in sentence[max(at - n, 0) : at]),
        *(f"after {word}" for word in sentence[at + 1 : at + 4]),
    ]
    for words in (sentence, note, sentence if context.place == "body" else note):
        yield [*words, *map(" ".join, pairwise(words))]
    yield [word[:5] for word in sentence + note]
