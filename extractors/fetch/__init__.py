"""Open-access papers from Europe PMC, by a search or by a list of identifiers."""

from .download import fetch
from .outcome import FetchError, FetchSummary
from .service import EUROPE_PMC

__all__ = ["EUROPE_PMC", "FetchError", "FetchSummary", "fetch"]
