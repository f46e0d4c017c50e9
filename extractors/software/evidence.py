"""What speaks for or against a proposed name, from its sentence and from its whole paper."""

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from statistics import fmean
from typing import NamedTuple

from ..spans import Span
from ..tagging.lexicon import Lexicon
from ..tagging.tagger import Tagged
from ..tagging.words import WORD
from .labels import NAME, SCHEME, Annotation

_BEGIN = SCHEME.begin(NAME)


class Reading(NamedTuple):
    """A sentence that the encoder has read."""

    sentence: Span
    gate: float
    words: Tagged
    spans: list[Annotation]

    def names(self) -> list[Annotation]:
        return [span for span in self.spans if span.label == NAME]


def evidence(
    text: str, readings: list[Reading], lexicon: Lexicon
) -> list[tuple[Annotation, list[float]]]:
    """Each proposed name with its features, of which the first is the constant 1."""
    scores, described = defaultdict(list), set()
    for reading in readings:
        for span, following in zip(reading.spans, [*reading.spans[1:], None], strict=False):
            if span.label == NAME:
                scores[span.of(text)].append(_logit(span.score))
                if following and following.label != NAME and following.start - span.end < 25:
                    described.add((span.of(text), following.label != "Citation"))
    uses = Counter(WORD.findall(text)) if scores else Counter()
    about = {}
    for name, logits in scores.items():
        words = WORD.findall(name)
        # A gene that is once taken for software is named many more times in other contexts.
        proposed = len(logits) / max(min(uses[word] for word in words), len(logits))
        _, used, named, share, *_ = lexicon.features(words[0])
        about[name] = [
            fmean(logits),
            max(logits),
            math.log(len(logits)),
            proposed if len(name) > 1 else 1,
            (name, True) in described,
            (name, False) in described,
            used,
            named,
            share,
            name.islower(),
            name.isupper(),
            len(words) > 1,
        ]
    return [
        (name, [1, *_in_sentence(text, reading, name), *about[name.of(text)]])
        for reading in readings
        for name in reading.names()
    ]


def _in_sentence(text: str, reading: Reading, name: Annotation) -> list[float]:
    first, last = (bisect_left(reading.words.starts, at) for at in (name.start, name.end))
    tags, mention_types, _ = reading.words.chances
    ends_here = 1 - tags[last, _BEGIN + 1] if last < len(tags) else 1
    exact = tags[first, _BEGIN] * tags[first + 1 : last, _BEGIN + 1].prod() * ends_here
    return [
        _logit(name.score),
        _logit(exact),
        _logit(reading.gate),
        mention_types[first, 0],
        text[name.start - 1 : name.start].isalnum() or text[name.end : name.end + 1].isalnum(),
    ]


def _logit(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(chance / (1 - chance))
