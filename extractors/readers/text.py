"""Plain text and Markdown to a Document whose text is the file's, unchanged."""

import re
from collections.abc import Iterator

from ..document import Block, BlockKind, Document
from .decoding import decoded
from .inputs import Input, UnreadableError
from .text_headings import could_be_heading, is_numbered, is_usual, level_of, unnumbered
from .text_metadata import front_matter, own_doi
from .text_passages import Passage, passages
from .text_pointers import NOTE, find_links, tie_footnotes
from .walker import kind_under

_CAPTION = re.compile(r"[*_]*(?:Figure|Fig\.?|Table) S?\d+[*_]*\s*[.:|](?!\d)")
_RUN_IN = re.compile(r"[*_]*([^.:*_\n]{5,40})[*_]*[.:]")
_NO_TITLE = re.compile(
    r"(?i)\b(?:journal|proceedings|vol|preprint|article|chapter|department|\d{4})\b|et al\."
)


def read_text(input: Input) -> Document:
    """Raises UnreadableError if the bytes are empty or no text."""
    text = decoded(input.data)
    if text.count("\0") > len(text) / 20:
        raise UnreadableError("not text in any known encoding: save it as UTF-8")
    if not text.strip():
        raise UnreadableError("empty")
    metadata, start = front_matter(text)
    found = passages(text, start)
    _find_headings(text, found)
    blocks = []
    if found and _is_title(text, found, metadata.title):
        title = found.pop(0)
        blocks.append(Block(title.start, title.end, "title"))
        metadata.title = " ".join(title.of(text).split())
    blocks += _blocks(text, found)
    metadata.doi = metadata.doi or own_doi(text, blocks)
    markers = tie_footnotes(text, blocks)
    return Document(
        input.source, "text", text, blocks, metadata, links=find_links(text), markers=markers
    )


def _words(text: str, passage: Passage) -> str:
    """Converters set headings in bold where they cannot tell the level."""
    return passage.of(text).strip("*_")


def _find_headings(text: str, found: list[Passage]) -> None:
    """Mark the headings that have no markup. Their level stays 0."""
    is_marked = any(passage.level for passage in found)
    for passage, after in zip(found, [*found[1:], None], strict=False):
        if passage.role != "prose" or after is None or "\n" in (words := _words(text, passage)):
            continue
        leads_prose = after.end - after.start > 80 or text[after.end - 1] == "."
        is_plain = not is_marked and leads_prose and could_be_heading(words)
        if is_usual(words) or (kind_under(words) and could_be_heading(words, 40)) or is_plain:
            passage.role = "heading"


def _is_title(text: str, found: list[Passage], known: str | None) -> bool:
    words = " ".join(_words(text, found[0]).split())
    if known or is_usual(words) or kind_under(words) or is_numbered(words):
        return words == known
    if found[0].level:
        is_highest = all(found[0].level < each.level for each in found[1:] if each.level)
        return (is_highest and found[0].level == 1) or _heads_a_paper(text, found, words)
    return could_be_heading(words, 250) and _heads_a_paper(text, found, words)


def _heads_a_paper(text: str, found: list[Passage], words: str) -> bool:
    """It reads as a title, and an abstract or an introduction soon follows."""
    opens = (unnumbered(_words(text, each)).lower() for each in found[1:20])
    return (
        len(words.split()) >= 3
        and not _NO_TITLE.search(words)
        and any(each.startswith(("abstract", "introduction")) for each in opens)
    )


def _blocks(text: str, found: list[Passage]) -> Iterator[Block]:
    top = min((passage.level for passage in found if passage.level), default=0)
    section: str | None = None
    under: BlockKind | None = None
    under_level = 0
    for passage in found:
        if passage.role != "heading":
            yield Block(passage.start, passage.end, _kind(text, passage, under), section)
            continue
        words = _words(text, passage)
        title = unnumbered(words).rstrip(":. ")
        level = passage.level - top + 1 if passage.level else level_of(words)
        if is_numbered(words):
            level = level_of(words)  # converters often give all headings one level
        if level == 1:
            section = title
        # With no markup, nothing shows that a heading is a part of the one before.
        if under is None or not passage.level or level <= under_level:
            under = "abstract" if title.lower() == "abstract" else kind_under(title)
            under_level = level
        yield Block(passage.start, passage.end, "heading", section)


def _kind(text: str, passage: Passage, under: BlockKind | None) -> BlockKind:
    if passage.role == "row":
        return "table"
    if NOTE.match(text, passage.start):
        return "footnote"
    if _CAPTION.match(text, passage.start):
        return "caption"
    run_in = _RUN_IN.match(text, passage.start)
    return (kind_under(run_in[1]) if run_in else None) or under or "paragraph"
