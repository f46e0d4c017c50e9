"""Labelled papers as documents, and laid out anew to show thanks in other places."""

import re
import textwrap
from random import Random

from ..document import Document
from ..readers.inputs import Input
from ..readers.text import read_text
from ..references.samples import OTHER, Sample, Segment
from .corpora import THANKS
from .headings import heading_end

_NOTE_MARKS = ("", "", "* ", "1 ", "† ", "∗", "<sup>1</sup> ")
_SENTENCE_END = re.compile(r"(?<=[a-z]{2}\.)\n(?=[A-Z])")


def as_document(text: str) -> Document:
    return read_text(Input("passage.txt", text.encode()))


def unheaded(sample: Sample) -> Sample:
    def body(zone: str) -> str:
        lines = (line[heading_end(line) :] for line in zone.splitlines())
        return "".join(f"{line}\n" for line in lines if line)

    segments = [(zone, body(text) if zone == THANKS else text) for zone, text in sample.segments]
    return Sample(sample.name, segments)


def excerpt(sample: Sample, passage: str | None, random: Random) -> Sample:
    """A few paragraphs of `sample`, or none, with `passage` as a footnote or a further one."""
    prose = _SENTENCE_END.split("".join(sample.texts(OTHER)))
    first = random.choice((0, random.randrange(len(prose))))
    count = random.choice((0, 0, 2, 4, 8) if passage else (1, 1, 2, 4))
    segments: list[Segment] = [(OTHER, text[:1500]) for text in prose[first : first + count]]
    segments = [(zone, text) for zone, text in segments if text.strip()]
    wrapped = random.random() < 0.5
    if passage:
        text = random.choice(_NOTE_MARKS) + passage
        text = textwrap.fill(text, random.randint(50, 120)) if wrapped else text
        segments.insert(random.randint(0, len(segments)), (THANKS, text))
    gap = random.choice(("\n", "\n\n"))
    laid_out = [(z, (t.strip() if wrapped else " ".join(t.split())) + gap) for z, t in segments]
    return Sample(sample.name, laid_out)
