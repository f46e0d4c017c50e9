"""Synthetic passages: real references set into real paragraphs."""

import re
from collections.abc import Sequence
from random import Random

from .layouts import wrapped
from .samples import OTHER, Sample, Segment

SINGLE, NOTE_LABEL = "single", "note label"
_SENTENCE_END = re.compile(r"(?<=[a-zа-я)\]]{2}[.?]) (?=[A-ZА-Я])")
_FRAMES = [("", "")] * 8 + [
    ("(", ")"),
    ("(", ")."),
    ("[", "]"),
    ("(see ", ")"),
    ("See ", ""),
    ("See also ", ""),
    ("Cf. ", ""),
    ("См.: ", ""),
    ("Source: ", ""),
    ("For details, see ", ""),
    ("This is described in ", ""),
    ("The argument follows that of ", ""),
]
_NOTES = ("{} ", "{} ", "{}. ", "{} See ", "<sup>{}</sup> ", "[^{}]: ", "{} См.: ", "[{}] ", "{}")


def passage(paragraph: str, references: Sequence[str], random: Random) -> Sample:
    """A paragraph with references between its sentences or words, or in footnotes after it."""
    if random.random() < 0.2:
        note, first = random.choice(_NOTES), random.randint(1, 40)
        segments: list[Segment] = [(OTHER, paragraph)]
        for number, reference in enumerate(references, first):
            opening = (OTHER if re.search("See|См", note) else NOTE_LABEL, note.format(number))
            segments += [(OTHER, "\n" * random.randint(1, 2)), opening, (SINGLE, reference)]
        return Sample("", segments)
    places = [gap.end() for gap in _SENTENCE_END.finditer(paragraph)] + [len(paragraph) + 1]
    if random.random() < 0.15:
        places = [0, *(gap.end() for gap in re.finditer(" ", paragraph))]
    segments, done = [], 0
    for place, reference in zip(
        sorted(random.choices(places, k=len(references))), references, strict=True
    ):
        before, after = random.choice(_FRAMES)
        if after and random.random() < 0.5:
            reference = reference.rstrip(".")
        segments += [(OTHER, f"{paragraph} "[done:place] + before), (SINGLE, reference)]
        segments.append((OTHER, after + " "))
        done = place
    return Sample("", [*segments, (OTHER, paragraph[done:])])


def page(passages: Sequence[Sample], random: Random) -> Sample:
    """The passages as one text, with a paragraph on each line or wrapped."""
    between = (OTHER, "\n" * random.randint(1, 2))
    sample = Sample("", [segment for part in passages for segment in (*part.segments, between)])
    return wrapped(sample, random.randint(50, 110)) if random.random() < 0.35 else sample
