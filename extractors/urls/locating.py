"""Every URL of a document: those that its markup links and those that its text spells out."""

import re

from ..addresses import cleaned
from ..document import Document, Link
from ..spans import Layer, Span, trimmed
from .addresses import host, resource
from .mending import written_addresses

_NOT_WEB = re.compile(r"(?i)(?:mailto|file|tel|javascript|data):|[#/.]")


def locate(document: Document) -> list[Link]:
    """In the order of the text, and with no overlaps."""
    text = document.text
    written = Layer(written_addresses(text, Layer[Span](document.references)))
    linked: list[Link] = []
    for link in sorted(document.links, key=lambda link: link.start):
        span, url = trimmed(text, link.start, link.end), cleaned("".join(link.url.split()))
        if span.start < span.end and not _NOT_WEB.match(url) and "." in host(resource(url)):
            link = Link(span.start, span.end, url)
            linked.append(_reconciled(link, written.overlapping(link), document.format == "jats"))
    marked = Layer(_apart(linked))
    # In Markdown, the label of a link often repeats its address.
    unmarked = [
        each
        for each in written.spans
        if not marked.overlapping(each) and not text.startswith("](http", each.end)
    ]
    return sorted([*marked.spans, *unmarked], key=lambda link: link.start)


def _reconciled(link: Link, written: list[Link], exact: bool) -> Link:
    """The text's own spelling, unless the markup leads elsewhere.

    Outside JATS, links are often made by a program that stops at the first line end.
    """
    target = resource(link.url)
    for each in written:
        spelt = resource(each.url)
        if spelt == target or (not exact and spelt.startswith(target)):
            return each
    return link


def _apart(links: list[Link]) -> list[Link]:
    """A wrapped address has a link on each line, and markup may nest one link in another."""
    kept: list[Link] = []
    for link in links:
        if not kept or link.start >= kept[-1].end:
            kept.append(link)
    return kept
