"""Tells captions, tables, headings, the abstract and sections from running text."""

import re
from collections import Counter

from ...document import BlockKind
from ..text_headings import is_usual
from ..walker import kind_under
from .layout import Paragraph, Style, same_size

_CAPTION = re.compile(
    r"(?:Supplementa\w+ )?(?i:fig(?:ure|\.)?|table|scheme|listing|рис(?:унок|\.)|таблица)"
    r" ?(?:[AS]?\d+(?:\.\d+)?[A-Za-z]?|[IVX]+)\b(?:(?P<stop> ?[.:|—–])| [A-ZА-Я(]|$)"
)
_NUMBERING = re.compile(r"(?:\d{1,2}(?P<below>(?:\.\d{1,2})+)?\.?|[IVX]+\.) +(?:\| )?(?=\D)")
_ABSTRACT = re.compile(r"(?:A(?:bstract|BSTRACT)|S(?:ummary|UMMARY))(?:$|[.:—–]| [A-Z])")
_RUN_IN = re.compile(r"([A-Z][A-Za-z]+(?: [a-z]+)?) ?[.:—–]|([A-Z]{5,}) [A-Z]")
_NO_HEADING = re.compile(r"[=¼@]|://|^\(.*\)$|^(?i:key ?words)\b...|\b(?:19|20)\d\d$")
_PROSE = 80  # characters


def mark_floats(paragraphs: list[Paragraph], body: Style) -> None:
    for paragraph in paragraphs:
        if paragraph.kind != "paragraph":
            continue
        lines = paragraph.lines
        caption = _CAPTION.match(lines[0].text)
        if caption and (caption["stop"] or lines[0].runs[0].style != body or len(lines) == 1):
            paragraph.kind = "caption"
        elif lines[0].gaps > 2 or 2 * sum(line.gaps > 1 for line in lines) > len(lines):
            paragraph.kind = "table"


def mark_headings(paragraphs: list[Paragraph], body: Style) -> None:
    """Short paragraphs that stand out and lead into text; so they are found from the end."""
    below: Style | None = None  # of the text that follows
    for paragraph in reversed(paragraphs):
        if paragraph.kind == "title":
            break
        if paragraph.kind != "paragraph":
            continue
        named = is_usual(paragraph.text) and not paragraph.text.endswith(".")
        if named or (below and _stands_out(paragraph, body, below)):
            paragraph.kind = "heading"
        else:
            prose = len(paragraph.text) >= _PROSE or paragraph.text.endswith(".")
            below = paragraph.style if prose else None


def mark_sections(paragraphs: list[Paragraph]) -> None:
    """Gives each paragraph its section, and the kind that its heading or first words imply."""
    top = _top_look([each for each in paragraphs if each.kind == "heading"])
    section: str | None = None
    kind: BlockKind | None = None
    first: Paragraph | None = None  # of that kind, under the present heading
    for paragraph in paragraphs:
        if paragraph.kind == "heading":
            name, number = _name(paragraph), _NUMBERING.match(paragraph.text)
            after_special = kind is not None
            kind, first = _kind_under(name, paragraph), None
            is_top = _look(paragraph) == top or is_usual(name) or kind or after_special
            if is_top and not (number and number["below"]):
                section = name
        elif paragraph.kind == "paragraph":
            if own := _own_kind(paragraph):
                paragraph.kind = own
            elif kind and (first is None or _goes_with(first, paragraph)):
                paragraph.kind, first = kind, first or paragraph
        paragraph.section = section


def _top_look(headings: list[Paragraph]) -> tuple[Style, bool] | None:
    """How the headings of whole sections are set: as those with the usual names are."""
    named = [each for each in headings if is_usual(_name(each))]
    looks = Counter(map(_look, named or headings))
    return max(looks, key=lambda look: (looks[look] > 1, look[0].size, look[1]), default=None)


def _goes_with(first: Paragraph, paragraph: Paragraph) -> bool:
    if not same_size(first.style.size, paragraph.style.size):
        return False
    # The introduction often has no heading, so nothing marks the end of an abstract.
    return first.kind != "abstract" or first.column == paragraph.column


def _kind_under(title: str, paragraph: Paragraph) -> BlockKind | None:
    return "abstract" if paragraph.page <= 1 and _ABSTRACT.match(title) else kind_under(title)


def _own_kind(paragraph: Paragraph) -> BlockKind | None:
    """By a heading that is run into its first line."""
    line = paragraph.lines[0]
    run_in = _RUN_IN.match(line.text)
    if len(line.runs) > 1 and line.runs[0].style != line.style and len(line.runs[0].text) < 30:
        return _kind_under(line.runs[0].text, paragraph)
    return _kind_under(run_in[1] or run_in[2], paragraph) if run_in else None


def _stands_out(paragraph: Paragraph, body: Style, below: Style) -> bool:
    lines, text = paragraph.lines, paragraph.text
    if len(lines) > 3 or len(text) > 200 or text[-1] in ".,;" or _NO_HEADING.search(text):
        return False
    name, style = _name(paragraph), paragraph.style
    if name[:2].islower() and name[:2].isalpha() and "-" not in name[:6]:
        return False
    if sum(map(str.isalpha, name)) < max(4, 0.6 * len(name)) or style.size < 0.9 * below.size:
        return False
    runs = [run for line in lines for run in line.runs]
    if paragraph.page == 0 and any(run.raised for run in runs):
        return False  # authors and their affiliations
    if style in (body, below):
        return len(lines) == 1 and not paragraph.full and (name != text or text.isupper())
    return all(run.style not in (body, below) for run in runs if len(run.text) > 2)


def _name(paragraph: Paragraph) -> str:
    text = paragraph.text
    number = _NUMBERING.match(text)
    return text[number.end() if number else 0 :].rstrip(": ")


def _look(paragraph: Paragraph) -> tuple[Style, bool]:
    return paragraph.style, paragraph.text.isupper()
