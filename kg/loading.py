"""N-Triples into an Oxigraph store, in bounded memory."""

import os
import shutil
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from pyoxigraph import RdfFormat, Store

_BATCH_BYTES = 128 << 20
"""Loading takes about five times as much memory. Smaller batches leave more files to merge."""
_BATCHES_AT_ONCE = 2
_REMOVAL_BYTES = 8 << 20


def load(store: Store, parts: Iterable[bytes]) -> int:
    """Add the triples, loading some while the next are made. Gives their number."""
    triples = 0
    with ThreadPoolExecutor(_BATCHES_AT_ONCE) as threads:
        loading: deque[Future[None]] = deque()
        for batch in _batches(parts, _BATCH_BYTES):
            if len(loading) == _BATCHES_AT_ONCE:
                loading.popleft().result()
            loading.append(
                threads.submit(store.bulk_load, batch, RdfFormat.N_TRIPLES, lenient=True)
            )
            triples += batch.count(b"\n")
        for each in loading:
            each.result()
    return triples


def remove(store: Store, parts: Iterable[bytes]) -> int:
    triples = 0
    for batch in _batches(parts, _REMOVAL_BYTES):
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


def _batches(parts: Iterable[bytes], size: int) -> Iterator[bytes]:
    batch, filled = [], 0
    for part in parts:
        batch.append(part)
        filled += len(part)
        if filled >= size:
            whole, batch, filled = b"".join(batch), [], 0
            yield whole
    if filled:
        yield b"".join(batch)
