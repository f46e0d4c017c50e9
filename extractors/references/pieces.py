"""Cuts a text into the pieces that get one tag each, and measures their layout."""

from collections import Counter
from collections.abc import Hashable, Sequence

import numpy as np
from msgspec import Struct

from .signals import signals_at
from .tokens import Flags, Floats, Gap, Indices, Tokens, outline

_LONG_LINE = 170
_PIECE = 120
_NEARBY = 60


class Pieces(Struct):
    """A network's input: stretches of tokens, and a row of measures for each."""

    tokens: Tokens
    bounds: Indices
    """The first token of each piece, and then the number of tokens."""
    measures: Floats

    def spread(self, values: np.ndarray) -> np.ndarray:
        """One value for each piece, repeated for each of its tokens."""
        return np.repeat(values, np.diff(self.bounds), axis=0)


def words(tokens: Tokens) -> Pieces:
    return Pieces(tokens, np.arange(len(tokens) + 1), np.zeros((len(tokens), 1), np.float32))


def lines(text: str, tokens: Tokens) -> Pieces:
    """The lines; one that is a whole paragraph is cut up, so that every layout looks alike."""
    forms = [outline(word) for word in tokens.words]
    breaks = tokens.gaps >= Gap.LINE
    long = _line_lengths(tokens)[breaks.cumsum() - 1] > _LONG_LINE
    cuts = breaks | long & _may_open(tokens, forms)
    part = (tokens.starts - tokens.starts[cuts][cuts.cumsum() - 1]) // _PIECE
    bounds = _bounds(cuts | long & (np.diff(part, prepend=0) > 0))
    middles = (tokens.starts[bounds[:-1]] + tokens.ends[bounds[1:] - 1]) // 2
    return Pieces(
        tokens, bounds, np.hstack([_layout(tokens, forms, bounds), signals_at(text, middles)])
    )


def clauses(tokens: Tokens) -> Pieces:
    """The tokens of a list, cut wherever a reference could start."""
    tokens.gaps[0] = Gap.BLANK_LINE
    forms = [outline(word) for word in tokens.words]
    padded = np.array(["", "", *forms], dtype="U4")
    # Several works may share one number, with a semicolon after the date or the pages of each.
    further = np.isin(padded[:-2], ["0", "year", ")", "]"]) & (padded[1:-1] == ";")
    further &= np.isin(padded[2:], ["A", "AA", "Aa"])
    bounds = _bounds((tokens.gaps >= Gap.LINE) | _may_open(tokens, forms) | further)
    return Pieces(tokens, bounds, _layout(tokens, forms, bounds))


def _bounds(cuts: Flags) -> Indices:
    return np.append(np.flatnonzero(cuts), len(cuts))


def _line_lengths(tokens: Tokens) -> Indices:
    firsts = np.flatnonzero(tokens.gaps >= Gap.LINE)
    return np.add.reduceat(tokens.ends - tokens.starts + (tokens.gaps > Gap.NONE), firsts)


def _may_open(tokens: Tokens, forms: list[str]) -> Flags:
    """Whether each token follows a full stop that ends no initial, or looks like a label."""
    padded = np.array(["", "", *forms, "", ""], dtype="U4")
    second_last, last, this, following, third = (padded[at : at + len(forms)] for at in range(5))
    stop = (last == ".") & (second_last != "A") & np.isin(this, ["A", "AA", "Aa", "0", "[", "("])
    bracketed = np.isin(this, ["[", "("]) & (following == "0") & np.isin(third, ["]", ")"])
    numbered = (this == "0") & (following == ".") & np.isin(third, ["A", "Aa"])
    return np.asarray((tokens.gaps > Gap.NONE) & (stop | bracketed | numbered))


def _layout(tokens: Tokens, forms: list[str], bounds: Indices) -> Floats:
    firsts, stops = bounds[:-1], bounds[1:]
    ranges = list(zip(firsts.tolist(), stops.tolist(), strict=True))
    breaks = tokens.gaps >= Gap.LINE
    line = (breaks.cumsum() - 1)[firsts]
    lengths = _line_lengths(tokens)
    fullness = (lengths / np.percentile(lengths, 80)).clip(max=2)
    indents = np.diff(tokens.spaces[breaks], prepend=0, append=0)
    opens = breaks[firsts]
    # Running heads recur with other page numbers, and the entries of a list open alike.
    wordings = ["".join(filter(str.isalpha, tokens.words[first:stop])) for first, stop in ranges]
    openings = [tuple(forms[first : first + 3]) for first, _ in ranges]
    after_stop = [first == 0 or forms[first - 1] == "." for first, _ in ranges]
    usual = Counter(o for o, *entry in zip(openings, opens, after_stop, strict=True) if all(entry))
    numbers = [opening_number(tokens.words[first : first + 3]) for first, _ in ranges]
    columns = [
        np.log1p(tokens.ends[stops - 1] - tokens.starts[firsts]).clip(max=6) / 3,
        opens,
        np.append(opens[1:], True),
        opens * np.roll(fullness, 1)[line],
        fullness[line],
        opens * np.sign(indents[line]),
        opens * np.sign(indents[line + 1]),
        np.log(_repeats(wordings)).clip(max=3) * [len(wording) > 5 for wording in wordings],
        np.sqrt(np.array([usual[opening] for opening in openings]) / max(usual.total(), 1)),
        _counts_on(numbers, 1),
        _counts_on(numbers[::-1], -1)[::-1],
    ]
    return np.column_stack(columns).astype(np.float32)


def _repeats(keys: Sequence[Hashable]) -> list[int]:
    counts = Counter(keys)
    return [counts[key] for key in keys]


def opening_number(opening: list[str]) -> tuple[str, int] | None:
    """The style and the value of a number that opens a piece."""
    bracket = opening[0] if opening[0] in "[(" else ""
    digits, after, *_ = [*opening[len(bracket) :], "", ""]
    if not digits.isdecimal() or len(digits) > 4:
        return None
    return bracket + (after if after in ".)]" else ""), int(digits)


def _counts_on(numbers: list[tuple[str, int] | None], step: int) -> list[bool]:
    """Whether each number goes on from one of the same style that came shortly before."""
    seen: dict[tuple[str, int], int] = {}
    found = [False] * len(numbers)
    for position, number in enumerate(numbers):
        if number:
            before = seen.get((number[0], number[1] - step))
            found[position] = before is not None and position - before < _NEARBY
            seen[number] = position
    return found
