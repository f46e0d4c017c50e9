"""A network as GraphML, for Gephi, Cytoscape and igraph."""

import re
from io import BytesIO
from pathlib import Path

import networkx as nx

from ..folder import GraphFolder
from ..networks import network
from .destination import whole_file

_MARK = b"<!-- Exported by scholarkg -->\n"
"""A program that saves the file anew drops comments, and the file is then the user's."""
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_graphml(folder: GraphFolder, kind: str, path: Path) -> None:
    with whole_file(path, _MARK) as stream:
        graph = network(folder.path, kind)
        for node in graph.nodes.values():
            # Gephi shows `label`; Cytoscape and igraph show `name`.
            node["label"] = node["name"] = _NOT_IN_XML.sub("\ufffd", node["name"])
        nx.write_graphml(graph, written := BytesIO())
        written.seek(0)
        stream.write(written.readline() + _MARK)  # The XML declaration must come first.
        stream.writelines(written)
