"""A graph folder: its manifest, its lock and its generations."""

import errno
import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from pyoxigraph import NamedNode

from ..errors import ScholarKGError

FORMAT = 1
DEFAULT_BASE_IRI = "https://scholarkg.example.org/"
STORE, ABOUT = "store", "about.json"
MANIFEST = "scholarkg.json"
_LOCK = "scholarkg.lock"
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", "lost+found"}


class Manifest(Struct):
    format: int
    base_iri: str = DEFAULT_BASE_IRI
    generation: str | None = None
    """The one that is served. Replacing the manifest switches to the next in one step."""


class About(Struct):
    """What a generation says of itself."""

    id: str
    base_iri: str
    created: str
    articles: int
    triples: int
    supplied: list[str]
    """The extractors that ran on any of its articles, and the registries that it has."""
    statistics: dict[str, int]
    document_types: list[str]
    basis: str


class GraphFolder:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.records = self.path / "records.sqlite"
        self.registries = self.path / "registries"
        self._generations = self.path / "generations"
        self._scratch = self._generations / "scratch"

    def manifest(self) -> Manifest:
        """Raises ScholarKGError if this is no graph folder, or one of a later format."""
        try:
            manifest = msgspec.json.decode((self.path / MANIFEST).read_bytes(), type=Manifest)
        except (FileNotFoundError, NotADirectoryError):
            raise ScholarKGError(
                f"{self.path} holds no graph: make one with `scholarkg build PAPERS --graph DIR`"
            ) from None
        except msgspec.DecodeError as error:
            raise ScholarKGError(f"{self.path / MANIFEST} is damaged: {error}") from None
        if manifest.format > FORMAT:
            raise ScholarKGError(
                f"{self.path} has format {manifest.format}, and this scholarkg reads up to "
                f"{FORMAT}: upgrade scholarkg"
            )
        return manifest

    def current(self) -> Path:
        """The folder of the generation that is served."""
        generation = self.manifest().generation
        if generation is None or not (self._generations / generation).is_dir():
            raise ScholarKGError(
                f"{self.path} has no finished graph yet: run `scholarkg build --graph {self.path}`"
            )
        return self._generations / generation

    def store(self) -> Path:
        """The triple store to answer queries from."""
        return self.current() / STORE

    def about(self) -> About:
        return msgspec.json.decode((self.current() / ABOUT).read_bytes(), type=About)

    def serves(self, generation: str) -> bool:
        whole = (self._generations / generation / ABOUT).is_file()
        return whole and self.manifest().generation == generation

    @contextmanager
    def building(self, base_iri: str | None) -> Iterator[str]:
        """Make the folder if it is new and hold it against other builds. Gives the base IRI.

        Raises ScholarKGError if it holds something else, is being built, or its disk fills up.
        """
        base_iri = _checked_base(base_iri) if base_iri else None
        self._refuse_if_unusable()
        self._refuse_if_foreign()
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            with self._locked():
                if not (self.path / MANIFEST).exists():
                    self._write(Manifest(FORMAT, base_iri or DEFAULT_BASE_IRI))
                self._drop_unfinished()
                yield base_iri or self.manifest().base_iri
        except Exception as error:
            if str(error) == "Query interrupted":  # What DuckDB makes of Ctrl-C.
                raise KeyboardInterrupt from None
            if not (cause := _lack_of_room(error)):
                raise
            raise ScholarKGError(
                f"{self.path} could not be written: {cause}. It serves what it did before. Make "
                "room on its disk, and run the same command again to go on"
            ) from error

    @contextmanager
    def new_generation(self, generation: str, base_iri: str) -> Iterator[tuple[Path, Path]]:
        """Gives folders for a generation and for scratch files. Serves it if all goes well."""
        path = self._generations / generation
        self._scratch.mkdir(parents=True)
        try:
            # The one in use stays until the build after this one, for queries that are running.
            self._drop_unserved()
            path.mkdir()
            yield path, self._scratch
            # Or a power cut could leave a manifest that names files which never reached the disk.
            _flush(*path.rglob("*"), path, self._generations)
            self._write(Manifest(FORMAT, base_iri, generation))
        except BaseException:
            with suppress(OSError):  # The store may still be writing. The next build will do it.
                self._drop_unfinished()
            raise
        shutil.rmtree(self._scratch)

    @contextmanager
    def new_registry(self, name: str) -> Iterator[Path]:
        """Gives a place to write a large registry, which takes its name once it is whole."""
        self.registries.mkdir(exist_ok=True)
        unfinished = self.registries / f"{name}.part"
        try:
            yield unfinished
            _replace(unfinished, self.registries / name)
        finally:
            unfinished.unlink(missing_ok=True)

    def keep_only_registry(self, name: str) -> None:
        for file in self.registries.glob("icite-*"):
            if file.name != name:
                file.unlink()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        # SQLite's lock is the same on every platform, and ends with the process however it ends.
        with closing(sqlite3.connect(self.path / _LOCK, timeout=0)) as lock:
            try:
                lock.execute("PRAGMA journal_mode = MEMORY")  # so that it needs no room
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise ScholarKGError(f"another build is writing to {self.path}") from None
            yield

    def _drop_unfinished(self) -> None:
        """The scratch folder is made first and goes last, so it tells of a build that stopped."""
        if self._scratch.exists():
            self._drop_unserved()
            shutil.rmtree(self._scratch)

    def _drop_unserved(self) -> None:
        for old in self._generations.iterdir():
            if old.is_dir() and old != self._scratch and not self.serves(old.name):
                shutil.rmtree(old)

    def _refuse_if_unusable(self) -> None:
        """DuckDB takes these for more than letters of a name."""
        if re.search(r"[?\\\ud800-\udfff]", "".join(self.path.absolute().parts[1:])):
            shown = str(self.path.absolute()).encode(errors="replace").decode()
            raise ScholarKGError(
                f"a graph cannot be kept at {shown}: give --graph a path that is "
                "valid UTF-8, with no question mark or backslash in it"
            )

    def _refuse_if_foreign(self) -> None:
        if (self.path / MANIFEST).exists():
            self.manifest()
        elif self.path.exists():
            ours = {*_LITTER, _LOCK, f"{_LOCK}-journal", f"{MANIFEST}.part"}
            if not self.path.is_dir() or any(f.name not in ours for f in self.path.iterdir()):
                raise ScholarKGError(
                    f"{self.path} holds something other than a graph, and was left as it is: "
                    "give --graph a new or empty folder"
                )

    def _write(self, manifest: Manifest) -> None:
        unfinished = self.path / f"{MANIFEST}.part"
        unfinished.write_bytes(msgspec.json.format(msgspec.json.encode(manifest)) + b"\n")
        _replace(unfinished, self.path / MANIFEST)


def _replace(unfinished: Path, final: Path) -> None:
    _flush(unfinished)
    unfinished.replace(final)
    _flush(final.parent)


def _flush(*paths: Path) -> None:
    """Wait until these files and folders are on the disk."""
    for path in paths:
        if os.name == "posix" or path.is_file():  # Windows opens no folder.
            descriptor = os.open(path, os.O_RDONLY if os.name == "posix" else os.O_RDWR)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def _lack_of_room(error: Exception) -> str | None:
    """Oxigraph and DuckDB give the system's cause only within their messages."""
    if getattr(error, "sqlite_errorcode", 0) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE):
        return str(error)
    return next((cause for cause in map(os.strerror, _NO_ROOM) if cause in str(error)), None)


def _checked_base(iri: str) -> str:
    try:
        NamedNode(iri)
    except ValueError as error:
        raise ScholarKGError(f"{iri!r} cannot be a base IRI: {error}") from None
    return iri if iri.endswith(("/", "#", ":")) else iri + "/"
