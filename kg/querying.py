"""The one path that every query takes, from any interface.

Oxigraph cannot interrupt a query, so each runs in a worker process that is capped in memory and
killed at the time limit.
"""

import re
import sys
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple, Self

from pebble import ProcessExpired
from pyoxigraph import NamedNode, QueryResultsFormat, QueryTriples, RdfFormat, Store

from ..errors import ScholarKGError
from ..ontology import PREFIXES
from ..processes import start_pool, stop_pool
from .folder import GraphFolder

TIMEOUT_SECONDS = 30.0
MEMORY_BYTES = 4 << 30
RESULT_BYTES = 1 << 30
QUERY_CHARACTERS = 1_000_000

# Each letter may also be written as a code point escape.
_SERVICE = re.compile(
    "".join(
        rf"({letter}|\\u(?:0000)?00(?:{ord(letter):x}|{ord(letter.upper()):x}))"
        for letter in "service"
    ),
    re.IGNORECASE,
)
_UPDATE = re.compile(
    r"(?:\s|#[^\n]*+|(?:prefix|base)[^<]*+<[^>]*+>)*+"
    r"(?:insert|delete|load|clear|drop|create|copy|move|add|with)\b",
    re.IGNORECASE,
)


class QueryError(ScholarKGError):
    """The query is not valid, or not allowed."""


class LimitError(ScholarKGError):
    """The query was stopped at a limit of time, memory or size."""


class Answer(NamedTuple):
    media_type: str
    body: bytes


class Query(NamedTuple):
    sparql: str
    results: str = "application/sparql-results+json"
    """The media type for the answer to SELECT or ASK, as `triples` is for the other forms."""
    triples: str = "text/turtle"
    default_graphs: Sequence[str] = ()
    named_graphs: Sequence[str] = ()


class QueryRunner:
    """Answers each query from the generation that is current when it arrives."""

    def __init__(self, graph: str | Path, timeout: float = TIMEOUT_SECONDS, workers: int = 1):
        """Raises ScholarKGError if `graph` is not a finished graph folder."""
        self.folder, self._timeout = GraphFolder(graph), timeout
        self.folder.current()
        self._pool = start_pool(workers)

    def run(self, query: Query) -> Answer:
        """The whole answer. Raises QueryError or LimitError; an answer is never cut short."""
        if len(query.sparql) > QUERY_CHARACTERS:
            raise QueryError(f"the query is longer than {QUERY_CHARACTERS:,} characters")
        task = self._pool.schedule(_answer, [self.folder.store(), query], timeout=self._timeout)
        try:
            answer: Answer = task.result()
        except TimeoutError:
            raise LimitError(
                f"the query was stopped after {self._timeout:g} seconds (see --timeout)"
            ) from None
        except (ProcessExpired, MemoryError):
            raise LimitError(
                f"the query was stopped: it needs more than {MEMORY_BYTES >> 30} GB of memory, "
                "or is nested too deeply"
            ) from None
        return answer

    def close(self) -> None:
        stop_pool(self._pool)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _BoundedOutput(BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() > RESULT_BYTES:
            raise LimitError(f"the answer is larger than {RESULT_BYTES >> 30} GB: add a LIMIT")
        return super().write(data)


def _answer(generation: Path, query: Query) -> Answer:
    store, output = _opened(generation), _BoundedOutput()
    dataset: dict[str, Any] = {}
    try:
        if query.default_graphs or query.named_graphs:
            dataset["default_graph"] = [NamedNode(iri) for iri in query.default_graphs]
            dataset["named_graphs"] = [NamedNode(iri) for iri in query.named_graphs]
        _refuse_service(query.sparql)
        result = store.query(query.sparql, prefixes=PREFIXES, **dataset)
        if isinstance(result, QueryTriples):
            result.serialize(output, RdfFormat.from_media_type(query.triples))
            return Answer(query.triples, output.getvalue())
        result.serialize(output, QueryResultsFormat.from_media_type(query.results))
        return Answer(query.results, output.getvalue())
    except (SyntaxError, ValueError, RuntimeError) as error:
        if _UPDATE.match(query.sparql):
            raise QueryError("the graph is read-only: updates and LOAD are refused") from None
        raise QueryError(f"the query is not valid: {error}") from None


def _refuse_service(sparql: str) -> None:
    """Oxigraph would call out for SERVICE, and its own parser is the judge of what is one.

    With the word misspelt throughout, a query still parses if the word stood only in strings,
    IRIs, names and comments; if it was the keyword, it does not.
    """
    misspelt = _SERVICE.sub(lambda word: word[0].replace(word[4], "w", 1), sparql)
    if misspelt == sparql:
        return
    try:
        Store().query(misspelt, prefixes=PREFIXES)
    except SyntaxError as error:
        raise QueryError(
            f"SERVICE is refused, as the graph makes no outside calls. If the query has no SERVICE "
            f"clause, its syntax is wrong: {error}"
        ) from None


@lru_cache(maxsize=1)
def _opened(generation: Path) -> Store:
    if sys.platform == "linux":  # elsewhere the system does not enforce the cap
        import resource

        # A forked worker starts with all that its parent had mapped.
        pages = int(Path("/proc/self/statm").read_text().split()[5])
        wanted = pages * resource.getpagesize() + MEMORY_BYTES
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or wanted < soft:
            resource.setrlimit(resource.RLIMIT_DATA, (wanted, hard))
    return Store.read_only(str(generation))
