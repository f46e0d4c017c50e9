"""A sentence's tag probabilities as names and details."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from ..addresses import URL, read_address
from ..tagging.tagger import Tagged
from .acronyms import abbreviates
from .labels import MENTION_TYPES, NAME, SCHEME, SOFTWARE_TYPES, Annotation

_BEGIN_COST = 1.0
"""What it costs, in log probability, to begin a span: it keeps a long name in one piece."""
_PACKAGE = re.compile(r"[a-z]+[a-uw-z]\d(?!\.?\w)")
_MENTION_ODDS = np.array([3.0 if kind == "Allusion" else 1.0 for kind in MENTION_TYPES])
"""The tagger finds too few allusions, which are rare in its training data."""


def decode(text: str, words: Tagged) -> Iterator[Annotation]:
    weights = np.log(words.chances[0] + 1e-9)
    weights[:, 1::2] -= _BEGIN_COST
    if not weights.argmax(axis=1).any():
        return
    for first, last, kind in SCHEME.spans(SCHEME.best_tags(weights)):
        while first < last:
            span = text[words.starts[first] : words.ends[last - 1]]
            if _is_stray(span[-1], span, kind):
                last -= 1
            elif _is_stray(span[0], span, kind) and span[0] != ".":  # as in .NET
                first += 1
            else:
                yield annotation(words, first, last, kind)
                break


def _is_stray(edge: str, span: str, kind: str) -> bool:
    """Is the character at one end of a span a bracket without its mate, or no part of a name?"""
    if kind == "Citation":  # one of "(Name 2001; Other 2002)" is marked with its bracket
        return False
    for opening, closing in ("()", "[]"):
        if edge in (opening, closing):
            return span.count(edge) > span.count(closing if edge == opening else opening)
    return edge in ",;:" or (kind == NAME and edge in "®™©-/.")


def annotation(words: Tagged, first: int, last: int, kind: str) -> Annotation:
    """The span's types are those of its first word, as the paper's consistency rules have it."""
    tags, mention_types, software_types = words.chances
    begin = SCHEME.begin(kind)
    score = float(tags[first:last, begin : begin + 2].sum(axis=1).mean())
    span = Annotation(words.starts[first], words.ends[last - 1], kind, score=min(score, 1.0))
    if kind == NAME:
        span.mention_type = MENTION_TYPES[(mention_types[first] * _MENTION_ODDS).argmax()]
        span.software_type = SOFTWARE_TYPES[software_types[first].argmax()]
    return span


def completed(text: str, spans: Sequence[Annotation]) -> Iterator[Annotation]:
    """Spans that stop within a word, with the rest of it and without what was tagged there.

    In SoMeSci the digit of "SPM8" is a version, and that of "lme4", in lower case, never is.
    """
    end = 0
    for span in spans:
        if span.start < end:
            continue
        if span.label == NAME and (whole := _PACKAGE.match(text, span.start)):
            span.end = max(span.end, whole.end())
        elif span.label == "URL" and (opening := URL.match(text, span.start)):
            span.end = max(span.end, read_address(opening, lambda *_: False).end)
        end = span.end
        yield span


def joined(text: str, spans: Sequence[Annotation]) -> Iterator[Annotation]:
    """Two applications with only a space between them are one name, as is "Graph Pad Prism".

    A host and its plug-in have other types, and three in a row are the cells of a table.
    """
    runs: list[list[Annotation]] = []
    for span in spans:
        last = runs[-1][-1] if runs else span
        touches = text[last.end : span.start] == " "
        if touches and last.software_type == span.software_type == "Application":
            runs[-1].append(span)
        else:
            runs.append([span])
    for run in runs:
        if len(run) == 2 and not abbreviates(run[1].of(text), run[0].of(text)):
            yield replace(run[0], end=run[1].end)
        else:
            yield from run
