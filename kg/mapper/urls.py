"""URL mentions."""

from collections.abc import Iterator

from pyoxigraph import Quad

from ...extractors.record import Record
from ...extractors.spans import Layer
from ...extractors.urls.addresses import host
from ...ontology import SCHEMA, SCHOLARKG
from ..identity import digest
from ..tables import Rows
from .software import software_key
from .terms import Iris, describe, one_line, part_of, place_cells, placed


def map_urls(article: str, record: Record, rows: Rows, iris: Iris) -> Iterator[Quad]:
    """A reference's own link is left to the cited work."""
    owners = {
        detail.start: (detail, mention)
        for mention in reversed(record.software)
        for detail in mention.details
        if detail.kind == "URL"
    }
    details = Layer(detail for detail, _ in owners.values())
    for url in (url for url in record.urls if not url.citation):
        path, resource = part_of(article, "url", url), f"resource/{digest(url.resource.encode())}"
        title = url.title and one_line(url.title)
        names = [owners[detail.start][1].text for detail in details.overlapping(url)]
        name = names[0] if names else title if url.label == "tool" else None
        rows.add(
            "url_mentions",
            *(article, path, resource, url.resource, url.url, host(url.resource)),
            *(url.label, url.role, url.place, title),
            *place_cells(article, url, url.sentence),
            name and software_key(name),
        )
        yield Quad(iris(article), SCHOLARKG.urlMention, iris(path))
        yield from describe(
            iris(path),
            SCHOLARKG.UrlMention,
            (SCHEMA.url, url.url),
            (SCHOLARKG.resource, iris(resource)),
            (SCHOLARKG.urlClass, url.label),
            (SCHOLARKG.toolScore, float(url.scores["tool"])),
            (SCHOLARKG.dataScore, float(url.scores["data"])),
            (SCHOLARKG.role, url.role),
            (SCHOLARKG.place, url.place),
            *placed(article, url, url.sentence, iris),
        )
