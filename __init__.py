"""A knowledge graph of what research papers stand on.

Each command is a thin call of one of the functions here.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import ScholarKGError

if TYPE_CHECKING:
    from .benchmarks.suite import benchmark
    from .extractors.batch import extract
    from .extractors.fetch import fetch
    from .kg.answers import query
    from .kg.building import build
    from .kg.client import open
    from .kg.exports import export
    from .kg.review import review
    from .models import evaluate, train
    from .server import serve

__all__ = [
    "ScholarKGError",
    "benchmark",
    "build",
    "evaluate",
    "export",
    "extract",
    "fetch",
    "open",
    "query",
    "review",
    "serve",
    "train",
]

_HOMES = {
    "benchmark": ".benchmarks.suite",
    "build": ".kg.building",
    "evaluate": ".models",
    "export": ".kg.exports",
    "extract": ".extractors.batch",
    "fetch": ".extractors.fetch",
    "open": ".kg.client",
    "query": ".kg.answers",
    "review": ".kg.review",
    "serve": ".server",
    "train": ".models",
}


def __getattr__(name: str) -> Any:
    """Imports on first use, so that no command waits for another's libraries."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
