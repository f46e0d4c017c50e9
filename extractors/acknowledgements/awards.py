"""Holds the tagger's reading of a passage to the funders and grants that markup states."""

import re
from collections.abc import Iterator, Sequence

from ..document import Award
from ..spans import Span
from .boundaries import bare, letters
from .findings import Acknowledged
from .labels import FUNDER, GRANT, Name


def with_stated(text: str, passage: Span, names: list[Name], awards: Sequence[Award]) -> list[Name]:
    """`names`, with each stated funder and grant that stands in the passage in its place."""
    for stated in _stated(text, passage, awards):
        rivals = [name for name in names if name.overlaps(stated)]
        # The Swiss National Science Foundation is not a stated "National Science Foundation".
        if all(stated.start <= name.start and name.end <= stated.end for name in rivals):
            names = [*(name for name in names if not name.overlaps(stated)), stated]
    return sorted(names, key=lambda name: name.start)


def identify(found: Sequence[Acknowledged], awards: Sequence[Award], tie: bool) -> None:
    """Give funders their stated ids and, if `tie`, grants their stated funders."""
    for award in (award for award in awards if award.funder):
        key = letters(award.funder or "")
        funders = [
            each
            for each in found
            if each.kind == FUNDER and key in (letters(each.text), letters(each.acronym or "-"))
        ]
        for funder in funders:
            funder.funder_id = funder.funder_id or award.funder_id
        numbers = set(map(letters, award.grants)) if tie and funders else set()
        for grant in (each for each in found if each.kind == GRANT):
            is_tied = any(grant.funder == funder.start for funder in funders)
            if letters(grant.text) in numbers and not is_tied:
                grant.funder = min(funders, key=lambda each: abs(each.start - grant.start)).start


def _stated(text: str, passage: Span, awards: Sequence[Award]) -> Iterator[Name]:
    grants = {(grant, GRANT) for a in awards for grant in a.grants if re.search(r"\d", grant)}
    funders = {(award.funder, FUNDER) for award in awards if award.funder}
    for words, kind in sorted(grants | funders):
        for found in re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", passage.of(text)):
            name = Name(passage.start + found.start(), passage.start + found.end(), kind)
            if cut := bare(text, name):
                yield cut
