"""One paper's bytes on their way to a reader, and what is said when there is no paper."""

from msgspec import Struct

MAX_BYTES = 256 * 2**20
"""The most that one paper may take once unpacked, since it is held in memory whole."""
TOO_LARGE = f"larger than the limit of {MAX_BYTES // 2**20} MiB for one paper"


class Input(Struct):
    source: str
    """The file's path, followed by `!member` or `#number` within an archive or a bundle."""
    data: bytes
    position: int = 0
    """How many bytes of the file on disk had been read by then, for the progress bar."""


class Skipped(Struct):
    """An input that gave no paper."""

    source: str
    cause: str
    harmless: bool = False
    """It was never a paper (a figure, a table of data), so nothing is lost: count it, no more."""


class UnreadableError(Exception):
    """The input holds no paper that can be read. The message is the cause, without the path."""
