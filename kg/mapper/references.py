"""An article's references. Which work each means is decided over the whole corpus."""

from ...extractors.document import Work
from ...extractors.record import Record
from ..identity import digest, title_key
from ..linking.names import name_key, tokens
from ..tables import Rows
from .terms import as_path, one_line


def add_references(article: str, record: Record, rows: Rows) -> None:
    for reference in record.references:
        if work := reference.work:
            text = one_line(reference.of(record.text))
            # With nothing else to go by, only what is described in the same words is the same.
            words = (work.authors, name_key(work.title)) if work.title and work.authors else text
            rows.add(
                "refs",
                article,
                reference.id,
                work.doi,
                work.doi and as_path(f"doi/{work.doi}"),
                work.pmid,
                work.title,
                None if work.title else text[:300],
                title_key(work.title) or _short_title_key(work),
                work.year,
                digest(repr(words).encode()),
            )


def _short_title_key(work: Work) -> str | None:
    """Many works are called "Apoptosis", but few of one year by one author."""
    if not (work.title and work.authors):
        return None
    return f"{max(tokens(work.authors[0]), key=len)} {name_key(work.title)}"
