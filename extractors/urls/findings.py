"""What the URL extractor finds."""

from typing import Literal

from ..spans import Span

Label = Literal["tool", "data", "other"]
Role = Literal["produced", "used", "named"]
Place = Literal["body", "footnote", "reference"]
LABELS: tuple[Label, ...] = ("tool", "data", "other")
ROLES: tuple[Role, ...] = ("produced", "used", "named")


class UrlMention(Span):
    """The span is the address in the text, or the words that markup links to it."""

    url: str
    """As written, with only breaks and trailing punctuation mended."""
    resource: str
    """The normal form, which the variants of one address share."""
    label: Label
    scores: dict[str, float]
    """One for each label, since an address can hold both a tool and data. They sum to 1."""
    role: Role
    sentence: Span
    """The body sentence that points to its footnote or reference, else its own."""
    place: Place
    title: str | None = None
    """What the text calls the artifact."""
    citation: bool = False
    """A reference's own DOI or publisher link, which is no artifact."""
