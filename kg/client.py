"""A graph from Python, in a folder or behind a server, with answers as data frames."""

import re
import warnings
import weakref
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ..errors import ScholarKGError
from .connections import Local, Remote, Reply
from .querying import TIMEOUT_SECONDS

if TYPE_CHECKING:
    import networkx as nx
    import pandas as pd


class MissingDataWarning(UserWarning):
    """The graph lacks what a query needs. The message names the option that supplies it."""


class Graph:
    """What `open` gives. Each answer has its generation's id in `.attrs["generation"]`."""

    def __init__(self, connection: Local | Remote, place: str) -> None:
        self._connection, self._place = connection, place
        self._closing = weakref.finalize(self, connection.close)

    def query(self, sparql: str) -> "pd.DataFrame":
        """The rows of SELECT, one `answer` for ASK, or the triples of CONSTRUCT and DESCRIBE.

        Raises ScholarKGError if the query is not valid or reaches a limit.
        """
        return _frame(self._open().query(sparql), {})

    def run(self, name: str, /, **parameters: object) -> "pd.DataFrame":
        """The answer to a canned query. Write `class` as `class_`; None stands for the default.

        Warns with MissingDataWarning if the graph was built without the data for it. Raises
        ScholarKGError, with the nearest valid ones, for an unknown query, parameter or name.
        """
        values = {
            key.removesuffix("_"): _text(key, value)
            for key, value in parameters.items()
            if value is not None
        }
        reply = self._open().run(name, values)
        if reply.note:
            warnings.warn(reply.note, MissingDataWarning, stacklevel=2)
        return _frame(reply, self._listing.get(name, {}).get("columns", {}))

    def queries(self) -> "pd.DataFrame":
        """The canned queries by name, with their parameters' defaults and their columns."""
        import pandas as pd

        return pd.DataFrame(
            {
                "name": name,
                "title": query["title"],
                "description": query["description"],
                "parameters": {k: v.get("default") for k, v in query["parameters"].items()},
                "columns": list(query.get("columns", ())),
            }
            for name, query in self._listing.items()
        ).set_index("name")

    def network(self, kind: str = "software") -> "nx.Graph[str]":
        """As `kg.networks.network`. Raises ScholarKGError for a server, which has no tables."""
        from .networks import network

        if not isinstance(connection := self._open(), Local):
            raise ScholarKGError(f"a network needs the graph's folder, and {self._place} is a URL")
        return network(connection.folder.path, kind)

    def close(self) -> None:
        """End the worker process now. It also ends when this object is dropped."""
        self._closing()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"scholarkg.open({self._place!r})"

    @cached_property
    def _listing(self) -> dict[str, dict[str, Any]]:
        return {query["name"]: query for query in self._connection.listing()}

    def _open(self) -> Local | Remote:
        if not self._closing.alive:
            raise ScholarKGError(f"{self._place} has been closed: open it again")
        return self._connection


def open(folder_or_url: str | Path, *, timeout: float = TIMEOUT_SECONDS) -> Graph:
    """A graph folder, or the address of `scholarkg serve`, with or without its /sparql.

    `timeout` is in seconds, for each query. Raises ScholarKGError if there is no graph there.
    """
    if not timeout > 0:
        raise ScholarKGError(f"timeout must be more than 0 seconds, not {timeout:g}")
    place = str(folder_or_url)
    if re.match(r"https?://", place, re.IGNORECASE):
        return Graph(Remote(place, timeout), place)
    path = Path(place).expanduser()
    if re.match(r"[\w.-]+:\d+(/|$)", place) and not path.exists():
        raise ScholarKGError(f"there is no folder {place}: for a server, write http://{place}")
    return Graph(Local(path, timeout), place)


def _text(name: str, value: object) -> str | list[str]:
    """A column of an earlier answer serves as a list."""
    listed = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    # A row of pandas holds whole numbers as floats.
    texts = [f"{each:.15g}" if isinstance(each, float) else str(each) for each in listed]
    if not texts or not all(texts):  # a server would answer for the default instead
        raise ScholarKGError(f"{name} is empty: leave it out for its default")
    return texts if len(texts) > 1 else texts[0]


def _frame(reply: Reply, columns: Mapping[str, str]) -> "pd.DataFrame":
    from .frames import frame  # pandas takes longer to load than most queries to answer

    result = frame(reply.answer, columns)
    result.attrs["generation"] = reply.generation
    return result
