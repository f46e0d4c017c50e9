"""All benchmarks in one call."""

from collections.abc import Sequence
from pathlib import Path

from ..errors import ScholarKGError
from ..models import needing_extra, software_corpora


def benchmark(
    *, papers: Sequence[Path] = (), pdfs: Path | None = None, corpus: Path | None = None
) -> dict[str, float]:
    """The figures of each benchmark that is given its input. Run it on an idle machine."""
    if not (papers or pdfs or corpus):
        raise ScholarKGError("give at least one of --papers, --pdfs and --corpus")
    figures: dict[str, float] = {}
    with needing_extra("benchmark"):
        # First, because a new process inherits the peak of memory that this one has reached.
        if corpus:
            from .linking import at_scale

            figures |= at_scale(software_corpora(corpus))
        if pdfs:
            from .references import against_refextract

            figures |= against_refextract(sorted(pdfs.glob("*.pdf")))
        if papers:
            from .build import against_bert

            figures |= against_bert(papers)
    return figures
