"""A column's lines parted into paragraphs, by gaps, changes of style, indents and short lines."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from .layout import Line, Paragraph, same_size

_SENTENCE_END = re.compile(r"""[.!?:]["”’')\]]*$""")
_ITEM = re.compile(r"[•▪◦●■‣] |\[\d{1,3}\] ")
_NUMBERED = re.compile(r"\[?(\d{1,3})[.\])] ?[^\d\s]")
_INDENT = 0.5  # ems


def split_paragraphs(columns: list[list[Line]]) -> list[Paragraph]:
    leading = _leading(columns)
    paragraphs: list[Paragraph] = []
    for number, column in enumerate(columns):
        for passage in _passages(column, leading):
            paragraphs += _split(passage, column, number)
    return paragraphs


def _leading(columns: list[list[Line]]) -> dict[float, float]:
    """The usual step from line to line for each size of type, so that double spacing is no gap."""
    steps: defaultdict[float, Counter[float]] = defaultdict(Counter)
    for column in columns:
        for above, line in pairwise(column):
            step = round(2 * (line.y - above.y)) / 2
            if above.size == line.size and 0.8 < step / line.size < 2.8 and not above.gaps:
                steps[line.size][step] += len(above.text)
    return {size: counts.most_common(1)[0][0] for size, counts in steps.items()}


def _passages(column: list[Line], leading: dict[float, float]) -> Iterator[list[Line]]:
    """Evenly spaced lines of one style."""
    start = 0
    for index, (above, line) in enumerate(pairwise(column), 1):
        usual = leading.get(line.size, 1.2 * line.size)
        # Abstracts, captions and references are often set closer than the body of their size.
        around = [b.y - a.y for a, b in pairwise(column[max(start, index - 2) : index + 2])]
        if len(around) > 1 and min(around) > 0.9 * line.size:
            usual = min(usual * 1.25, min(around))
        if (
            not same_size(above.size, line.size)
            or line.y - above.y > usual + 0.25 * line.size
            or line.left > above.right
            or line.right < above.left
            or _leaves_heading(above, line, column)
        ):
            yield column[start:index]
            start = index
    yield column[start:]


def _leaves_heading(above: Line, line: Line, column: list[Line]) -> bool:
    """Whether a line all in bold or all in italics ends early before text in another font."""
    return (
        above.style.font != line.style.font
        and line.runs[0].style.font != above.style.font
        and all(run.style == above.style for run in above.runs if len(run.text) > 3)
        and not line.text[0].islower()
        and _ends_early(above, line, max(each.right for each in column))
    )


def _ends_early(above: Line, line: Line, margin: float) -> bool:
    """Whether the first word of `line` would have fitted on the line above."""
    word = line.text.split(" ", 1)[0]
    room = (len(word) + 1) * (line.right - line.left) / len(line.text)
    return margin - above.right > 1.2 * room + line.size


def _split(passage: list[Line], column: list[Line], number: int) -> Iterator[Paragraph]:
    size = passage[0].size
    # A few lines do not show their margins, but the others in the column do.
    alike = [each for each in column if same_size(each.size, size)]
    frame = next((lines for lines in (passage, alike) if len(lines) > 3), column)
    left, right = min(line.left for line in frame), max(line.right for line in frame)
    # One entry, or the end of one, is too little to judge by: its neighbours decide.
    inner = [line.left - left > _INDENT * size for line in passage]
    hang = _hanging_indent(alike if all(inner[1:]) else passage, left, right)

    def indented(line: Line) -> bool:
        return _INDENT * size < line.left - left < 5 * size

    def opens(line: Line) -> bool:
        if hang is not None:
            return line.left < hang - 0.3 * size
        return bool(_ITEM.match(line.text)) and line.text[0] != "["

    def parts(first: Line, above: Line, line: Line) -> bool:
        if opens(line) or (above.gaps > 1 and line.gaps > 1) or _counts_on(first, line):
            return True
        if hang is not None:
            return False
        ended = ends_sentence(above)
        early = _ends_early(above, line, right)
        if line.runs[0].raised and first.runs[0].raised and (ended or early):
            return True
        if indented(line) and line.left - above.left > _INDENT * size:
            return ended or (early and not line.text[0].islower() and not indented(above))
        if early and not ended:  # unless the lines are centred, as those of a title are
            flush = abs(line.left - above.left) < 1 and above.right - left < 0.7 * (right - left)
            return flush and not line.text[0].islower() and above.text[-1] not in ",;-/("
        return early and not line.text[0].islower()

    groups = [[passage[0]]]
    for above, line in pairwise(passage):
        if parts(groups[-1][0], above, line):
            groups.append([])
        groups[-1].append(line)
    for lines in groups:
        first, last = lines[0], lines[-1]
        begins = opens(first) or (hang is None and indented(first) and first.text[0].isupper())
        full = right - last.right < 0.2 * (right - left)
        yield Paragraph(lines, number, begins, hang is not None, full)


def ends_sentence(line: Line) -> bool:
    """Whether it ends with a stop, leaving aside any superscripts after that."""
    end = next((run.text for run in reversed(line.runs) if not run.raised), "")
    return bool(_SENTENCE_END.search(end[-6:]))


def _counts_on(first: Line, line: Line) -> bool:
    """Whether `line` starts with the number after the one that its paragraph starts with."""
    one, two = _NUMBERED.match(first.text), _NUMBERED.match(line.text)
    return bool(one and two and int(two[1]) == int(one[1]) + 1)


def _hanging_indent(lines: list[Line], left: float, right: float) -> float | None:
    """Where the later lines of entries start, if it is those that are indented."""
    size = lines[0].size
    starts = Counter(round(line.left) for line in lines if _INDENT < (line.left - left) / size < 5)
    if not starts:
        return None
    indent = starts.most_common(1)[0][0]
    votes = 0
    for above, line in pairwise(lines):
        inner, was_inner = abs(line.left - indent) < 1.5, abs(above.left - indent) < 1.5
        if not inner and not (was_inner and line.left < indent):
            continue
        early = _ends_early(above, line, right)
        ended = ends_sentence(above)
        if inner:  # a sentence that runs on into an indented line speaks for hanging
            votes += -2 if early else 0 if ended else 1
        else:  # and one that runs on out of it, against
            votes += 2 if early else 0 if ended else -1
    return indent if votes > 0 else None
