"""Reads the references off a numbered list by its labels, for the splitter to learn from."""

import re
from itertools import pairwise

from .samples import OTHER, Sample, Segment
from .works import further_works

_STYLES = (r"\[ ?(\d+) ?\]", r"\((\d+)\)", r"(\d+) ?\.(?!\d)", r"(\d+)\)")
_FEWEST = 8


def split_by_numbers(layout: Sample) -> Sample | None:
    """The paper's list, split, if its labels count up from 1 without a gap to its very end."""
    text = "".join(layout.texts("list")).strip()
    for style in _STYLES:
        starts: list[int] = []
        for label in re.finditer(rf"^{style}", text, re.MULTILINE):
            if int(label[1]) == len(starts) + 1:
                starts.append(label.start())
        entries = [text[a:b].strip() for a, b in zip(starts, [*starts[1:], None], strict=False)]
        if len(entries) >= _FEWEST and starts[0] == 0 and all(10 < len(e) < 900 for e in entries):
            segments: list[Segment] = []
            for entry in entries:
                segments += [("reference", entry), (OTHER, "\n")]
            return Sample(layout.name, segments)
    return None


def parted(listing: Sample) -> Sample:
    """With each work under one number as a reference of its own, as GROBID's lists have it."""
    segments: list[Segment] = []
    for label, text in listing.segments:
        cuts = further_works(text) if label == "reference" else []
        segments += [(label, text[start:stop]) for start, stop in pairwise([0, *cuts, len(text)])]
    return Sample(listing.name, segments)
