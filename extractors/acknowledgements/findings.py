"""What the extractor finds: passages of thanks, and those whom they name."""

from ..spans import Span

KINDS = ("person", "funder", "organization", "grant")
SUPPORT = ("moral", "financial", "editorial", "presentational", "technical", "conceptual")


class Passage(Span):
    """A stretch of one paragraph that gives thanks or states the funding."""

    support: list[str] = []
    """Every kind of `SUPPORT` that it gives thanks for, also to those it leaves unnamed."""


class Acknowledged(Span):
    """Someone who is thanked or who paid, or a grant number."""

    text: str
    kind: str
    """One of `KINDS`."""
    sentence: Span
    tagger_score: float
    """How sure the tagger is of these words; 1 where the markup states them."""
    acronym: str | None = None
    """As the text defines it, in brackets."""
    organization_class: str | None = None
    """Of a funder or organization: funding agency, company, educational institution or other."""
    affiliation: str | None = None
    """Of a thanked person."""
    funder: int | None = None
    """For a grant, the `start` of its funder, if the text names one."""
    funder_id: str | None = None
    """As the markup gives it."""
    support: list[str] = []
    """The kinds of `SUPPORT` that it is thanked for."""
