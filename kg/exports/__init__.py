"""The graph in forms that other programs read."""

from pathlib import Path

from ...errors import ScholarKGError
from ..folder import GraphFolder
from .destination import outside_of

FORMATS = ("nt", "ttl", "parquet", "csv", "graphml")


def export(
    graph: str | Path, format: str, out: str | Path, *, network: str = "software"
) -> list[Path]:
    """Write the current generation to `out`, and give the files that were written.

    `out` is a folder for parquet and csv. For nt, ttl and graphml it is a file, which is gzipped
    if its name ends in .gz. `network` (software or acknowledgements) is what graphml holds.

    Raises ScholarKGError, leaving `out` as it was, if there is no graph, if `out` cannot be
    written, or if that would replace anything but an earlier export.
    """
    format = format.lower()
    if format not in FORMATS:
        raise ScholarKGError(f"there is no format {format!r}: try {', '.join(FORMATS)}")
    if network != "software" and format != "graphml":
        raise ScholarKGError(f"only graphml holds a network, and the format is {format}")
    folder = GraphFolder(Path(graph).expanduser())
    about = folder.about()
    generation = folder.current().with_name(about.id)  # the same, should a build end just now
    try:
        path = outside_of(folder, out)
        # Each writer loads libraries that the others do not need.
        if format == "graphml":
            from .graphml import write_graphml

            write_graphml(folder, network, path)
            return [path]
        if format in ("nt", "ttl"):
            from .triples import write_triples

            write_triples(generation, format, path)
            return [path]
        from .tidy import write_tables

        return write_tables(generation, about, format, path)
    except OSError as error:
        raise ScholarKGError(f"cannot export to {out}: {error.strerror or error}") from None
