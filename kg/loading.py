"""N-Triples into an Oxigraph store, in bounded memory."""

import os
import shutil
from collections.abc import Iterable, Iterator
from io import BufferedReader, RawIOBase
from pathlib import Path
from typing import Any

from pyoxigraph import RdfFormat, Store

_REMOVAL_BYTES = 8 << 20


class Stream(RawIOBase):
    """Parts of N-Triples as one file to read."""

    def __init__(self, parts: Iterable[bytes]) -> None:
        self._parts, self._rest = iter(parts), memoryview(b"")
        self.lines = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while not self._rest:
            if (part := next(self._parts, None)) is None:
                return 0
            self._rest = memoryview(part)
            self.lines += part.count(b"\n")
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size


def load(store: Store, parts: Iterable[bytes]) -> int:
    """Add the triples as they are made, and give their number.

    They go in as one stream, since the store would merge its files anew after each part.
    """
    stream = Stream(parts)
    store.bulk_load(BufferedReader(stream, 1 << 20), RdfFormat.N_TRIPLES, lenient=True)
    return stream.lines


def remove(store: Store, parts: Iterable[bytes]) -> int:
    triples = 0
    for batch in batches(parts, _REMOVAL_BYTES):
        store.update(f"DELETE DATA {{ {batch.decode()} }}")
        triples += batch.count(b"\n")
    return triples


def copy_store(source: Path, target: Path) -> None:
    """RocksDB never changes its .sst files, so two stores can share them."""

    def share_or_copy(file: str, copy: str) -> None:
        try:
            (os.link if file.endswith(".sst") else shutil.copyfile)(file, copy)
        except OSError:  # some file systems have no hard links
            shutil.copyfile(file, copy)

    shutil.copytree(source, target, copy_function=share_or_copy)


def batches(parts: Iterable[bytes], size: int) -> Iterator[bytes]:
    batch, filled = [], 0
    for part in parts:
        batch.append(part)
        filled += len(part)
        if filled >= size:
            whole, batch, filled = b"".join(batch), [], 0
            yield whole
    if filled:
        yield b"".join(batch)
