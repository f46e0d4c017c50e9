"""The software whose identity the training data knows."""

import gzip
from pathlib import Path

import msgspec
from msgspec import Struct


class Known(Struct):
    spellings: list[str]
    """The commonest first."""
    same_as: str | None


class Catalogue(Struct):
    software: list[Known]
    makers: frozenset[str]
    """Keys of developers, who may stand before a name as in "Adobe Photoshop"."""

    @classmethod
    def load(cls, path: Path) -> "Catalogue":
        return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=cls)

    def save(self, path: Path) -> None:
        path.write_bytes(gzip.compress(msgspec.json.encode(self, order="sorted"), mtime=0))
