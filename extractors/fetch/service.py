"""The two calls of Europe PMC's REST service that are needed: search, and full text."""

import re
from collections.abc import Iterator

import msgspec
from msgspec import Struct, field

from ..readers.content import root_name
from .outcome import FetchError
from .transport import Transport, TransportError

EUROPE_PMC = "https://www.ebi.ac.uk/europepmc/webservices/rest"
MAX_QUERY = 1400
"""Characters; the service refuses 1,500."""
PAGE_SIZE = 1000
"""The most that the service gives."""

_ACCESSION = re.compile(r"(?:PMC|PPR)[0-9]+")


class Hit(Struct):
    id: str = ""
    source: str = ""
    pmid: str | None = None
    pmcid: str | None = None
    doi: str | None = None
    open_access: str | None = field(default=None, name="isOpenAccess")
    in_europe_pmc: str | None = field(default=None, name="inEPMC")

    @property
    def name(self) -> str:
        return self.pmcid or (f"PMID {self.id}" if self.source == "MED" else self.id)

    @property
    def accession(self) -> str | None:
        """What its full text is served under, if it is: a preprint's has no PMCID."""
        served = "N" not in (self.open_access, self.in_europe_pmc)
        return self.name if served and _ACCESSION.fullmatch(self.name) else None


class _Results(Struct):
    result: list[Hit] = []


class _Reply(Struct, rename="camel"):
    hit_count: int = 0
    next_cursor_mark: str | None = None
    result_list: _Results | None = None
    err_msg: str | None = None
    """A refusal comes with status 200 and this."""


def search(transport: Transport, query: str, page_size: int) -> Iterator[tuple[Hit, int]]:
    """Each hit, with the number of them all. Raises FetchError."""
    cursor = "*"
    while True:
        reply = _page(transport, query, cursor, page_size)
        hits = reply.result_list.result if reply.result_list else []
        yield from ((hit, reply.hit_count) for hit in hits)
        # The last page is empty, or has no cursor, or repeats its own.
        if not hits or not reply.next_cursor_mark or reply.next_cursor_mark == cursor:
            return
        cursor = reply.next_cursor_mark


def _page(transport: Transport, query: str, cursor: str, size: int) -> _Reply:
    where = f"Europe PMC at {transport.base}"
    try:
        response = transport.get(
            "search",
            query=query,
            format="json",
            resultType="lite",
            pageSize=str(size),
            cursorMark=cursor,
        )
    except TransportError as error:
        raise FetchError(f"cannot reach {where}: {error}. Check the connection.") from error
    if response.status == 429 or response.status >= 500:
        raise FetchError(f"{where} is not available (HTTP {response.status}). Try again later.")
    try:
        reply = msgspec.json.decode(response.data, type=_Reply)
    except msgspec.DecodeError:
        reply = _Reply()
    if reply.err_msg:
        raise FetchError(f"Europe PMC refused the search: {reply.err_msg}")
    if response.status != 200 or reply.result_list is None:
        raise FetchError(f"{where} answered with no search results (HTTP {response.status}).")
    return reply


def full_text(transport: Transport, accession: str) -> bytes | None:
    """The article's JATS, or None if the service has none. Raises TransportError."""
    response = transport.get(f"{accession}/fullTextXML")
    if response.status == 404:
        return None
    if response.status != 200:
        raise TransportError(f"HTTP {response.status}")
    if root_name(response.data) != "article" or b"</article>" not in response.data[-4096:]:
        raise TransportError("the answer is not a whole article")
    return response.data
