"""Everything that a passage names, as the tagger reads it."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..spans import Span
from ..tagging.lexicon import Lexicon
from ..tagging.tagger import Tagged, Tagger
from .boundaries import bare
from .labels import GRANT, ORGANIZATION, SCHEME, Name

_LEAST_SCORE = 0.65
_LEAST_SCORE_OF_ORGANIZATION = 0.8
_BARRED = -1e4
_TAGS = np.arange(SCHEME.tags)
_IS_INSIDE = (_TAGS > 0) & (_TAGS % 2 == 0)
_CONTINUES = _IS_INSIDE & np.isin(_TAGS - _TAGS[:, None], (0, 1))
"""Whether the tag of a column continues the span of the tag of a row."""
_BETWEEN_WORDS = np.where(_CONTINUES | ~_IS_INSIDE, 0, _BARRED)
_WITHIN_A_WORD = np.where(_CONTINUES | (_TAGS + _TAGS[:, None] == 0), 0, -4.0)


class NameFinder:
    def __init__(self, weights: Path) -> None:
        self._tagger = Tagger(weights, Lexicon.load(weights / "lexicon.json.gz"))

    def __call__(self, text: str, passage: Span) -> list[Name]:
        if not any(map(str.isalpha, passage.of(text))):
            return []
        names = (bare(text, name) for name in _names(text, self._tagger(text, passage)))
        return [name for name in names if name and _is_plausible(name.of(text), name)]


def _names(text: str, tagged: Tagged) -> Iterator[Name]:
    starts, ends, (chances,) = tagged
    glued = [
        start == end and text[end - 1 : end + 1].isalnum()
        for end, start in zip(ends, starts[1:], strict=False)
    ]
    tags = _best_path(np.log(chances + 1e-9), glued)
    for first, last, kind in SCHEME.spans(tags):
        begin = SCHEME.begin(kind)
        score = float(chances[first:last, begin : begin + 2].sum(1).mean())
        yield Name(starts[first], ends[last - 1], kind, score)


def _best_path(scores: NDArray[np.float32], glued: list[bool]) -> list[int]:
    """The likeliest tags that make whole spans (Viterbi), so that one doubt splits no name."""
    best = scores[0] + _BETWEEN_WORDS[0]
    sources = []
    for row, is_glued in zip(scores[1:], glued, strict=True):
        paths = best[:, None] + _BETWEEN_WORDS + is_glued * _WITHIN_A_WORD
        sources.append(paths.argmax(0))
        best = paths.max(0) + row
    tags = [int(best.argmax())]
    for source in reversed(sources):
        tags.append(int(source[tags[-1]]))
    return tags[::-1]


def _is_plausible(words: str, name: Name) -> bool:
    least = _LEAST_SCORE_OF_ORGANIZATION if name.kind == ORGANIZATION else _LEAST_SCORE
    if name.score < least or len(words) < 2:
        return False
    if name.kind == GRANT:
        return re.search(r"\d", words) is not None
    return not words.islower() and re.search(r"[^\W\d_]", words) is not None
