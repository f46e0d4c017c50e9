"""Holds the tagger's reading of a passage to the funders and grants that markup states."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..document import Award, Document
from ..readers.jats_awards import by_funder, places, wording
from ..spans import Span
from .boundaries import bare, letters
from .findings import Acknowledged
from .labels import FUNDER, GRANT, Name
from .statements import Statement

_BETWEEN_NUMBERS = re.compile(r"[,;] (?:and )?| and ")


def with_stated(text: str, passage: Span, names: list[Name], awards: Sequence[Award]) -> list[Name]:
    """`names`, with each stated funder and grant that stands in the passage in its place."""
    for stated in _stated(text, passage, awards):
        rivals = [name for name in names if name.overlaps(stated)]
        # The Swiss National Science Foundation is not a stated "National Science Foundation".
        if all(stated.start <= name.start and name.end <= stated.end for name in rivals):
            names = [*(name for name in names if not name.overlaps(stated)), stated]
    return sorted(names, key=lambda name: name.start)


def written_awards(document: Document) -> list[Statement]:
    """The blocks that the reader wrote from the markup. Their names need no tagger."""
    text = document.text
    awards = {wording(award): award for award in by_funder(document.awards)}
    return [
        Statement.of(text, Span(block.start, block.end), with_stated(text, block, [], [award]))
        for block in document.blocks
        if block.kind == "funding" and (award := awards.get(block.of(text)))
    ]


class Listed:
    """The findings so far, by name: a consortium's paper may state a thousand awards."""

    def __init__(self) -> None:
        self.all: list[Acknowledged] = []
        self._by_name: defaultdict[tuple[str, str], list[Acknowledged]] = defaultdict(list)

    def add(self, found: Iterable[Acknowledged]) -> None:
        for each in found:
            self.all.append(each)
            for key in {letters(each.text), letters(each.acronym or "")}:
                self._by_name[each.kind, key].append(each)

    def called(self, words: str, kind: str) -> list[Acknowledged]:
        name = bare(words, Name(0, len(words), kind))
        return self._by_name.get((kind, letters(name.of(words))), []) if name else []


def identify(listed: Listed, awards: Sequence[Award], tie: bool) -> None:
    """Give funders their stated ids and, if `tie`, grants their stated funders."""
    for award in awards:
        funders = listed.called(award.funder or "", FUNDER)
        for funder in funders:
            funder.funder_id = funder.funder_id or award.funder_id
        numbers = _numbers(award) if tie and funders else []
        for grant in (each for number in numbers for each in listed.called(number, GRANT)):
            if all(grant.funder != funder.start for funder in funders):
                grant.funder = min(funders, key=lambda each: abs(each.start - grant.start)).start


def _numbers(award: Award) -> list[str]:
    """An award's id may hold several numbers, or only the name of a fellowship.

    >>> _numbers(Award(grants=["A-1, B-2 and C-3", "Travel Award", "Moss and Bogs 4"]))
    ['A-1', 'B-2', 'C-3', 'Moss and Bogs 4']
    """
    numbers: list[str] = []
    for grant in filter(_has_digit, award.grants):
        parts = _BETWEEN_NUMBERS.split(grant)
        numbers += parts if all(map(_has_digit, parts)) else [grant]
    return numbers


def _has_digit(words: str) -> bool:
    return any(map(str.isdigit, words))


def _stated(text: str, passage: Span, awards: Sequence[Award]) -> Iterator[Name]:
    grants = {(number, GRANT) for award in awards for number in _numbers(award)}
    funders = {(award.funder, FUNDER) for award in awards if award.funder}
    for words, kind in sorted(grants | funders):
        for place in places(words, passage.of(text)):
            name = Name(passage.start + place.start, passage.start + place.end, kind)
            if cut := bare(text, name):
                yield cut
