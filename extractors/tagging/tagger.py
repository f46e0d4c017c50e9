"""An exported tagger, run on one sentence at a time.

Dynamic quantization scales by the largest value in a batch. With no batches, a sentence gets the
same answer whatever is read with it, and nothing is spent on padding.
"""

import gzip
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from ..spans import Span
from .lexicon import Lexicon
from .pieces import Pieces, Word, to_pieces
from .runtime import open_model
from .words import WORD

_WINDOW = 190
_MARGIN = 25
"""A long sentence is read in windows of pieces, each answering for all but its margins."""


class Tagged(NamedTuple):
    starts: list[int]
    ends: list[int]
    """Where each word starts and ends in the text."""
    chances: list[NDArray[np.float32]]
    """For each head, a row of probabilities for each word."""


class Tagger:
    def __init__(self, folder: Path, lexicon: Lexicon) -> None:
        self._session = open_model(folder / "tagger.onnx", on_gpu=True)
        saved = gzip.decompress((folder / "tokenizer.json.gz").read_bytes())
        self._tokenizer = Tokenizer.from_buffer(saved)
        self._lexicon = lexicon

    def __call__(self, text: str, sentence: Span) -> Tagged:
        found = list(WORD.finditer(text, sentence.start, sentence.end))
        starts, ends = [word.start() for word in found], [word.end() for word in found]
        words = [
            Word(word[0], word.start() != before, self._lexicon.features(word[0]))
            for word, before in zip(found, [-1, *ends], strict=False)
        ]
        pieces = to_pieces(self._tokenizer, words)
        return Tagged(starts, ends, [head[pieces.of_word] for head in self._run(pieces)])

    def _run(self, pieces: Pieces) -> list[NDArray[np.float32]]:
        last = len(pieces.ids) - 1
        answers = []
        for start in range(0, max(last - 2 * _MARGIN, 1), _WINDOW - 2 * _MARGIN):
            end = min(start + _WINDOW, last)
            # The window's first and last places go to the encoder's start and end symbols.
            chosen = [0, *range(start + 1, end), last]
            inputs = {"ids": pieces.ids[chosen], "features": pieces.features[chosen]}
            kept = slice(_MARGIN if start else 0, -_MARGIN - 1 if end < last else None)
            answers.append([head[kept] for head in self._session.run(None, inputs)])
        return [np.concatenate(head) for head in zip(*answers, strict=True)]
