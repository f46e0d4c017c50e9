"""All triples, as N-Triples or Turtle."""

from pathlib import Path

from pyoxigraph import DefaultGraph, RdfFormat, Store

from ...ontology import PREFIXES
from ..folder import STORE
from .destination import whole_file

_MARK = b"# Exported by scholarkg from generation "


def write_triples(generation: Path, format: str, path: Path) -> None:
    store = Store.read_only(str(generation / STORE))
    with whole_file(path, _MARK) as stream:
        stream.write(_MARK + f"{generation.name}\n".encode())
        store.dump(
            stream, RdfFormat.from_extension(format), from_graph=DefaultGraph(), prefixes=PREFIXES
        )
