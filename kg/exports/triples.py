"""All triples, as N-Triples or Turtle."""

from io import BufferedReader
from pathlib import Path

from pyoxigraph import RdfFormat, parse, serialize

from ...ontology import PREFIXES
from ..loading import Stream
from ..triples import all_triples
from .destination import whole_file

_MARK = b"# Exported by scholarkg from generation "


def write_triples(generation: Path, format: str, path: Path) -> None:
    parts = all_triples(generation)
    with whole_file(path, _MARK) as stream:
        stream.write(_MARK + f"{generation.name}\n".encode())
        if format == "nt":
            stream.writelines(parts)
        else:
            triples = parse(BufferedReader(Stream(parts)), RdfFormat.N_TRIPLES, lenient=True)
            serialize(triples, stream, RdfFormat.TURTLE, prefixes=PREFIXES)
