"""Cuts a stream of many articles into one small XML document each.

The cut is made on bytes, not by a parser: the process that hands out the work then parses
nothing, and an article that is not well formed costs only itself.
"""

import re
from collections.abc import Iterable, Iterator

from .content import root_name
from .inputs import MAX_BYTES, TOO_LARGE, Input, Skipped

_TOKEN = re.compile(
    rb"<(?:(?P<end>/)?(?:[\w.-]{1,20}+:)?(?P<tag>article|TEI|tei|error|ERROR)(?=[\s>])[^<>]*+>"
    rb"|(?P<opaque>!--|!\[CDATA\[))"
)
_CLOSERS = {b"!--": b"-->", b"![CDATA[": b"]]>"}
_PROLOG = re.compile(
    rb"\s*(<\?xml[^>]*>)?(?:(?>.*?(?=<!DOCTYPE))(<!DOCTYPE[^\[>]*\[.*?\]\s*>))?", re.DOTALL
)
_NAMESPACE = re.compile(rb"""\s(xmlns:[\w.-]+)\s*=\s*("[^"]*"|'[^']*')""")
_LONGEST_TAG = 8192


def split_bundle(source: str, head: bytes, chunks: Iterable[bytes]) -> Iterator[Input | Skipped]:
    """The articles in `chunks`, which start with `head`, and the errors that the envelope lists."""
    prolog = _PROLOG.match(head.removeprefix(b"\xef\xbb\xbf"))
    opening = b"".join(prolog.groups(b"")) if prolog else b""
    root = root_name(head)
    namespaces: dict[bytes, bytes] = {}
    inside: bytes | None = None
    held, size, number, errors, last = list[bytes](), 0, 0, 0, b""
    for piece, tag, is_end in _pieces(chunks):
        last = (last + piece[-_LONGEST_TAG:])[-_LONGEST_TAG:]
        if tag and not is_end and (inside is None or tag == inside):
            if inside is not None:
                yield Skipped(f"{source}#{number}", "truncated XML: the next article cuts it short")
            inside, held, size = tag, [], 0
            number += tag.lower() != b"error"
        if inside is None:
            namespaces.update(_NAMESPACE.findall(piece))
            continue
        size += len(piece)
        if size <= MAX_BYTES:
            held.append(piece)
        if tag == inside and (is_end or piece.endswith(b"/>")):
            if inside.lower() == b"error":
                errors += 1
                yield Skipped(source, _reported(b"".join(held)))
            elif size > MAX_BYTES:
                yield Skipped(f"{source}#{number}", TOO_LARGE)
            else:
                held[0] = _declaring(held[0], namespaces)
                yield Input(f"{source}#{number}", b"".join([opening, *held]))
            inside = None
    if inside or not re.search(rb"[/:]%b\s*>|%b[^<>]*/>" % ((re.escape(root.encode()),) * 2), last):
        yield Skipped(
            source, f"truncated XML: it breaks off after {number - bool(inside)} articles"
        )
    elif not number and not errors:
        yield Skipped(source, f"not an article: its root element <{root}> holds no JATS or TEI")


def _pieces(chunks: Iterable[bytes]) -> Iterator[tuple[bytes, bytes | None, bool]]:
    """All the bytes in order, each with the tag of interest that it is, and whether that closes."""
    buffer, closer = b"", None
    for chunk in chunks:
        buffer += chunk
        done = at = 0
        while True:
            if closer:
                if (end := buffer.find(closer, at)) < 0:
                    keep = max(at, len(buffer) - len(closer))
                    break
                at, closer = end + len(closer), None
            if not (token := _TOKEN.search(buffer, at)):
                # The last tag may be unfinished.
                start = buffer.rfind(b"<", max(at, len(buffer) - _LONGEST_TAG))
                keep = len(buffer) if start < 0 else start
                break
            at = token.end()
            if token["opaque"]:
                closer = _CLOSERS[token["opaque"]]
            else:
                yield buffer[done : token.start()], None, False
                yield token[0], token["tag"], bool(token["end"])
                done = at
        yield buffer[done:keep], None, False
        buffer = buffer[keep:]
    yield buffer, None, False


def _declaring(start_tag: bytes, namespaces: dict[bytes, bytes]) -> bytes:
    """The tag with the prefixes that it inherited from the envelope."""
    own = dict(_NAMESPACE.findall(start_tag))
    inherited = b"".join(b" %b=%b" % each for each in namespaces.items() if each[0] not in own)
    return re.sub(rb"(?=[\s>])", lambda _: inherited, start_tag, count=1)


def _reported(error: bytes) -> str:
    values = re.findall(rb'(?:id|code)="([^"]*)"', error.partition(b">")[0])
    words = b" ".join([*values, re.sub(rb"<[^>]*>", b" ", error)]).decode(errors="replace")
    return "the service sent an error in place of an article: " + " ".join(words.split())[:200]
