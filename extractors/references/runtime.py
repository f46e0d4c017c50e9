"""Runs one trained network: pieces in, the probability of each tag out."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..tagging.runtime import open_model
from .pieces import Pieces
from .tokens import Floats, Gap, Tokens, features

UNKNOWN = 0
COLUMNS = 5
_CHUNK, _CONTEXT = 4000, 50


class Vocabulary:
    """Numbers the features of tokens. The first numbers are for an unknown one and for the gaps."""

    def __init__(self, known: Sequence[str]) -> None:
        self.known = known
        self._ids = {feature: number for number, feature in enumerate(known, 1 + len(Gap))}
        self._row = lru_cache(maxsize=100_000)(self._look_up)

    def __len__(self) -> int:
        return 1 + len(Gap) + len(self.known)

    def encode(self, tokens: Tokens) -> NDArray[np.int32]:
        rows = np.frombuffer(b"".join(map(self._row, tokens.words)), np.int32)
        return np.column_stack([rows.reshape(-1, COLUMNS - 1), 1 + tokens.gaps]).astype(np.int32)

    def _look_up(self, word: str) -> bytes:
        return np.array([self._ids.get(key, UNKNOWN) for key in features(word)], np.int32).tobytes()


class Tagger:
    def __init__(self, path: Path) -> None:
        self._session = open_model(path)
        known = self._session.get_modelmeta().custom_metadata_map["vocabulary"]
        self._vocabulary = Vocabulary(known.split())

    def __call__(self, pieces: Pieces) -> Floats:
        """A row for each piece and a column for each tag. There must be at least one piece."""
        ids = self._vocabulary.encode(pieces.tokens)
        rows = []
        for start in range(0, len(pieces.measures), _CHUNK):
            first, stop = max(start - _CONTEXT, 0), start + _CHUNK + _CONTEXT
            bounds = pieces.bounds[first : stop + 1]
            inputs = {
                "ids": ids[bounds[0] : bounds[-1]],
                "bounds": bounds[None] - bounds[0],
                "measures": pieces.measures[None, first:stop],
            }
            rows.append(self._session.run(None, inputs)[0][0, start - first :][:_CHUNK])
        return np.asarray(np.exp(np.concatenate(rows)), np.float32)
