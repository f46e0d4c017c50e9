"""Where an export goes: it appears only once it is whole, and replaces only an earlier one."""

import gzip
import hashlib
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, cast

import msgspec

from ...errors import ScholarKGError
from ..folder import GraphFolder

_OWN_FILES = ("generations", "registries", "records.sqlite*", "scholarkg.json*", "scholarkg.lock*")
_HEAD_BYTES = 4096


class Receipt(msgspec.Struct):
    """The file beside an export's tables that says where they came from."""

    generation: str
    sha256: dict[str, str]


def outside_of(folder: GraphFolder, out: str | Path) -> Path:
    """`out` as an absolute path with no links. Raises ScholarKGError if it is the graph's own."""
    path, graph = Path(os.path.realpath(Path(out).expanduser())), folder.path.resolve()
    for place in (path, *path.parents):
        if place.parent == graph and any(place.match(own) for own in _OWN_FILES):
            raise ScholarKGError(f"{out} is among the graph's own files: give --out another path")
    return path


@contextmanager
def whole_file(path: Path, mark: bytes) -> Iterator[IO[bytes]]:
    """A stream that becomes `path`. An earlier export is known by `mark` near its start."""
    if path.is_dir():
        raise ScholarKGError(f"{path} is a folder, and this format is one file: give --out a name")
    if path.exists() and not (path.is_file() and _is_empty_or_marked(path, mark)):
        raise _refusal(path)
    with _staging(path.parent) as staging:
        unfinished = staging / path.name
        with _opened(unfinished, "wb") as stream:
            yield stream
        _sync(unfinished)
        unfinished.replace(path)


@contextmanager
def whole_files(path: Path, names: list[str], receipt: str, generation: str) -> Iterator[Path]:
    """A folder in which to write `names`, which then move into `path` with their receipt.

    Other files in `path` stay. A table that was changed since its export is the user's work.
    """
    if path.exists() and not path.is_dir():
        raise ScholarKGError(f"{path} is a file, and tables go in a folder: give --out a folder")
    _refuse_foreign(path, names, receipt)
    with _staging(path if path.is_dir() else path.parent) as staging:
        (unfinished := staging / "tables").mkdir()
        yield unfinished
        written = Receipt(generation, {name: _digest(unfinished / name) for name in names})
        (unfinished / receipt).write_bytes(msgspec.json.format(msgspec.json.encode(written)))
        for name in (*names, receipt):
            _sync(unfinished / name)
        if path.is_dir():
            for name in (*names, receipt):
                (unfinished / name).replace(path / name)
        else:
            unfinished.rename(path)


@contextmanager
def _staging(parent: Path) -> Iterator[Path]:
    """On the destination's file system, so that moving a file there is one step."""
    if not parent.exists():
        parent.mkdir(parents=True)
    with TemporaryDirectory(prefix=".unfinished-export-", dir=parent) as staging:
        yield Path(staging)


def _refuse_foreign(folder: Path, names: Iterable[str], receipt: str) -> None:
    try:
        known = msgspec.json.decode((folder / receipt).read_bytes(), type=Receipt).sha256
    except FileNotFoundError:
        known = {}
    except msgspec.DecodeError:
        raise _refusal(folder / receipt) from None
    for file in (folder / name for name in names):
        if file.exists() and not (file.is_file() and known.get(file.name) == _digest(file)):
            raise _refusal(file)


def _refusal(path: Path) -> ScholarKGError:
    return ScholarKGError(
        f"{path} exists and is not an earlier export in this format, so it was left as it is: "
        "remove it, or give --out another path"
    )


def _is_empty_or_marked(path: Path, mark: bytes) -> bool:
    with suppress(gzip.BadGzipFile, EOFError, zlib.error), _opened(path, "rb") as stream:
        head = stream.read(_HEAD_BYTES)
        return not head or mark in head
    return False


def _opened(path: Path, mode: str) -> IO[bytes]:
    if path.suffix.lower() == ".gz":
        # Higher levels take several times as long for a few percent.
        return cast(IO[bytes], gzip.GzipFile(path, mode, compresslevel=3, mtime=0))
    return path.open(mode)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _sync(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
