"""A passage as sentences, each with the names in it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..sentences import split_sentences
from ..spans import Layer, Span, trimmed
from .labels import Name

_MASKS = {
    "person": "\ue000",
    "funder": "\ue001",
    "organization": "\ue002",
    "grant": "\ue003",
    "affiliation": "\ue004",
    "programme": "\ue005",
}
_MOST_NAMES = 80
_BROKEN = re.compile(r"(?<=[a-z])-\s+(?=[a-z])")
_OPENER = r"(?:We|The|This|These|I|Our|Special|Many|Thanks|Also|Finally|In|Funding|Financial)\b"
# What the splitter misses: a lost space, and a stop after initials, as in "to A.B. We thank".
_MISSED_END = re.compile(rf"(?<=[a-z\d)\]]{{2}}\.)(?=[A-Z])|(?<=\.)\s*(?={_OPENER})")
_SHORTENED = re.compile(r"\b(?:Drs?|Profs?|Pr|Mrs?|Ms|Messrs|Nos?|nos?|Nr|nr|Ref|Dept|Univ)\.\Z")


class Statement(NamedTuple):
    """A sentence. `gaps` is its wording before, between and after the names, on one line."""

    span: Span
    names: list[Name]
    gaps: list[str]

    @classmethod
    def of(cls, text: str, span: Span, names: list[Name]) -> "Statement":
        edges = [span.start, *(edge for name in names for edge in (name.start, name.end)), span.end]
        gaps = [on_one_line(text[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)]
        return cls(span, names, gaps)

    def before(self, number: int) -> str:
        """The wording up to a name. Other names stand in it as one sign each: see `pattern`."""
        return self._masked(0, number)

    def after(self, number: int) -> str:
        return self._masked(number + 1, len(self.names))

    @property
    def wording(self) -> str:
        return self._masked(0, len(self.names))

    def up_to(self, place: int) -> "Statement":
        """The same sentence, with only what stands before that place in its `wording`."""
        count = 0
        while place > len(self.gaps[count]):
            place -= len(self.gaps[count]) + 1
            count += 1
        gaps = [*self.gaps[:count], self.gaps[count][:place]]
        return Statement(self.span, self.names[:count], gaps)

    def _masked(self, first: int, last: int) -> str:
        masks = (_MASKS[name.kind] for name in self.names[first:last])
        return self.gaps[first] + "".join(map(str.__add__, masks, self.gaps[first + 1 :]))


def pattern(source: str) -> re.Pattern[str]:
    """A regular expression for a statement's wording, in which `<person>` and so on are names."""
    source = source.replace("<name>", "[\ue000-\ue005]")
    return re.compile(
        re.sub(r"(?<!P)<([a-z]+)>", lambda kind: _MASKS[kind[1]], source), re.IGNORECASE
    )


def on_one_line(words: str) -> str:
    return _BROKEN.sub("", re.sub(r"\s+", " ", words))


def _in_parts(text: str, span: Span, names: list[Name]) -> Iterator[Statement]:
    """Each name is judged by all of its sentence, so a consortium's roll is cut into parts."""
    start = span.start
    for first in range(0, len(names) or 1, _MOST_NAMES):
        last = first + _MOST_NAMES
        end = names[last].start if last < len(names) else span.end
        yield Statement.of(text, Span(start, end), names[first:last])
        start = end


def statements(text: str, passage: Span, names: list[Name]) -> Iterator[Statement]:
    layer = Layer(names)
    cuts = {sentence.start for sentence in split_sentences(text, passage)}
    cuts |= {end.end() for end in _MISSED_END.finditer(text, passage.start, passage.end)}
    start = passage.start
    for cut in sorted(cuts | {passage.end}):
        sentence = trimmed(text, start, cut)
        within = layer.at(cut)
        runs_on = (within and within.start < cut) or _SHORTENED.search(sentence.of(text)[-8:])
        if sentence.start < sentence.end and (cut == passage.end or not runs_on):
            yield from _in_parts(text, sentence, layer.overlapping(sentence))
            start = cut
