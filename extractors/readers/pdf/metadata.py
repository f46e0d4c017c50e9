"""The paper's own DOI and date. A wrong DOI would merge two papers, so a doubtful one is left."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from rapidfuzz import fuzz

from ...document import Document, Metadata
from .. import identifiers
from .layout import Line, Page, Paragraph

_DOI = re.compile(r"10\.\d{4,9}/(?:\([^\s()]*\)|[^\s()\]])+")
_ONLY_DOI = re.compile(
    r"(?i)(?:digital object identifier|doi)?[: ]*(?:(?:https?://)?(?:dx\.)?doi\.org/)?10\.\d+/\S+"
)
_HOW_TO_CITE = re.compile(
    r"(?i:(?:please |how to |to )?cite this (?:article|paper)|to link to this article"
    r"|acm reference format|(?:suggested|recommended) citation)|^C(?:itation|ITATION)\b"
)
_ANOTHER_WORK = re.compile(
    r"(?i)\b(?:data(?:sets?)?|code|software|supplement\w*|correction|erratum|corrigendum|retract\w+"
    r"|original|refers? to|related|see|comment\w*|reply|version|deposited)\b"
)
# A reference or a note starts with a label or with an author's initials; an imprint does not.
_CITING = re.compile(r"^\W?\d{1,3}\b|^[*†‡§]|\b[A-Z]\. ?[A-Z,]|\b[A-Z][a-z]+,? [A-Z]{1,2}[,.] ")
_PLACEHOLDER = re.compile(r"([nx])\1{3}|/1122445\.1122456$|/0+$")  # left in from a template
_MONTH = r"(?P<month>(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*)\.?"
_YEAR = r"(?<![\w/.–-])(?P<year>19[5-9]\d|20[0-4]\d)(?![\w/–-]|\.\d)"
_PUBLISHED = re.compile(
    r"(?:Published|(?<=[;,] )published|[Aa]vailable online|[Pp]osted)(?: online)?(?: on)?:? "
    rf"(?:(?P<day>\d\d?) )?{_MONTH} (?:(?P<later_day>\d\d?),? )?{_YEAR}"
)
_COPYRIGHT = re.compile(rf"(?:©|Copyright:?)\D{{0,30}}{_YEAR}")
_DATED = re.compile(rf"{_MONTH} (?:\d\d?, )?{_YEAR}")
_NAMING = ("Subject", "Title")
_HISTORY = ("Received", "Accepted", "Published")
_MARGIN = 0.13  # of the page's height


def read_metadata(
    document: Document,
    paragraphs: list[Paragraph],
    first_page: Page,
    heads: list[Line],
    description: dict[str, str],
) -> Metadata:
    """`paragraphs` are those of the document's blocks, one for one."""
    texts = [" ".join(block.of(document.text).split()) for block in document.blocks]
    written = list(zip(paragraphs, texts, strict=True))
    title = next((text for each, text in written if each.kind == "title"), None)
    title = title and re.sub(r" \[[\d,*∗†‡]+\]$|[*∗†‡☆⋆¹]+$", "", title)
    front = [
        (each, text)
        for each, text in written
        if each.page == paragraphs[0].page and not re.match("(?i)refer|biblio", each.section or "")
    ]
    citations = [text for _, text in front if _HOW_TO_CITE.search(text[:120]) and len(text) < 1000]
    imprints = [text for each, text in front if _is_imprint(each, text, first_page)]
    stamps = [line.text for line in heads if "ownloaded" not in line.text]
    # A long Subject is the abstract, which may name a data set.
    stated = [text for key, text in description.items() if key in _NAMING and len(text) < 200]
    sources = (stamps, stated, citations, imprints, _colophon(texts, title))
    doi = next(filter(None, map(_sole_doi, sources)), None)
    history = [text for text in texts if len(text) < 200 and text.startswith(_HISTORY)]
    date = _date([text for _, text in front] + history, stamps, citations + imprints)
    return Metadata(doi=doi, title=title, date=date)


def _colophon(texts: list[str], title: str | None) -> list[str]:
    """A note after the references on how to cite this title, and a lone DOI just above it."""
    for above, text in pairwise(texts[-30:]):
        if title and _HOW_TO_CITE.match(text) and fuzz.partial_ratio(title, text) > 90:
            return [above, text] if _ONLY_DOI.fullmatch(above) else [text]
    return []


def _is_imprint(paragraph: Paragraph, text: str, page: Page) -> bool:
    """Whether this is the publisher's note on the paper: a DOI alone, or lines in a margin."""
    lines = paragraph.lines
    if paragraph.kind in ("footnote", "caption", "title") or paragraph.hangs or len(lines) > 4:
        return False
    if _ANOTHER_WORK.search(text) or _CITING.search(text):
        return False
    height = lines[0].y / page.height
    return bool(_ONLY_DOI.fullmatch(text)) or not _MARGIN < height < 1 - _MARGIN


def _sole_doi(texts: Iterable[str]) -> str | None:
    written = (found for text in texts for found in _DOI.findall(text))
    dois = {doi for doi in map(identifiers.doi, written) if doi and not _PLACEHOLDER.search(doi)}
    return dois.pop() if len(dois) == 1 and not min(dois).endswith(("/", "-")) else None


def _date(front: list[str], heads: list[str], notes: list[str]) -> str | None:
    short = " ".join(text for text in front if len(text) < 400)
    if found := _PUBLISHED.search(" ".join([short, *heads[:6]])):
        return identifiers.date(found["year"], found["month"], found["day"] or found["later_day"])
    for texts in (heads, notes):
        # Page numbers may look like years, but they change from page to page.
        years = Counter(year for text in texts for year in re.findall(_YEAR, text))
        if years and (len(years) == 1 or max(years.values()) > 1):
            return str(years.most_common(1)[0][0])
    dated = (_DATED.fullmatch(text) for text in front)
    found = _COPYRIGHT.search(" ".join(front)) or next(filter(None, dated), None)
    return found["year"] if found else None
