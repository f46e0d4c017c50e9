"""Lays a labelled text out anew, as other converters and typesetters would."""

import re
import textwrap
from random import Random

from .samples import OTHER, Sample, Segment, merged

_LINE = re.compile(r".+")


def wrapped(sample: Sample, width: int) -> Sample:
    """With line ends in place of spaces, so that lines fit `width`."""
    fitting = re.compile(rf"(?=.{{{width + 1}}})(.{{1,{width}}}) ")
    return sample.with_text(_LINE.sub(lambda line: fitting.sub("\\1\n", line[0]), sample.text))


def unwrapped(sample: Sample, *labels: str) -> Sample:
    """With each segment of these labels on one line."""
    segments = [
        (label, re.sub(r"\s*\n\s*(?=\S)", " ", text) if label in labels else text)
        for label, text in sample.segments
    ]
    return Sample(sample.name, segments)


def paragraphs(text: str, random: Random, between: str, join: bool) -> str:
    """Guesses where the paragraphs of wrapped prose end, and marks that with `between`."""
    lines = text.split("\n")
    full = 0.8 * sorted(map(len, lines))[len(lines) * 3 // 4]
    within = " " if join else "\n"
    ends = [between if len(line) < full and random.random() < 0.9 else within for line in lines]
    return "".join(map(str.__add__, lines, ends)).rstrip() + between


def hanging(sample: Sample, label: str) -> Sample:
    """With all but the first line of these segments indented."""
    segments = [
        (kind, textwrap.indent(text, "    ").lstrip() if kind == label else text)
        for kind, text in sample.segments
    ]
    return Sample(sample.name, segments)


def line_numbered(sample: Sample, random: Random) -> Sample:
    """With a manuscript's line numbers, which a converter puts at either end of each line."""
    numbers = iter(range(random.randint(100, 900), 10**9))
    leading = random.random() < 0.5
    segments: list[Segment] = []
    opens = True
    for label, text in sample.segments:
        if leading and text.strip():
            text = re.sub(r"\n(?=.)", lambda _: f"\n{next(numbers)} ", "\n" * opens + text)[opens:]
        elif not leading and label == OTHER and text.startswith("\n") and segments:
            segments[-1] = (segments[-1][0], f"{segments[-1][1]} {next(numbers)}")
        elif not leading:
            text = re.sub(r"(?<=.)\n", lambda _: f" {next(numbers)}\n", text)
        opens = text.endswith("\n")
        segments.append((label, text))
    return Sample(sample.name, segments)


def paged(sample: Sample, head: str, random: Random) -> Sample:
    """Broken into pages, with a running head and a page number between them."""
    form = random.choice(
        ["{1}\n{0}\n", "\n{1}\n\n\f{0}\n\n", "{0} {1}\n", "{1}\n", "- {1} -\n{0}\n"]
    )
    length, first = random.randint(12, 50), random.randint(1, 300)
    segments: list[Segment] = []
    count = random.randrange(length)
    for label, text in sample.segments:
        for line in text.splitlines(keepends=True):
            segments.append((label, line))
            count += line.endswith("\n")
            if line.endswith("\n") and count % length == 0:
                segments.append(("furniture", form.format(head, first + count // length)))
    return Sample(sample.name, merged(segments))
