"""How a graph's triples divide among the kinds of node that belong to articles."""

import re
from collections import Counter
from pathlib import Path

from pyoxigraph import Store

from ...kg.folder import GraphFolder
from ...ontology import SCHEMA, SKG

_PART = re.compile(r"/(author|mention|sentence|acknowledgement|url)/[\d-]+$")


def triples_an_article(graph: str | Path) -> dict[str, float]:
    """A generated corpus is within a fifth of real articles in each. This reads every triple.

    Raises ScholarKGError if the folder holds no graph.
    """
    folder = GraphFolder(graph)
    store, about = Store.read_only(str(folder.store())), folder.about()
    details = {quad.subject for quad in store.quads_for_pattern(None, SKG.informationType, None)}
    kinds: Counter[str] = Counter()
    for subject, predicate, _, _ in store:
        if not subject.value.startswith(f"{about.base_iri}article/"):
            continue
        if part := _PART.search(subject.value):
            kinds["detail" if subject in details else part[1]] += 1
        else:
            kinds["citation" if predicate == SCHEMA.citation else "article"] += 1
    return {kind: count / about.articles for kind, count in sorted(kinds.items())}
