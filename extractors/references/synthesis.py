"""What the models learn from: the corpora's texts, varied, and new ones made of their parts."""

import re
from collections.abc import Iterator
from itertools import chain
from random import Random

from . import layouts
from .articles import as_layout
from .labels import split_label
from .lookalikes import lookalike
from .numbering import parted, split_by_numbers
from .parts import Data
from .passages import page, passage
from .samples import OTHER, Sample, Segment
from .styles import crossed, foreign, restyled, written_out
from .tokens import YEAR

_LABELS = ("", "", "", "", "{}. ", "{}. ", "[{}] ", "[{}] ", "{} ", "({}) ", "{}) ", "- ", "{}.\n")
_HEADINGS = (
    *("References", "REFERENCES", "## References", "**References**", "Bibliography", "Literatur"),
    *("Works Cited", "Литература", "СПИСОК ЛИТЕРАТУРЫ", "Список использованных источников"),
)
# What makes prose look like a reference: years, initials, makers' addresses, links.
_LOOKALIKE = re.compile(
    rf"\b(?:{YEAR}|[A-Z]\. ?[A-Z]|[A-Z][a-z]+,\s[A-Z][a-z]+"
    r"|Inc|Corp|Ltd|USA|https?|www|doi|pp?|Tel|Univ\w*)\b"
)


