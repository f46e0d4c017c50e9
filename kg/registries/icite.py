"""iCite's citation counts. A snapshot is tens of gigabytes, of which three columns are kept."""

import csv
import glob
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, cast

import duckdb
import msgspec

from ...errors import ScholarKGError
from ...extractors.readers import identifiers
from .headers import Header, find_header
from .numbers import is_missing, whole_number

LINE_CHARACTERS = 64 << 20
_COUNT_COLUMNS = ("citationcount", "totalcitations")
_DAMAGED = (ValueError, EOFError, csv.Error, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


def condense(source: Path, target: Path) -> int:
    """Write the pmid, doi and citations of an iCite CSV as Parquet, and give the number of rows.

    `source` may be gzipped or in a zip. Rows with no count are left out. Raises ScholarKGError,
    and then leaves `target` as it was.
    """
    # An absolute path is neither a URL nor a home folder to DuckDB.
    target = target.absolute()
    try:
        with TemporaryDirectory(prefix="icite-", dir=target.parent) as name, ExitStack() as stack:
            scratch, rows = Path(name), 0
            stack.callback(csv.field_size_limit, csv.field_size_limit(LINE_CHARACTERS))
            with (scratch / "counts.jsonl").open("wb") as file:
                for row in _counts(_lines(_opened(source, stack))):
                    file.write(msgspec.json.encode(row) + b"\n")
                    rows += 1
            if not rows:
                raise ValueError("no row has a citation count")
            _as_parquet(scratch / "counts.jsonl").replace(target)
    except _DAMAGED as error:
        raise ScholarKGError(f"cannot read {source} as an iCite file: {error}") from None
    except (OSError, duckdb.Error) as error:
        raise ScholarKGError(f"cannot keep the citation counts of {source}: {error}") from None
    return rows


def _opened(source: Path, stack: ExitStack) -> IO[bytes]:
    file = stack.enter_context(source.open("rb"))
    if file.peek().startswith(b"\x1f\x8b"):
        return cast(IO[bytes], stack.enter_context(gzip.open(file)))
    if not file.peek().startswith(b"PK"):
        return file
    archive = stack.enter_context(zipfile.ZipFile(file))
    tables = [n for n in archive.namelist() if n.lower().endswith(".csv") and "__MACOSX" not in n]
    if len(tables) != 1:
        raise ValueError(f"it is a workbook or an archive with {len(tables)} CSV files, not one")
    try:
        return stack.enter_context(archive.open(tables[0]))
    except RuntimeError as error:  # a password, or a method such as Deflate64
        raise ValueError(f"unpack it first ({error})") from None


def _lines(file: IO[bytes]) -> Iterator[str]:
    import chardet

    buffered = io.BufferedReader(cast(io.RawIOBase, file), 1 << 16)
    # What is kept is ASCII, on which all the narrower encodings agree.
    found = (chardet.detect(buffered.peek())["encoding"] or "").lower()
    encoding = found if found.startswith(("utf-16", "utf-32")) else "utf-8-sig"
    text = io.TextIOWrapper(buffered, encoding, errors="replace", newline="")
    while line := text.readline(LINE_CHARACTERS):
        if len(line) == LINE_CHARACTERS:
            raise ValueError(f"it has a line of over {LINE_CHARACTERS >> 20} MB")
        yield line


def _counts(lines: Iterator[str]) -> Iterator[tuple[int | None, str | None, int]]:
    header = find_header(
        lines, lambda names: bool(names & {"pmid", "doi"}) and not names.isdisjoint(_COUNT_COLUMNS)
    )
    if header is None:
        raise ValueError("it has no header with pmid and citation_count: give icite_metadata.csv")
    width = max(n for n, name in enumerate(header.names, start=1) if name)
    pmid_at, doi_at = _column(header, "pmid"), _column(header, "doi")
    count_at = _column(header, *_COUNT_COLUMNS)
    reader = csv.reader(lines, delimiter=header.delimiter, strict=True, skipinitialspace=True)
    try:
        for row in reader:
            if len(row) < width or any(row[len(header.names) :]):
                if not "".join(row).strip():
                    continue
                raise ValueError(
                    f"{len(row)} cells stand under a header of {width}: "
                    "the file is cut short or damaged"
                )
            row.append("")  # the cell of a column that is absent
            if (citations := _number(row[count_at], "citation count")) is not None:
                pmid, doi = _number(row[pmid_at], "PMID"), identifiers.doi(row[doi_at])
                if pmid or doi:
                    yield pmid, doi, citations
    except (ValueError, csv.Error) as error:
        raise ValueError(f"line {header.line + reader.line_num}: {error}") from None


def _column(header: Header, *names: str) -> int:
    return next((header.names.index(name) for name in names if name in header.names), -1)


def _number(cell: str, what: str) -> int | None:
    number = whole_number(cell)
    if (number is None and not is_missing(cell)) or (number or 0) >= 1 << 31:
        raise ValueError(f"{cell[:40]!r} is not a {what}")
    return number


def _as_parquet(rows: Path) -> Path:
    settings: dict[str, Any] = {
        "autoinstall_known_extensions": False,
        "autoload_known_extensions": False,
        "memory_limit": "500MB",
        "threads": 1,
        "temp_directory": str(rows.with_suffix(".spill")),
    }
    parquet = rows.with_suffix(".parquet")
    with duckdb.connect(config=settings) as db:
        db.execute("SET enable_progress_bar = false")
        db.execute(
            "COPY (SELECT row[1]::BIGINT AS pmid, row[2] AS doi, row[3]::INTEGER AS citations "
            "FROM read_json($rows, records = false, format = 'newline_delimited', "
            "columns = {row: 'TEXT[]'}, hive_partitioning = false)) "
            "TO $parquet (FORMAT parquet, COMPRESSION zstd)",
            {"rows": glob.escape(str(rows)), "parquet": str(parquet)},
        )
    return parquet
