"""Everything that a passage names, as the tagger reads it."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..spans import Span
from ..tagging.lexicon import Lexicon
from ..tagging.tagger import Tagged, Tagger
from .boundaries import bare
from .labels import AFFILIATION, FUNDER, GRANT, ORGANIZATION, SCHEME, Name
from .statements import statements

_LONGEST = 500
"""In characters. No name is longer, and the rules that mend one take more than linear time."""
_LEAST_SCORE = 0.65
_LEAST_SCORE_OF_ORGANIZATION = 0.8
_NO_NAMES_OPENING = re.compile(r"\A(?:We|I|The|This|These|All|Our|Thanks|No|Not|None)\b")
_ROLES = (FUNDER, ORGANIZATION, AFFILIATION)
_BODY_TAGS = np.array([(SCHEME.begin(kind), SCHEME.begin(kind) + 1) for kind in _ROLES])


class NameFinder:
    def __init__(self, weights: Path) -> None:
        self._tagger = Tagger(weights, Lexicon.load(weights / "lexicon.json.gz"))

    def __call__(self, text: str, passage: Span) -> list[Name]:
        stretch = _may_name(text, passage)
        if not any(map(str.isalpha, stretch.of(text))):
            return []
        tagged = _names(self._tagger(text, stretch))
        names = (bare(text, name) for name in tagged if name.end - name.start <= _LONGEST)
        return [name for name in names if name and _is_plausible(name.of(text), name)]


def _may_name(text: str, passage: Span) -> Span:
    """Without the nameless sentences at its ends. Any cut between names costs useful context."""
    sentences = (sentence.span for sentence in statements(text, passage, []))
    kept = [span for span in sentences if not _is_nameless(span.of(text))]
    return Span(kept[0].start, kept[-1].end) if kept else Span(passage.start, passage.start)


def _is_nameless(sentence: str) -> bool:
    rest = _NO_NAMES_OPENING.sub("", sentence)
    # A stop after a short word may be an abbreviation's, with the name still to come.
    return rest.islower() and not re.search(r"\d|\b\w{1,3}\.\Z", rest)


def _names(tagged: Tagged) -> Iterator[Name]:
    starts, ends, (chances,) = tagged
    # Doubt about a body's role must neither split its name nor lose it, so it is decided last.
    pooled = chances.copy()
    pooled[:, _BODY_TAGS] = 0
    pooled[:, _BODY_TAGS[0]] = chances[:, _BODY_TAGS].sum(1)
    for first, last, kind in SCHEME.spans(SCHEME.best_tags(np.log(pooled + 1e-9))):
        begin = SCHEME.begin(kind)
        score = float(pooled[first:last, begin : begin + 2].sum(1).mean())
        if kind in _ROLES:
            kind = _ROLES[chances[first:last, _BODY_TAGS].sum((0, 2)).argmax()]
        yield Name(starts[first], ends[last - 1], kind, score)


def _is_plausible(words: str, name: Name) -> bool:
    least = _LEAST_SCORE_OF_ORGANIZATION if name.kind == ORGANIZATION else _LEAST_SCORE
    if name.score < least or len(words) < 2:
        return False
    if name.kind == GRANT:
        return re.search(r"\d", words) is not None
    return not words.islower() and re.search(r"[^\W\d_]", words) is not None
