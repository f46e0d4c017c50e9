"""Where on this machine an input was read from, and which paths name it."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Place(NamedTuple):
    """In bytes, since a name need not be UTF-8."""

    file: bytes
    """Absolute, with its links as they were given: a reader may go by the name."""
    real_file: bytes
    member: bytes
    """Where in an archive or bundle, such as `!folder/a.xml` or `#3`."""

    @classmethod
    def of(cls, file: Path, member: str) -> "Place":
        return cls(*spellings(file), os.fsencode(member))

    def names(self) -> Iterator[bytes]:
        """Its own path, and that of each folder, archive and bundle that holds it."""
        for file in {self.file, self.real_file}:
            yield from (file[: cut.start()] for cut in re.finditer(rb"[/\\]", file) if cut.start())
            yield from (
                file + self.member[: c.start()] for c in re.finditer(rb"[/!#]", self.member)
            )
            yield file + self.member


def spellings(path: str | Path) -> tuple[bytes, bytes]:
    """A path as a Place would have it: with its links, and without."""
    absolute = os.fsencode(Path(path).absolute())
    return os.path.normpath(absolute), os.path.realpath(absolute)
