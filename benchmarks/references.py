"""Reading PDFs and parsing their references, timed against refextract."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from ..errors import ScholarKGError
from ..extractors.readers.formats import read
from ..extractors.readers.inputs import Input
from ..extractors.references.extractor import ReferenceExtractor


def against_refextract(pdfs: Sequence[Path]) -> dict[str, float]:
    """Each tool's seconds and references for all of `pdfs`, and how many times as fast we are.

    Both read the first file once beforehand, so that neither is timed loading its models.
    Raises ScholarKGError if there are no files, or refextract is not installed.
    """
    if not pdfs:
        raise ScholarKGError("the benchmark needs at least one PDF")
    try:
        import refextract  # type: ignore[import-untyped, import-not-found, unused-ignore]
    except (ImportError, OSError) as error:
        raise ScholarKGError(
            f"this benchmark needs refextract, with pdftotext and libmagic: {error}"
        ) from error
    extractor = ReferenceExtractor()

    def ours(path: Path) -> int:
        document = extractor(read(Input(str(path), path.read_bytes())))
        return len({reference.id for reference in document.references})

    def theirs(path: Path) -> int:
        # It gives one entry for each work that it recognizes within a reference.
        entries = refextract.extract_references_from_file(str(path))
        return len({str(entry.get("raw_ref")) for entry in entries})

    seconds, references = _timed(ours, pdfs)
    their_seconds, their_references = _timed(theirs, pdfs)
    return {
        "PDFs": len(pdfs),
        "PDFs, seconds": seconds,
        "PDFs, references found": references,
        "refextract, seconds": their_seconds,
        "refextract, references found": their_references,
        "PDFs, times as fast as refextract": their_seconds / seconds,
    }


def _timed(count: Callable[[Path], int], pdfs: Sequence[Path]) -> tuple[float, int]:
    count(pdfs[0])
    start = time.perf_counter()
    references = sum(map(count, pdfs))
    return time.perf_counter() - start, references
