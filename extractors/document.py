"""A paper as one text, with its metadata and layers of spans over it.

Readers fill the layers that a format marks up; extractors find the rest.
"""

from typing import Literal

from msgspec import Struct, field

from .spans import Span

Format = Literal["jats", "tei", "pdf", "text"]
BlockKind = Literal[
    "title",
    "abstract",
    "heading",
    "paragraph",
    "caption",
    "table",
    "footnote",
    "acknowledgement",
    "funding",
    "reference",
]


class Author(Struct, omit_defaults=True):
    """A person, or a group with its whole name as `family`."""

    family: str
    given: str | None = None
    orcid: str | None = None
    """Bare, as in 0000-0002-1825-0097."""
    affiliations: list[str] = []
    group: bool = False


class Journal(Struct, omit_defaults=True):
    title: str | None = None
    issn: str | None = None
    """With its hyphen, as is `eissn`."""
    eissn: str | None = None
    publisher: str | None = None


class Metadata(Struct, omit_defaults=True):
    doi: str | None = None
    """Bare and in lower case."""
    pmcid: str | None = None
    """With its PMC prefix and no version."""
    pmid: str | None = None
    version: int = 0
    """Which version of the article this is, where the source tells; higher is newer."""
    title: str | None = None
    date: str | None = None
    """YYYY, YYYY-MM or YYYY-MM-DD: as precise as it is valid."""
    type: str | None = None
    """As JATS spells it, such as research-article or correction."""
    authors: list[Author] = []
    keywords: list[str] = []
    subjects: list[str] = []
    journal: Journal | None = None


class Block(Span):
    """A paragraph, heading, caption or table row. No sentence crosses the end of one."""

    kind: BlockKind
    section: str | None = None
    """The title of the top-level section that holds it."""
    id: str | None = None
    """What a marker calls this footnote."""


class Link(Span):
    url: str


class Work(Struct, omit_defaults=True):
    """What a reference says of the work that it cites."""

    authors: list[str] = []
    title: str | None = None
    venue: str | None = None
    year: int | None = None
    volume: str | None = None
    pages: str | None = None
    doi: str | None = None
    pmid: str | None = None
    url: str | None = None


class Reference(Span):
    """A reference with its label. One broken by a page has several, all with the same `id`."""

    place: Literal["list", "footnote", "text"]
    id: str
    work: Work | None = None
    """On the first span of a reference only."""


class Marker(Span):
    """A pointer in the text to references or footnotes, by their `id`; a range names them all."""

    kind: Literal["reference", "footnote"]
    targets: list[str]


class Award(Struct, omit_defaults=True):
    """A funder and its grant numbers, as the markup gives them."""

    funder: str | None = None
    funder_id: str | None = None
    grants: list[str] = []


class Document(Struct):
    """Blocks are in order and do not overlap; text outside all of them is not read for names."""

    source: str
    format: Format
    text: str
    blocks: list[Block]
    metadata: Metadata = field(default_factory=Metadata)
    has_body: bool = True
    links: list[Link] = []
    references: list[Reference] = []
    markers: list[Marker] = []
    awards: list[Award] = []
