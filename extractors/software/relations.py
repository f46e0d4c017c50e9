"""Which name each detail belongs to, and which software is a plug-in of which.

A random forest judges the pairs within a sentence, as in Schindler et al. (2022).
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.fuzz import partial_ratio

from ..forest import Forest
from ..spans import Span
from .acronyms import abbreviates
from .labels import (
    MENTION_TYPES,
    NAME,
    PLUG_IN,
    SCHEME,
    SOFTWARE_TYPES,
    SPECIFICATION,
    Annotation,
    Related,
)

Sentence = tuple[Span, Sequence[Annotation]]
"""A sentence, and its names and details in order."""

_ALSO_DESCRIBES = {
    "Version": ("License",),
    "URL": ("License", "Developer"),
    "Abbreviation": ("License", "Developer"),
}
_REACH = 14
"""How many annotations apart a pair may be, so that a huge list takes linear time."""
_CUES = [
    re.compile(cue, re.IGNORECASE)
    for cue in (
        r"\b(?:packages?|librar(?:y|ies)|toolbox(?:es)?|modules?|plug-?ins?|extension|add-?(?:on|in))\b",
        r"\b(?:functions?|procedures?|commands?|macros?|scripts?|routines?|tools?)\b",
        r"\b(?:software|programs?|suite|environment|platform|language)\b",
        r"\b(?:in|within|under|from|of|part)\b",
        r"\b(?:for|on)\b",
        r"\b(?:using|with|via|by)\b",
        r"\b(?:and|or)\b",
        r"\b(?:implemented|written|running|based)\b",
        r"\b(?:was|were|is|are)\b",
        ",",
        ";",
        r"\(",
        r"\)",
    )
]
_CLASSES = (None, "detail", PLUG_IN, SPECIFICATION)
_LEAST = {"detail": 0.2, PLUG_IN: 0.45, SPECIFICATION: 0.35}
"""The chance that a source's best target must have. Any further one needs over a half."""


class _Pair(NamedTuple):
    source: Annotation
    target: Annotation
    features: list[float]


def relate(forest: Forest, text: str, sentences: Iterable[Sentence]) -> list[Related]:
    relations = []
    for sentence in sentences:
        pairs = list(_pairs(text, *sentence))
        options = defaultdict(list)
        for pair, chances in zip(pairs, forest.predict([p.features for p in pairs]), strict=True):
            best = 1 if pair.source.label != NAME else 2 + int(chances[2:].argmax())
            options[pair.source.start].append((float(chances[best]), str(_CLASSES[best]), pair))
        for targets in options.values():
            targets.sort(key=lambda option: -option[0])
            for rank, (chance, kind, pair) in enumerate(targets):
                if chance > (0.5 if rank else _LEAST[kind]):
                    kind = f"{pair.source.label}_of" if kind == "detail" else kind
                    relations.append((kind, pair.source, pair.target))
    return relations


def train_forest(papers: Iterable[tuple[str, Iterable[Sentence], list[Related]]]) -> Forest:
    rows, classes = [], []
    for text, sentences, relations in papers:
        truth = {(source.start, target.start): kind for kind, source, target in relations}
        for pair in (pair for sentence in sentences for pair in _pairs(text, *sentence)):
            kind = truth.get((pair.source.start, pair.target.start))
            rows.append(pair.features)
            classes.append(_CLASSES.index(kind if kind in _CLASSES else "detail"))
    return Forest.train(rows, classes, n_estimators=150, max_features=0.25)


def _pairs(text: str, sentence: Span, spans: Sequence[Annotation]) -> Iterator[_Pair]:
    for position, source in enumerate(spans):
        labels = (NAME, *_ALSO_DESCRIBES.get(source.label, ()))
        near = range(max(position - _REACH, 0), min(position + _REACH + 1, len(spans)))
        targets = [n for n in near if n != position and spans[n].label in labels]
        targets.sort(key=lambda n: _gap(source, spans[n]))
        for rank, other in enumerate(targets):
            target, (low, high) = spans[other], sorted((position, other))
            # What else stands by the target: it seldom has two versions, or two makers.
            beside = [
                spans[n].label if 0 <= n < len(spans) else None for n in (other - 1, other + 1)
            ]
            between = spans[low + 1 : high]
            features = [
                other - position,
                rank,
                len(targets),
                sum(n < position for n in targets),
                sum(n > position for n in targets),
                *(SCHEME.kinds.index(label) if label else -1 for label in beside),
                sum(span.label == NAME for span in between),
                sum(span.label == source.label for span in between),
                sum(span.software_type in SOFTWARE_TYPES[:3] for span in between),
                sum(span.software_type == "ProgrammingEnvironment" for span in between),
                sum(span.software_type == "Application" for span in between),
                sum(spans[n].software_type == "ProgrammingEnvironment" for n in targets),
                sum(span.of(text) == target.of(text) for span in between),
                *_about_pair(text, source, target),
                *_about(text, sentence, source),
                *_about(text, sentence, target),
            ]
            yield _Pair(source, target, features)


def _gap(one: Span, other: Span) -> int:
    return max(one.start, other.start) - min(one.end, other.end)


def _about_pair(text: str, source: Annotation, target: Annotation) -> list[float]:
    gap = text[min(source.end, target.end) : max(source.start, target.start)][:400]
    one, other = source.of(text).lower(), target.of(text).lower()
    depth = lowest = 0
    for bracket in re.findall(r"[(\[)\]]", gap):
        depth += 1 if bracket in "([" else -1
        lowest = min(lowest, depth)
    return [
        len(gap) * (1 if source.start < target.start else -1),
        len(gap.split()),
        depth,
        lowest,
        one == other,
        partial_ratio(one, other) if min(len(one), len(other)) > 2 else 0,
        abbreviates(one, other),
        abbreviates(other, one),
        *(len(cue.findall(gap)) for cue in _CUES),
    ]


def _about(text: str, sentence: Span, span: Annotation) -> list[float]:
    before = text[max(sentence.start, span.start - 200) : span.start]
    after = text[span.end : min(sentence.end, span.end + 40)]
    neighbours = " ".join(before.split()[-2:]), " ".join(after.split()[:2])
    return [
        *(span.label == kind for kind in SCHEME.kinds),
        *(span.software_type == kind for kind in SOFTWARE_TYPES),
        MENTION_TYPES.index(span.mention_type) if span.mention_type else -1,
        span.end - span.start,
        before.count("(") - before.count(")"),
        *(bool(cue.search(words)) for words in neighbours for cue in _CUES[:7]),
    ]
