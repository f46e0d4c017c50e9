"""The first pass: a tiny convolutional tagger that picks the sentences worth the encoder's time."""

import re
import zlib
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..tagging.lexicon import FEATURE_SIZES, Features, Lexicon
from ..tagging.runtime import open_model
from ..tagging.words import WORD

GATE_FEATURE_SIZES = (30_000, 3_000, 3_000, *FEATURE_SIZES)
SEPARATOR = (0,) * len(GATE_FEATURE_SIZES)
"""Stands between sentences, which the gate reads as one long row of words."""
_WORDS_AT_ONCE = 20_000


def gate_features(word: str, features: Features) -> Features:
    """Hashes of the word, its beginning and its end, then its features from the lexicon."""
    plain = re.sub(r"\d", "0", word.lower()).encode(errors="replace")
    parts = (plain, plain[:3], plain[-3:])
    hashes = (1 + zlib.crc32(p) % (n - 1) for p, n in zip(parts, GATE_FEATURE_SIZES, strict=False))
    return (*hashes, *features)


class Gate:
    def __init__(self, model: Path, lexicon: Lexicon) -> None:
        self._session = open_model(model)

        # As bytes, because joining them is ten times as fast as making an array of tuples.
        @lru_cache(maxsize=200_000)
        def row(word: str) -> bytes:
            return np.array(gate_features(word, lexicon.features(word)), np.int64).tobytes()

        self._row = row

    def scores(self, sentences: Sequence[str]) -> NDArray[np.float32]:
        """For each sentence, the highest chance that one of its words is part of a name."""
        separator = np.array(SEPARATOR, np.int64).tobytes()
        rows = [separator + b"".join(map(self._row, WORD.findall(s))) for s in sentences]
        words = np.frombuffer(b"".join([*rows, separator]), np.int64).reshape(-1, len(SEPARATOR))
        chances = np.concatenate(
            [
                self._session.run(None, {"features": words[start : start + _WORDS_AT_ONCE]})[0]
                for start in range(0, len(words), _WORDS_AT_ONCE)
            ]
        )
        starts = np.flatnonzero(words[:, 0] == 0)
        highest: NDArray[np.float32] = np.maximum.reduceat(chances, starts)[:-1]
        return highest
