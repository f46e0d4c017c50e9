"""Joins the parts of a paragraph that a column, a page or a figure has cut."""

from .layout import Paragraph, Style, same_size
from .paragraphs import ends_sentence

_REACH = 6  # pages, since whole pages of figures and tables may lie between


def join_continued(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Whatever stood between the parts comes after the whole."""
    joined: list[Paragraph] = []
    for paragraph in paragraphs:
        start = _unfinished(joined, paragraph)
        if start is None:
            joined.append(paragraph)
        else:
            start.lines += paragraph.lines
            start.column, start.full = paragraph.column, paragraph.full
    return joined


def _unfinished(earlier: list[Paragraph], rest: Paragraph) -> Paragraph | None:
    if rest.kind != "paragraph" or rest.opens:
        return None
    style = rest.style
    # A sentence that starts in its middle is sought further: beyond a box or a side bar.
    adrift = rest.text[0].islower() and len(rest.text) > 40 and not rest.hangs
    most = 1000 if len(rest.text) > 40 else 10  # a table has too many cells to search from each
    for distance, start in enumerate(reversed(earlier)):
        last = start.lines[-1]
        aside = adrift and rest.page - last.page <= 1
        if distance > most or rest.page - last.page > _REACH:
            break
        if start.kind in ("heading", "title") and not aside:
            break
        if not _is_like(start, rest, style):
            continue
        if len(start.lines) == 1 and not start.full:  # such as a label in a figure
            if distance == 0 and start.column == rest.column:
                break
            continue
        if _runs_on(start, rest, moved=start.column != rest.column or distance > 0):
            return start
        if not aside:
            break
    return None


def _is_like(start: Paragraph, rest: Paragraph, style: Style) -> bool:
    last = start.lines[-1]
    if start.kind == "caption":
        if start.column == rest.column or ends_sentence(last) or len(start.lines) < 3:
            return False
    elif start.kind != "paragraph":
        return False
    return same_size(last.size, style.size) and (
        last.style.font == rest.lines[0].style.font or start.style.font == style.font
    )


def _runs_on(start: Paragraph, rest: Paragraph, moved: bool) -> bool:
    first, last = rest.lines[0], start.lines[-1]
    if not start.full and not (start.hangs and rest.hangs):
        return False
    if first.text[0].islower() and not ends_sentence(last):
        return True
    if not moved or len(last.text) < 25:
        return False
    if start.hangs and rest.hangs:
        return True
    return not ends_sentence(last) and len(rest.text) > 3
