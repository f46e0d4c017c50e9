"""Markers that give a reference's label: [1], (2, 5), superscripts, ranges, and keys as [BM92]."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from ..document import Marker, Reference
from .labels import split_label

_DASH = r"\s?[-–—−‐]{1,2}\s?"
_NUMBERS = rf"\d{{1,4}}(?:(?:\s?[,;]\s?|{_DASH})\d{{1,4}}){{0,60}}"
_PAGE = re.compile(r",\s?(?:[сСcCpP]p?\.|Theorem|Lemma|Chap|Sec)[^;\]]*")
_STYLES = [
    re.compile(rf"\[(?P<cited>\d{{1,4}}\]{_DASH}\[\d{{1,4}}|[^\[\]]{{1,250}})\]"),
    re.compile(rf"(?<![\w)])\(\s?(?:[Rr]efs?\.\s?)?(?P<cited>{_NUMBERS})\s?\)"),
    re.compile(rf"(?:<sup>|\^)(?P<cited>{_NUMBERS})(?:</sup>|\^)"),
    # A superscript in plain text is a bare number that clings to a word or to its punctuation.
    re.compile(
        rf"(?:(?<=[a-z]{{3}})|(?<=[a-z)]{{2}}[.,])|(?<=[a-z)][.,] )(?=\S+ [A-Z])"
        rf"|(?<=[a-z]{{4}} )(?=\S+ [.,;]))(?P<cited>{_NUMBERS})(?=\s|[.,;](?!\d)|\Z)"
    ),
]
_RANGE = re.compile(r"(\d{1,4})\]?[-–—−‐]{1,2}\[?(\d{1,4})")
_WIDEST_RANGE = 100


def numbered_markers(text: str, references: Sequence[Reference]) -> list[list[Marker]]:
    """The markers of each style in which the text could cite."""
    labelled: dict[str, list[Reference]] = defaultdict(list)
    for reference in references:
        if label := split_label(reference.of(text))[0]:
            labelled[label].append(reference)
    listed = [reference for reference in references if reference.place == "list"]
    if 2 * len(labelled) < len(listed) and "1" not in labelled:
        # Converters drop the numbers of a list. Counting restores them only if no entry was lost
        # or split, so the last number that the text cites must be that of the last entry.
        cited = {label for found in _STYLES[0].finditer(text) for label in _labels(found["cited"])}
        if str(len(listed)) in cited and str(len(listed) + 1) not in cited:
            counted = {str(number): [found] for number, found in enumerate(listed, 1)}
            return [_markers(text, _STYLES[0], labelled | counted)]
    return [_markers(text, style, labelled) for style in _STYLES] if labelled else []


def _markers(
    text: str, style: re.Pattern[str], labelled: dict[str, list[Reference]]
) -> list[Marker]:
    markers = []
    for found in style.finditer(text):
        labels = dict.fromkeys(_labels(found["cited"]))
        if all(label in labelled for label in labels):
            targets = [next_after(found.start(), labelled[label]).id for label in labels]
            markers.append(Marker(found.start(), found.end(), "reference", targets))
    return markers


def next_after(position: int, references: Sequence[Reference]) -> Reference:
    """Where each chapter has its list, a marker means the one that follows it."""
    index = bisect_left(references, position, key=lambda reference: reference.start)
    return references[min(index, len(references) - 1)]


def _labels(cited: str) -> list[str]:
    labels: list[str] = []
    for item in re.split("[,;]", "".join(_PAGE.sub("", cited).split())):
        ends = _RANGE.fullmatch(item)
        if ends and 0 < int(ends[2]) - int(ends[1]) < _WIDEST_RANGE:
            labels += map(str, range(int(ends[1]), int(ends[2]) + 1))
        else:
            labels.append(item)
    return labels
