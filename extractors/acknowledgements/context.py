"""What stands around a line: the evidence by which lines are merged into passages.

The paper joins positive lines that are at most three apart. That cannot tell where a passage
starts or ends, so a network weighs the same margins together with headings and the layout.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, starmap

import numpy as np
from numpy.typing import NDArray

from ..document import Document
from ..references.tokens import runs
from ..spans import Layer, Span
from .headings import heading_end, opens_another_section
from .roles import GRATEFUL, INTERESTS

MARKED = ("acknowledgement", "funding")
_PROMISING = -0.2
_REACH = 10
_FAR = 40
_PAGES = 250_000
_NOTHING = -2.0
_FULL_STOP = re.compile(r"(?<!\b[A-Z])(?<!\b(?:Dr|No|no))[.!][)”\"]?\Z")
_PAYMENT = re.compile(
    r"(?i)\b(?:supported|funded|sponsored|financed)\b.{0,25}(?:\bby\b|\Z)|\bfunding\b|\bgrants?\b"
    r"|financial support|fellowship"
)
_NOT_LETTERS = re.compile(r"[\W\d]+")

Values = NDArray[np.float64]


def regions(margins: Values) -> Iterator[range]:
    """The runs of lines that are near enough to a promising one to be part of its passage."""
    near = np.zeros(len(margins), bool)
    for number in np.flatnonzero(margins > _PROMISING):
        near[max(number - _REACH, 0) : number + _REACH + 1] = True
    return starmap(range, runs(near))


def describe(
    document: Document, lines: Sequence[Span], margins: Values, region: range
) -> list[list[float]]:
    """A row of features for each line of `region`."""
    spans, scores = lines[region.start : region.stop], margins[region.start : region.stop]
    texts = [span.of(document.text) for span in spans]
    layer = Layer(document.blocks)
    blocks = [layer.at(span.start) for span in spans]
    headed = np.array([heading_end(text) > 0 for text in texts])
    foreign = np.array([opens_another_section(text) for text in texts])
    stops = np.array([_FULL_STOP.search(text[-8:]) is not None for text in texts])
    lower = np.array([text[0].islower() for text in texts])
    lengths = np.array([len(text) for text in texts])
    filled = lengths / _window(lengths, -3, 4, 0).max(1)
    opens = headed | foreign | (~lower & (_shifted(stops | (filled < 0.5), -1, 1) > 0))
    sentences = np.cumsum(opens).tolist()
    cues = [
        np.array([cue.search(text) is not None for text in texts])
        for cue in (GRATEFUL, _PAYMENT, INTERESTS)
    ]
    columns = [
        *(_since(flags[::way])[::way] for flags in cues for way in (1, -1)),
        *(_by_group(flags.astype(float), sentences)[0] for flags in cues),
        [_repeats(document.text, span) for span in spans],
        [len(_NOT_LETTERS.sub("", text)) for text in texts],
        foreign,
        *_window(scores, -3, 4, _NOTHING).T,
        *_summaries(_window(scores, -8, 0, _NOTHING)),
        *_summaries(_window(scores, 1, 9, _NOTHING)),
        *_by_group(scores, sentences),
        *_by_group(scores, [block.start if block else -1 for block in blocks]),
        *_by_group(scores, np.cumsum(headed | foreign).tolist()),
        *(_since(flags) for flags in (headed, foreign, scores > 0, scores > 0.8, scores < -1)),
        *(_since(flags[::-1])[::-1] for flags in (foreign, scores > 0, scores > 0.8, scores < -1)),
        _since(headed) - _since(foreign),
        _since(scores > 0) - _since(foreign),
        _since(scores > 0) - _since(opens),
        _since(scores > 0) + _since(scores[::-1] > 0)[::-1],
        *(_shifted(flags, by, 0) for flags in (stops, lower, filled) for by in (-1, 0, 1)),
        lengths,
        [sum(map(str.isdigit, text)) / len(text) for text in texts],
        [block is not None and block.kind in MARKED for block in blocks],
        np.array(region) / len(lines),
        np.minimum(len(lines), _FAR).repeat(len(region)),
    ]
    rows: list[list[float]] = np.column_stack(columns).tolist()
    return rows


def _repeats(text: str, line: Span) -> int:
    """A running head stands on many pages. Not all of a book is searched, to keep time linear."""
    words, first = line.of(text), max(line.start - _PAGES, 0)
    return text.count(words[:28], first, line.start + _PAGES) if len(words) > 15 else 0


def _window(values: NDArray[np.generic], first: int, last: int, beyond: float) -> Values:
    """For each line, the values from `first` lines after it up to `last`."""
    padded = np.pad(values.astype(float), _FAR, constant_values=beyond)
    return padded[np.arange(len(values))[:, None] + np.arange(first, last) + _FAR]


def _shifted(values: NDArray[np.generic], by: int, beyond: float) -> Values:
    return _window(values, by, by + 1, beyond)[:, 0]


def _summaries(window: Values) -> list[Values]:
    return [window.max(1), window.mean(1)]


def _by_group(scores: Values, groups: list[int]) -> Values:
    """The highest and the mean margin of each line's group, and the group's size."""
    sizes = [len(list(members)) for _, members in groupby(groups)]
    parts = np.split(scores, np.cumsum(sizes)[:-1])
    return np.repeat([(part.max(), part.mean(), len(part)) for part in parts], sizes, axis=0).T


def _since(flags: NDArray[np.bool_]) -> NDArray[np.int64]:
    """How many lines back the last flagged one is."""
    numbers = np.arange(len(flags))
    return np.minimum(numbers - np.maximum.accumulate(np.where(flags, numbers, -_FAR)), _FAR)
