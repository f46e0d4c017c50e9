"""The tables among a model's weights, as gzipped JSON. Equal tables give equal bytes."""

import gzip
from pathlib import Path
from typing import TypeVar

import msgspec

T = TypeVar("T")


def load_table(path: Path, type: type[T]) -> T:
    return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=type)


def save_table(path: Path, table: object) -> None:
    path.write_bytes(gzip.compress(msgspec.json.encode(table, order="sorted"), mtime=0))
