"""A Document with what the extractors found in it: what `extract` prints and a graph keeps."""

from msgspec import Struct, field

from .acknowledgements.findings import Acknowledged, Passage
from .document import Document
from .spans import Span
from .urls.findings import UrlMention


class Phrase(Span):
    """A software name or a detail, with its words."""

    kind: str
    text: str


class Detail(Phrase):
    references: list[str] = []
    """For a citation, the `id` of each reference that it points to."""


class Mention(Span):
    text: str
    software_type: str
    mention_type: str
    details: list[Detail]
    tagger_score: float
    """How sure the tagger is that these words name software. Not `skg:confidence`."""
    sentence: Span
    section: str | None = None


class Relation(Struct):
    """`source` is a detail of `target`, a plug-in of it, or a closer specification of it."""

    kind: str
    source: Phrase = field(name="from")
    target: Phrase = field(name="to")


class Record(Document):
    software: list[Mention] = []
    relations: list[Relation] = []
    urls: list[UrlMention] = []
    acknowledged: list[Acknowledged] = []
    acknowledgement_passages: list[Passage] = []
    models: dict[str, str] = {}
    """The version of each extractor that made it."""
