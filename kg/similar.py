"""The names of a graph that are like one which it does not have letter for letter."""

from collections.abc import Sequence
from pathlib import Path

from ..extractors.urls.addresses import resource
from .linking.names import name_key
from .tables import opened

_COMPARED, _SUGGESTED = 50, 5
_LONGEST = 300


def similar_names(
    generation: Path, starts: Sequence[str], text: str
) -> tuple[list[str], list[str]]:
    """Of the nodes whose paths start so: the paths that `text` spells, and the nearest labels."""
    text = text[:_LONGEST]
    if "resource/" in starts:
        text = resource(text)
    text = text.lower().rpartition("orcid.org/")[2]
    with opened(generation) as db:
        # The linker also knows spellings that no paper here uses, and the paths of earlier graphs.
        known = db.execute(
            "SELECT entity FROM entities JOIN labels USING (entity) WHERE key = $key "
            "UNION SELECT entity FROM redirects WHERE ends_with($text, '/' || path)",
            {"key": f"software/{name_key(text)}", "text": f"/{text}"},
        ).fetchall()
        near = db.execute(
            "SELECT entity, label, spelling "
            "FROM (SELECT entity, label, articles, unnest(spellings) AS spelling FROM named) "
            "WHERE len([1 FOR start IN $starts IF starts_with(entity, start)]) > 0 "
            "ORDER BY jaro_winkler_similarity(spelling, $text) DESC, articles DESC, entity "
            "LIMIT $n",
            {"starts": list(starts), "text": text, "n": _COMPARED},
        ).fetchall()
    same = {entity for (entity,) in known if entity.startswith(tuple(starts))}
    same |= {entity for entity, _, spelling in near if name_key(spelling) == name_key(text)}
    return sorted(same), list(dict.fromkeys(label for _, label, _ in near))[:_SUGGESTED]
