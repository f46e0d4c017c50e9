"""The two ways to a graph: its folder, and a server's address."""

import os
from collections.abc import Mapping
from http.client import HTTPException
from pathlib import Path
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import quote, urlencode, urlsplit
from urllib.request import Request, urlopen

import msgspec

from ..errors import ScholarKGError
from ..queries import by_name, canned_queries
from .asking import bound, lacking
from .query_lanes import Caller
from .querying import Answer, Query, QueryRunner

Values = Mapping[str, str | list[str]]
_ACCEPT = "application/sparql-results+json, text/turtle, application/json;q=0.9"


class Reply(NamedTuple):
    answer: Answer
    generation: str | None
    note: str | None = None
    """What the graph lacks for this question, and the option that supplies it."""


class Local:
    def __init__(self, graph: Path, timeout: float) -> None:
        self._runner, self._process = QueryRunner(graph, timeout), os.getpid()
        self.folder = self._runner.folder

    def listing(self) -> list[dict[str, Any]]:
        return list(msgspec.to_builtins(list(canned_queries().values())))

    def query(self, sparql: str) -> Reply:
        return Reply(*self._runner.run_for(Caller(), Query(sparql)))

    def run(self, name: str, values: Values) -> Reply:
        query = by_name(name)
        reply = self.query(bound(self._runner, query, values))
        return reply._replace(note=lacking(self.folder, query, values))

    def close(self) -> None:
        if os.getpid() == self._process:  # a forked process has a copy, but not its workers
            self._runner.close()


class Remote:
    def __init__(self, url: str, timeout: float) -> None:
        self._timeout = timeout
        self._base = _base(url)
        # A redirect would turn later POSTs into GETs, so they go to where this one ends.
        reply, final = self._request("sparql?" + urlencode({"query": "ASK {}"}))
        if "json" not in reply.answer.media_type:
            raise ScholarKGError(f"{self._base}/sparql is not a SPARQL endpoint")
        self._base = _base(final)

    def listing(self) -> list[dict[str, Any]]:
        try:
            body = self._request("queries.json")[0].answer.body
            return msgspec.json.decode(body, type=list[dict[str, Any]])
        except msgspec.DecodeError:
            raise ScholarKGError(f"{self._base} is not a scholarkg server") from None

    def query(self, sparql: str) -> Reply:
        return self._request("sparql", sparql.encode())[0]

    def run(self, name: str, values: Values) -> Reply:
        path = f"queries/{quote(name, safe='')}.json?{urlencode(values, doseq=True)}"
        return self._request(path)[0]

    def close(self) -> None:
        """No connection outlasts its request."""

    def _request(self, path: str, sparql: bytes | None = None) -> tuple[Reply, str]:
        """The reply, and the address that gave it."""
        headers = {"Accept": _ACCEPT}
        if sparql is not None:
            headers["Content-Type"] = "application/sparql-query"
        try:
            request = Request(f"{self._base}/{path}", sparql, headers)
            with urlopen(request, timeout=self._timeout) as response:
                told = response.headers
                answer = Answer(told.get_content_type(), response.read())
                reply = Reply(answer, told["Scholarkg-Generation"], told["Scholarkg-Note"])
                return reply, response.url
        except HTTPError as error:
            with error:
                plain = error.headers.get_content_type() == "text/plain"
                message = error.read().decode(errors="replace").strip() if plain else ""
            raise ScholarKGError(
                message or f"{error.url.partition('?')[0]} answered {error.code} {error.reason}"
            ) from None
        except TimeoutError:
            raise ScholarKGError(
                f"{self._base} gave no answer in {self._timeout:g} seconds (see `timeout`)"
            ) from None
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            raise ScholarKGError(f"no answer from {self._base}: {cause}") from None


def _base(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise ScholarKGError(f"{url} is not an address: {error}") from None
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/sparql')}"
