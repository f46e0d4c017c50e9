"""Footnotes: small type at the foot of a column, with a label that is raised in the text above."""

import re
from collections import defaultdict
from itertools import groupby, takewhile

from .layout import Paragraph, Style

_LABEL = re.compile(r"(\d{1,3}(?!\d)|[*∗†‡§¶]{1,3})[.)]? ?(?=\S)")


def mark_footnotes(paragraphs: list[Paragraph], body: Style) -> None:
    signs: defaultdict[int, set[str]] = defaultdict(set)
    for paragraph in paragraphs:
        for line in paragraph.lines:
            for run in line.runs[1:]:
                if run.raised:
                    signs[line.page].update(run.text.replace(" ", "").split(","))
    for _, group in groupby(paragraphs, key=lambda paragraph: paragraph.column):
        column = list(group)
        foot = list(takewhile(lambda each: each.style.size < 0.95 * body.size, reversed(column)))
        labelled = [(note, label) for note in foot if (label := _label(note))]
        notes = [(note, label) for note, label in labelled if label in signs[note.page]]
        # In a numbered list of references, only the odd entry is cited on its own page.
        if len(foot) < len(column) and 2 * len(notes) > len(labelled):
            for note, label in notes:
                note.kind, note.label = "footnote", label


def _label(paragraph: Paragraph) -> str | None:
    line = paragraph.lines[0]
    if paragraph.kind != "paragraph":
        return None
    if line.runs[0].raised:
        return line.runs[0].text
    found = _LABEL.match(line.text)
    return found[1] if found else None
