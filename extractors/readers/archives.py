"""The papers in a stream, whatever it is packed in. Nothing is written to disk."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, groupby
from pathlib import PurePosixPath
from typing import IO, Any

from .bundles import split_bundle
from .content import HEAD, NotAPaperError, identify, inner_name, is_utf16, refusal
from .inputs import MAX_BYTES, TOO_LARGE, Input, Skipped, UnreadableError
from .packages import choose, package_of

MAX_NESTING = 3
"""Archives within archives, the outermost included; a .tar.gz counts as one."""

_DECOMPRESSORS: dict[str, Callable[[Any], Any]] = {
    "gzip": gzip.open,
    "bzip2": bz2.open,
    "xz": lzma.open,
}
_DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, tarfile.TarError, zipfile.BadZipFile)
# What zipfile raises for a password, an unknown method, and offsets or names that make no sense.
_REFUSALS = (RuntimeError, NotImplementedError, ValueError)

Opener = Callable[[], IO[bytes]]
Found = Iterator[Input | Skipped]


def is_litter(name: str) -> bool:
    """Hidden files, and what macOS and Windows leave in folders and archives."""
    hidden = name.startswith(".") and name not in (".", "..")
    return hidden or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def papers_in(source: str, opener: Opener, depth: int = 0, inflated: bool = False) -> Found:
    """Everything in one file or member; `inflated` if the stream comes from a decompressor."""
    try:
        with opener() as stream:
            yield from _dispatch(source, stream, depth, inflated)
    except UnreadableError as error:
        yield Skipped(source, str(error), harmless=isinstance(error, NotAPaperError))
    except (*_DAMAGE, *_REFUSALS) as error:
        yield Skipped(source, _cause(error))


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"cannot be read: {error.strerror}"
    if "password" in str(error):
        return "protected by a password"
    return f"a truncated or damaged archive ({error})"


def _dispatch(source: str, stream: IO[bytes], depth: int, inflated: bool) -> Found:
    replay = _Replay(stream)
    content = identify(inner_name(source) if inflated else source, replay.head)
    if content in ("jats", "tei", "pdf", "text"):
        yield Input(source, _whole(replay))
    elif content == "bundle":
        head, chunks = replay.head, iter(partial(replay.read, HEAD), b"")
        if is_utf16(head):  # the cut is made on ASCII bytes
            head = re.sub(r"^<\?xml[^>]*>", "", head.decode("utf-16", "ignore")).encode()
            chunks = (text.encode() for text in codecs.iterdecode(chunks, "utf-16"))
        yield from split_bundle(source, head, chunks)
    elif content == "tar" and inflated:
        yield from _filled(source, _tar(source, replay, depth))
    elif depth >= MAX_NESTING:
        raise UnreadableError(f"archives nested beyond the limit of {MAX_NESTING} levels")
    elif content == "tar":
        yield from _filled(source, _tar(source, replay, depth + 1))
    elif content == "zip":
        # Its table of contents is at its end, so a zip file within another has to be held.
        whole = stream if depth == 0 else io.BytesIO(_whole(replay))
        yield from _filled(source, _zip(source, whole, depth + 1))
    else:
        opener = partial(_DECOMPRESSORS[content], replay)
        yield from papers_in(source, opener, depth + 1, inflated=True)


def _filled(source: str, members: Found) -> Found:
    yield from chain([next(members, Skipped(source, "an archive with no files in it"))], members)


def _whole(stream: "_Replay") -> bytes:
    data = bytearray()
    while chunk := stream.read(2**20):
        data += chunk
        if len(data) > MAX_BYTES:
            raise UnreadableError(TOO_LARGE)
    return bytes(data)


def _zip(source: str, stream: IO[bytes], depth: int) -> Found:
    with zipfile.ZipFile(stream) as archive:
        members = {
            PurePosixPath(member.filename.replace("\\", "/")): member
            for member in archive.infolist()
            if not member.is_dir()
        }
        if members.keys() & map(PurePosixPath, ("[Content_Types].xml", "mimetype")):
            raise refusal(source)  # an office file or an e-book
        paths = (path for path in members if not any(map(is_litter, path.parts)))
        for path in choose(paths, f"{source}!"):
            if isinstance(path, Skipped):
                yield path
            else:
                opener = partial(archive.open, members[path])
                yield from papers_in(f"{source}!{path}", opener, depth=depth)


def _tar(source: str, stream: "_Replay", depth: int) -> Found:
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        for package, members in groupby(_members(archive), lambda each: package_of(each[0])):
            if package:
                yield from _package(source, members, depth)
            else:
                for path, opener in members:
                    yield from papers_in(f"{source}!{path}", opener, depth=depth)


def _members(archive: tarfile.TarFile) -> Iterator[tuple[PurePosixPath, Opener]]:
    while member := archive.next():
        archive.members.clear()  # type: ignore[attr-defined]  # or it keeps a million headers
        path = PurePosixPath(member.name)
        if member.isfile() and not any(map(is_litter, path.parts)):
            yield path, partial(archive.extractfile, member)  # type: ignore[misc]
    # The library takes a cut or damaged header for the end, which is marked by blocks of zeros.
    rest = archive.fileobj
    if rest.tell() < archive.offset + tarfile.BLOCKSIZE or any(rest.read(tarfile.BLOCKSIZE)):
        raise tarfile.ReadError("its end is missing")


def _package(source: str, members: Iterator[tuple[PurePosixPath, Opener]], depth: int) -> Found:
    """A tar file cannot be read twice, so a package is held until it is clear what is in it."""
    held: dict[PurePosixPath, bytes | None] = {}
    room, damage = MAX_BYTES, None
    try:
        for path, opener in members:
            limit = MAX_BYTES if path.suffix in (".xml", ".nxml") and room > 0 else max(room, 0)
            data = opener().read(limit + 1)
            held[path] = data if len(data) <= limit else None
            room -= len(held[path] or b"")
    except _DAMAGE as error:
        damage = error
    for each in choose(held, f"{source}!"):
        if isinstance(each, Skipped):
            yield each
        elif (kept := held[each]) is None:
            yield Skipped(f"{source}!{each}", TOO_LARGE)
        else:
            yield from papers_in(f"{source}!{each}", partial(io.BytesIO, kept), depth=depth)
    if damage:
        raise damage


class _Replay(io.RawIOBase):
    """A stream whose first bytes can be looked at, though it cannot seek.

    Damage is raised only once all the bytes before it have been handed on.
    """

    def __init__(self, stream: IO[bytes]) -> None:
        self._read = getattr(stream, "read1", stream.read)
        self._damage: Exception | None = None
        self.head = b""
        try:
            while len(self.head) < HEAD and (chunk := self._read(HEAD - len(self.head))):
                self.head += chunk
        except _DAMAGE as error:
            if not self.head:
                raise
            self._damage = error
        self._unread = io.BytesIO(self.head)

    def read(self, size: int = -1) -> bytes:
        if data := self._unread.read(size):
            return data
        if self._damage:
            raise self._damage
        return self._read(size)
