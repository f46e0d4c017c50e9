"""Writes paragraphs out as one text, with the blocks, links and markers over it."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from ...document import Block, Document, Link, Marker
from .layout import Line, Paragraph
from .superscripts import as_exponent, is_marker
from .wraps import Joint, Wraps

_Notes = dict[tuple[int, str], str]
"""The id of each footnote, by its page and its label."""


class _Piece(Struct):
    text: str
    url: str | None = None
    notes: list[str] = []


def compose(source: str, paragraphs: list[Paragraph]) -> Document:
    wraps = Wraps(line.text for paragraph in paragraphs for line in paragraph.lines)
    notes = {
        (each.page, each.label): f"fn{each.page + 1}-{each.label}"
        for each in paragraphs
        if each.label
    }
    # Raised numbers ahead of the first prose are those of the authors' affiliations.
    title = next((i for i, each in enumerate(paragraphs) if each.kind == "title"), -1)
    prose = next((i for i, each in enumerate(paragraphs) if i > title and _is_prose(each)), 0)
    document = Document(source, "pdf", "", [])
    parts: list[str] = []
    position = 0
    for index, paragraph in enumerate(paragraphs):
        start = position
        lines = [_pieces(line, notes, cites=index >= prose) for line in paragraph.lines]
        for piece in _unwrapped(lines, wraps):
            text = piece.text
            if piece.url and text.strip():
                _add_link(document.links, position, text, piece.url)
            if piece.notes:
                document.markers.append(
                    Marker(position + 1, position + len(text), "footnote", piece.notes)
                )
            parts.append(text)
            position += len(text)
        note = notes.get((paragraph.page, paragraph.label or ""))
        document.blocks.append(Block(start, position, paragraph.kind, paragraph.section, note))
        parts.append("\n\n")
        position += 2
    document.text = "".join(parts)[:-1]
    return document


def _is_prose(paragraph: Paragraph) -> bool:
    words = paragraph.text.split()
    return len(words) >= 5 and 2 * sum(word.islower() for word in words) > len(words)


def _add_link(links: list[Link], position: int, text: str, url: str) -> None:
    start, end = position + len(text) - len(text.lstrip()), position + len(text.rstrip())
    if links and links[-1].url == url and start - links[-1].end <= 1:
        links[-1].end = end
    else:
        links.append(Link(start, end, url))


def _pieces(line: Line, notes: _Notes, cites: bool) -> list[_Piece]:
    pieces: list[_Piece] = []
    done = 0  # how much of the line's text has been written
    for raised, group in groupby(line.runs, key=lambda run: run.raised):
        runs = list(group)
        texts = [" " + run.text if run.spaced else run.text for run in runs]
        text, space = "".join(texts), " " * runs[0].spaced
        before, after = line.text[:done] + space, line.text[done + len(text) :]
        done += len(text)
        if not raised:
            pieces += [_Piece(each, run.url) for each, run in zip(texts, runs, strict=True)]
            continue
        sign = text.replace(" ", "")
        targets = [notes[key] for label in sign.split(",") if (key := (line.page, label)) in notes]
        points = is_marker(before, sign, after) if sign[:1].isdecimal() else bool(targets)
        if not before:  # the label of a footnote or of an entry, unless it is an isotope
            labels = targets or after[:1] == " " or after[1:2] in ".abcdefghijklmnopqrstuvwxyz"
            pieces.append(
                _Piece(sign + " " * bool(after[:1].strip()) if labels else as_exponent(sign))
            )
        elif points and (cites or targets):
            pieces.append(_Piece(f" [{sign.rstrip(',')}]", notes=targets))
            if after[:1].isalpha():
                pieces.append(_Piece(" "))
        else:
            pieces.append(_Piece(space + as_exponent(text.strip())))
    return pieces


def _unwrapped(lines: list[list[_Piece]], wraps: Wraps) -> list[_Piece]:
    """The lines in a row; the rest of a word that a line end cut is moved up to its start."""
    written = lines[0]
    for line in lines[1:]:
        start = "".join(piece.text for piece in line).split(" ", 1)[0]
        joint = wraps.joint(_last_word(written), start, written[-1].url or line[0].url)
        if joint is Joint.APART:
            written += [_Piece("\n"), *line]
            continue
        if joint is Joint.UNHYPHENATED:
            written[-1].text = written[-1].text[:-1]
        written += _broken_at_first_space(line)
    return written


def _last_word(pieces: list[_Piece]) -> str:
    words = "".join(piece.text for piece in pieces[-12:]).rsplit(maxsplit=1)
    return words[-1] if words else ""


def _broken_at_first_space(line: list[_Piece]) -> Iterator[_Piece]:
    broken = False
    for piece in line:
        if not broken and " " in piece.text and not piece.text.startswith(" ["):
            piece.text, broken = piece.text.replace(" ", "\n", 1), True
        yield piece
