"""A sentence as an encoder's input: the same code serves training and inference."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from .lexicon import FEATURE_SIZES, Features
from .words import SHAPES, shape

PIECE_FEATURE_SIZES = (*FEATURE_SIZES, SHAPES, 3)
"""A piece has its word's features, its own shape, and how it joins the piece before it."""
_AFTER_SPACE, _NEW_WORD, _SAME_WORD = range(3)


class Word(NamedTuple):
    text: str
    spaced: bool
    features: Features


class Pieces(NamedTuple):
    ids: NDArray[np.int64]
    features: NDArray[np.int64]
    of_word: NDArray[np.int64]
    """For each word, the piece that answers for it."""


def to_pieces(tokenizer: Tokenizer, words: Sequence[Word]) -> Pieces:
    text = "".join(" " * word.spaced + word.text for word in words)
    ends = np.cumsum([word.spaced + len(word.text) for word in words])
    encoding = tokenizer.encode(text)
    offsets = np.array(encoding.offsets[1:-1], dtype=np.int64).reshape(-1, 2)
    owners = np.searchsorted(ends, offsets[:, 0], side="right").clip(max=len(words) - 1)
    blank = (0,) * len(PIECE_FEATURE_SIZES)
    rows, previous = [blank], -1
    for (start, end), owner in zip(offsets.tolist(), owners.tolist(), strict=True):
        word = words[owner]
        joint = _SAME_WORD if owner == previous else _AFTER_SPACE if word.spaced else _NEW_WORD
        rows.append((*word.features, shape(text[start:end]), joint))
        previous = owner
    starts = ends - [len(word.text) for word in words]
    return Pieces(
        np.array(encoding.ids, dtype=np.int64),
        np.array([*rows, blank], dtype=np.int64),
        np.searchsorted(offsets[:, 1], starts, side="right") + 1,
    )