class Synthesis:
    def __init__(self, data: Data) -> None:
        self._data, self._random = data, Random(0)
        self._references = data.references
        listed = [*data.lists, *filter(None, map(split_by_numbers, data.layouts))]
        self._lists = [sample for sample in listed if sample.texts("reference")]
        entries = (entry for sample in self._lists for entry in sample.texts("reference"))
        self._entries = [" ".join(split_label(entry)[1].split()) for entry in entries]
        self._articles = [as_layout(article) for article in data.articles]
        works = (found.work for article in data.articles for found in article.references)
        self._written = [r for work in works if work and (r := written_out(work, self._random))]
        self._cyrillic = [r for r in self._references if re.search("[а-я]{4}", r.text)]
        self._paragraphs = [p[:1500] for paper in data.prose for p in paper if len(p) > 80]

    def documents(self) -> Iterator[Sample]:
        """For the locator: papers in many layouts, and prose with and without references."""
        random = self._random
        for sample in self._data.layouts + self._data.theses:
            yield self._varied(sample)
            yield self._varied(self._shortened(sample))
        for sample in self._articles:
            between = random.choice(["\n", "\n\n"])
            kept = [s for s in sample.segments if s[0] != "heading" or random.random() < 0.6]
            sample = Sample("", [(label, text.replace("\n\n", between)) for label, text in kept])
            yield self._paged(layouts.wrapped(sample, 80)) if random.random() < 0.4 else sample
        for _ in range(len(self._data.layouts) * 8):
            cyrillic = random.random() < 0.15
            count = random.choice([1, 1, 2, 5, 8, 12])
            segments = self._page(count, random.choice([0, 0.3, 0.6]), cyrillic).segments
            if random.random() < 0.35:
                if random.random() < 0.5:
                    segments.append(("heading", random.choice(_HEADINGS) + "\n"))
                listed = self._laid_out(self._new_list(cyrillic)).text
                after = self._page(random.randint(0, 2), 0, cyrillic).segments
                segments = [*segments[random.choice([0] * 9 + [-1]) :], ("list", listed), *after]
            sample = Sample("", segments)
            yield self._paged(sample) if random.random() < 0.25 else sample

    def lists(self) -> Iterator[Sample]:
        """For the splitter: lists as they are, and with other labels and line ends."""
        yield from self._data.lists * 2
        yield from map(parted, chain(self._lists, self._varied_lists()))

    def passages(self) -> Iterator[Sample]:
        """For the finder of single references: many of them, and all that only looks like one."""
        random = self._random
        for _ in range(3 * len(self._references)):
            yield self._page(1, 0.9, random.random() < 0.1, 400)
        prose = ["\n".join(paper) for paper in self._data.prose]
        papers = self._data.layouts + self._articles
        printed = ["".join(sample.texts(OTHER, "furniture")) for sample in papers]
        for text in prose + printed:
            parts = [text[start : start + 500] for start in range(0, len(text), 500)]
            for part in parts:
                if random.random() < 0.02 + 0.09 * len(_LOOKALIKE.findall(part)):
                    if random.random() < 0.08:
                        part = foreign(part, random, cyrillic=True)
                    yield Sample("", [(OTHER, part)])

    def references(self) -> Iterator[Sample]:
        """For the field parser: references as they are, and some in another style."""
        random = self._random
        yield from self._references + self._written + self._cyrillic * 3
        parts = {
            label: [text for r in self._references + self._written for text in r.texts(label)]
            for label in ("authors", "title", "publisher", "place")
        }
        for reference in self._references:
            yield crossed(reference, parts, random)
            if random.random() < 0.2:
                yield restyled(reference, random)

    def _varied_lists(self) -> Iterator[Sample]:
        random = self._random
        for sample in self._lists:
            entries = [split_label(entry)[1] for entry in sample.texts("reference")]
            yield self._laid_out(entries, "")
            yield self._laid_out(entries[:30])
        for article in self._articles:
            entries = "".join(article.texts("list")).strip().split("\n\n")[:40]
            yield self._laid_out([split_label(entry)[1] for entry in entries if entry])
        for thesis in self._data.theses:
            entries = re.split(r"\n\s*\n", "".join(thesis.texts("list")))
            whole = [entry.strip() for entry in entries if re.match(r"\S.*\.\s*\Z", entry, re.S)]
            yield self._laid_out([entry for entry in whole if len(entry) < 400], "")
        for _ in range(len(self._lists) * 3):
            yield self._laid_out(self._new_list(random.random() < 0.1))

    def _reference(self, cyrillic: bool) -> str:
        random = self._random
        while True:
            chance = random.random()
            if cyrillic and chance < 0.2 and self._cyrillic:
                text = random.choice(self._cyrillic).text
            elif cyrillic and chance < 0.35:
                text = foreign(random.choice(self._references).text, random, cyrillic=True)
            elif cyrillic or chance < 0.1:
                text = restyled(random.choice(self._references), random).text
            elif chance < 0.3:
                text = random.choice(self._entries)
            elif chance < 0.35 and self._written:
                text = random.choice(self._written).text
            else:
                text = random.choice(self._references).text
            if 25 < len(text) < 600:
                return text.strip()

    def _new_list(self, cyrillic: bool) -> list[str]:
        random = self._random
        count = random.randint(3, 20)
        if cyrillic or random.random() < 0.3:
            return [self._reference(cyrillic) for _ in range(count)]
        first = random.randrange(len(self._references))  # neighbours tend to share a style
        return [reference.text.strip() for reference in self._references[first : first + count]]

    def _page(self, count: int, share: float, cyrillic: bool, longest: int = 1500) -> Sample:
        random = self._random
        first = random.randrange(len(self._paragraphs))
        parts = []
        for paragraph in self._paragraphs[first : first + count]:
            if len(paragraph) > longest:
                paragraph = paragraph[:longest].rpartition(". ")[0] + "."
            if cyrillic or random.random() < 0.04:
                paragraph = foreign(paragraph, random, cyrillic)
            if random.random() < (0.15 if cyrillic else 0.03):
                mimic = lookalike(cyrillic, random)
                paragraph = random.choice([mimic, f"{paragraph} {mimic}", f"{mimic} {paragraph}"])
            references = [
                self._reference(cyrillic or random.random() < 0.06)
                for _ in range(random.choice([1, 1, 1, 2]) * (random.random() < share))
            ]
            parts.append(passage(paragraph, references, random))
        return page(parts, random)

    def _laid_out(self, entries: list[str], label: str | None = None) -> Sample:
        random = self._random
        label = random.choice(_LABELS) if label is None else label
        between = random.choices(["\n", "\n\n", " "], [14, 5, 1 + bool(label)])[0]
        first = random.choice([1, 1, 1, random.randint(2, 200)])
        segments: list[Segment] = []
        for number, entry in enumerate(entries, first):
            # A PDF's blocks end at columns and pages too, in the middle of a reference.
            entry = entry.replace("\n", "\n\n", random.random() < 0.05)
            end = "\n\n" if between == "\n" and random.random() < 0.03 else between
            segments += [("reference", label.format(number) + entry), (OTHER, end)]
        sample = Sample("", [*segments[:-1], (OTHER, "\n")])
        if between == " " or random.random() < 0.2:
            return layouts.unwrapped(sample, "reference")
        if not any("\n" in entry for entry in entries):
            sample = layouts.wrapped(sample, random.randint(45, 130))
        chance = random.random()
        if chance < 0.1:
            return layouts.hanging(sample, "reference")
        return layouts.line_numbered(sample, random) if chance < 0.2 else sample

    def _paged(self, sample: Sample) -> Sample:
        words = self._random.choice(self._paragraphs).split()[: self._random.randint(3, 8)]
        return layouts.paged(sample, " ".join(words), self._random)

    def _shortened(self, sample: Sample) -> Sample:
        """Without most of the body, which teaches little, and at times without the list."""
        dropped = ("list", "heading") if self._random.random() < 0.15 else ()
        segments = [
            (label, re.sub(r"(?s)\A(.{500}[^\n]*\n).*\n(.{500,}?)\Z", r"\1\2", text))
            if label == OTHER and len(text) > 1500
            else (label, text)
            for label, text in sample.segments
            if label not in dropped
        ]
        return Sample(sample.name, segments)

    def _varied(self, sample: Sample) -> Sample:
        random = self._random
        dropped = {"heading"} if random.random() < 0.4 else set()
        dropped |= {"furniture"} if random.random() < 0.15 else set()
        layout = random.choices(["printed", "zones", "blocks", "paragraphs"], [10, 4, 3, 3])[0]
        between = "\n\n" if layout == "blocks" or random.random() < 0.6 else "\n"
        cipher = random.random() < 0.05
        segments = []
        for label, text in sample.segments:
            if layout == "zones":
                text += "\n" * (label != "heading")
            elif layout != "printed":
                text = layouts.paragraphs(text, random, between, layout == "paragraphs")
            if label not in dropped:
                segments.append((label, foreign(text, random, True) if cipher else text))
        return Sample(sample.name, segments)
