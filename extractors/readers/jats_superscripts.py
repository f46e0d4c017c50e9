"""Superscript citations, which would otherwise fuse with the name before them (ImageJ12)."""

import re

from lxml import etree

from .trees import Element, text_of

RAISED = "raised-citation"
"""The tag that stands for a whole run of them: its text as printed, and every `rid` in it."""

_SEPARATORS = re.compile(r"[\s,;\-‐‑‒–—−]*")
_NUMBERS = re.compile(r"[\[(]?\d[\da-z]?[\d\s,;\-‐‑‒–—−]*[a-z]?[\])]?")
_WORD_END = re.compile(r"(?:[^\W\d]\w*|\w[.,;)]+|[®™”\"])\Z")
_NAME_END = re.compile(r"(?:[A-Za-z]{4}|[A-Z]{3})\d{0,2}\)?\Z")


def gather_superscripts(article: Element, references: set[str]) -> None:
    """Put one RAISED element in place of each run of superscript citations.

    Publishers put `sup` around `xref` or within it, give the commas a `sup` of their own,
    or leave `sup` to the style sheet, so that only the missing space shows it.
    """
    cited = [xref for xref in article.iter("xref") if cites(xref, references)]
    linked = set(cited)
    for xref in cited:
        parent = xref.getparent()
        head = parent if parent is not None and parent.tag == "sup" else xref
        if head.getparent() is None or head.tag == RAISED or not _is_numbers(head):
            continue
        if next(head.iter("sup"), None) is not None or _WORD_END.search(_before(head)):
            _fuse(head, linked)
    for sup in list(article.iter("sup")):
        if len(sup) == 0 and _is_numbers(sup) and _NAME_END.search(_before(sup)):
            if cited or not references:
                sup.text = f" {sup.text}"
            else:
                sup.tag = RAISED


def cites(xref: Element, references: set[str]) -> bool:
    """Some publishers leave out `ref-type`, or call it `ref`."""
    return xref.get("ref-type") == "bibr" or not references.isdisjoint(xref.get("rid", "").split())


def _is_numbers(element: Element) -> bool:
    return _NUMBERS.fullmatch(text_of(element) or "") is not None


def _before(element: Element) -> str:
    """The last few characters before the element, unless they are another citation's."""
    previous, parent = element.getprevious(), element.getparent()
    if previous is None:
        return (parent.text or "")[-20:] if parent is not None else ""
    if previous.tail or previous.tag in ("xref", "sup", RAISED):
        return (previous.tail or "")[-20:]
    earlier = previous.getprevious()
    lead = earlier.tail if earlier is not None else parent.text if parent is not None else ""
    return f"{lead or ''}{text_of(previous) or ''}"[-20:]


def _fuse(head: Element, linked: set[Element]) -> None:
    run, kept = [head], 1
    for sibling in head.itersiblings():
        if sibling.tag not in ("sup", "xref") or not _SEPARATORS.fullmatch(run[-1].tail or ""):
            break
        run.append(sibling)
        if not linked.isdisjoint(sibling.iter("xref")) and _is_numbers(sibling):
            kept = len(run)
        elif not _SEPARATORS.fullmatch(text_of(sibling) or ""):
            break
    del run[kept:]
    ids = [xref.get("rid", "") for each in run for xref in each.iter("xref")]
    pieces = [piece for each in run for piece in (*each.itertext(), each.tail or "")][:-1]
    # Numbers in elements of their own are separate numbers, even with nothing between them.
    printed = re.sub(
        r"(?<=\w) +(?=\d)", ",", re.sub(r"[\[\]()\s]", " ", " ".join(map(str, pieces)))
    )
    fused = etree.Element(RAISED, rid=" ".join(ids))
    fused.text, fused.tail = printed.replace(" ", ""), run[-1].tail
    parent = head.getparent()
    assert parent is not None
    parent.replace(head, fused)
    for each in run[1:]:
        parent.remove(each)
