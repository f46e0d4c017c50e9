"""What a query worker does: answer queries from one store, and refuse what is no plain read."""

import os
import pickle
import re
import sys
from collections.abc import Sequence
from io import BytesIO
from itertools import product
from typing import Any, NamedTuple

from pyoxigraph import NamedNode, QueryResultsFormat, QueryTriples, RdfFormat, Store

from ..errors import ScholarKGError
from ..ontology import PREFIXES

READ_ONLY = "the graph is read-only: updates and LOAD are refused"

_ESCAPED_LETTER = re.compile(r"\\\\|\\(?:u|U0000)00([4-7][0-9a-fA-F])")
_SERVICE = re.compile("(?<=se)rvi(?=ce)", re.IGNORECASE | re.ASCII)
_UPDATE = re.compile(
    r"(?:\s|#[^\n]*+|(?:prefix|base)[^<]*+<[^>]*+>)*+"
    r"(?:insert|delete|load|clear|drop|create|copy|move|add|with)\b",
    re.IGNORECASE,
)
_NOT_IN_XML = [bytes([code]) for code in range(32) if code not in b"\t\n\r"]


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


def answer_queries() -> None:
    """Reads a store's place and replies with the process id; then reads queries and answers them.

    An error is sent in place of a reply. Messages are plain tuples, which pickle fastest.
    """
    source, sink = sys.stdin.buffer, sys.stdout.buffer

    def reply(message: object) -> None:
        pickle.dump(message, sink)
        sink.flush()

    path, base_iri, answer_bytes = pickle.load(source)
    try:
        store = Store.read_only(path)
    except (OSError, RuntimeError) as error:
        return reply(OSError(str(error)))
    reply(os.getpid())
    while source.peek():  # type: ignore[union-attr]
        query = Query(*pickle.load(source))
        try:
            reply(tuple(_answer(store, query, base_iri, _BoundedOutput(answer_bytes))))
        except (ScholarKGError, OSError) as error:
            reply(error)
    return None


class _BoundedOutput(BytesIO):
    def __init__(self, limit: int) -> None:
        self._limit = limit

    def write(self, data: Any) -> int:
        if self.tell() + len(data) > self._limit:
            raise LimitError(
                f"the query was stopped: its answer is larger than {self._limit / 1e6:,.0f} MB. "
                "Add a LIMIT, or use `scholarkg export`"
            )
        return super().write(data)


def _answer(store: Store, query: Query, base_iri: str, output: BytesIO) -> Answer:
    options: dict[str, Any] = {"prefixes": PREFIXES, "base_iri": base_iri}
    try:
        if query.default_graphs or query.named_graphs:
            options["default_graph"] = [NamedNode(iri) for iri in query.default_graphs]
            options["named_graphs"] = [NamedNode(iri) for iri in query.named_graphs]
        _refuse_service(query.sparql, options)
        result = store.query(query.sparql, **options)
        if isinstance(result, QueryTriples):
            media_type = query.triples
            result.serialize(output, RdfFormat.from_media_type(media_type))
        else:
            media_type = query.results
            result.serialize(output, QueryResultsFormat.from_media_type(media_type))
    except (SyntaxError, ValueError, RuntimeError) as error:
        if _UPDATE.match(query.sparql):
            raise QueryError(READ_ONLY) from None
        if str(error).startswith("Corruption"):
            raise OSError(str(error)) from None
        raise QueryError(f"the query is not valid: {error}") from None
    body = output.getvalue()
    if media_type.endswith("xml") and any(each in body for each in _NOT_IN_XML):
        raise QueryError("XML cannot hold a control character in the answer: take another format")
    return Answer(media_type, body)


def _refuse_service(sparql: str, options: dict[str, Any]) -> None:
    """Oxigraph would call out for SERVICE, and its own parser is the judge of what is one.

    With the word misspelt throughout, a query still parses if the word stood only in strings,
    IRIs, names and comments; if it was the keyword, it does not. The misspelling is one that the
    query does not use, or a prefix declared in that spelling could make the keyword a name.
    """
    plain = _ESCAPED_LETTER.sub(_unescaped, sparql)
    lowered = plain.lower()
    if "service" not in lowered:
        return
    taken = set(re.findall("(?=se(...)ce)", lowered))
    spellings = map("".join, product("hjkqwxyz", repeat=3))
    unused = next((each for each in spellings if each not in taken), "!!!")

    def misspelt(word: re.Match[str]) -> str:
        pairs = zip(word[0], unused, strict=True)
        return "".join(new.upper() if old.isupper() else new for old, new in pairs)

    try:
        Store().query(_SERVICE.sub(misspelt, plain), **options)
    except SyntaxError as error:
        if _UPDATE.match(sparql):
            raise
        raise QueryError(
            "SERVICE is refused, as the graph makes no outside calls. If the query has no SERVICE "
            f"clause, its syntax is wrong: {error}"
        ) from None
    except RuntimeError:
        pass  # It parsed, and the query as written will tell what else is wrong.


def _unescaped(escape: re.Match[str]) -> str:
    character = chr(int(escape[1], 16)) if escape[1] else ""
    return character if character.isalpha() else escape[0]
