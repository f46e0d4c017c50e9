"""From the paths that a user gives to one Input for each paper."""

import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

from .archives import is_litter, papers_in
from .inputs import Input, Skipped
from .packages import choose

_OF_A_GRAPH = {"scholarkg.json", "scholarkg.lock"}
_A_GRAPH = "a graph folder, not papers: name it with --graph, and keep the papers in another folder"


def find_files(paths: Iterable[str | Path]) -> list[Path | Skipped]:
    """Every file in or under the paths, once and sorted, and a Skipped for what gives none.

    Links are followed. Hidden files are ignored unless named, and graph folders always. Of a PMC
    package, only the newest XML is listed.
    """
    seen: set[object] = set()
    found: list[Path | Skipped] = []
    for path in sorted(set(map(Path, paths))):
        new = list(_walk(path, seen))
        found += new
        if not new and not _has_files(path):
            cause = _A_GRAPH if _is_graph(path) else "a folder with no files in it"
            found.append(Skipped(str(path), cause))
    files = choose(each for each in found if isinstance(each, Path))
    skipped = [each for each in found if isinstance(each, Skipped)]
    return sorted(files + skipped, key=lambda x: Path(x.source) if isinstance(x, Skipped) else x)


def _has_files(path: Path) -> bool:
    """Whether a path that added nothing was only given twice."""
    return path.is_file() or next(_walk(path, set()), None) is not None


def _is_graph(folder: Path) -> bool:
    return any((folder / name).exists() for name in _OF_A_GRAPH)


def _walk(path: Path, seen: set[object]) -> Iterator[Path | Skipped]:
    try:
        status = path.stat()
        # Some network drives number no files.
        identity = (status.st_dev, status.st_ino) if status.st_ino else path.resolve()
        if identity in seen:
            return
        seen.add(identity)
        if stat.S_ISDIR(status.st_mode):
            for child in [] if _is_graph(path) else sorted(path.iterdir()):
                if not is_litter(child.name):
                    yield from _walk(child, seen)
        elif stat.S_ISREG(status.st_mode):
            yield path
        else:
            yield Skipped(str(path), "not a regular file")
    except FileNotFoundError:
        yield Skipped(str(path), "no such file or folder")
    except OSError as error:
        yield Skipped(str(path), f"cannot be read: {error.strerror}")


def unpack(path: Path) -> Iterator[Input | Skipped]:
    """One Input for each paper in the file, and a Skipped for all else. A bad file never raises."""
    file: IO[bytes] | None = None

    def opener() -> IO[bytes]:
        nonlocal file
        file = path.open("rb")
        return file

    # A name that is not valid UTF-8 could be neither printed nor stored.
    for each in papers_in(str(path).encode(errors="replace").decode(), opener):
        if isinstance(each, Input) and file:
            each.position = file.tell()
        yield each
