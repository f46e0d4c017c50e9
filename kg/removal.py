"""Dropping the papers that a user names."""

from collections import defaultdict
from collections.abc import Collection
from urllib.parse import unquote

from ..extractors.readers import identifiers
from .places import spellings
from .records import RecordStore


def remove_papers(names: Collection[str], records: RecordStore) -> tuple[int, list[str]]:
    """Drop each with all its copies. Gives their number, and the names that meant none.

    A name is a DOI, PMCID, PMID or IRI, or else a path that papers were read from.
    """
    if not names:
        return 0, []
    papers = records.papers()
    numbers = {name: n for n, p in enumerate(papers) for name in (*p.identifiers, *p.inputs)}
    meant = {
        name: {numbers[each] for each in _as_identifiers(name) if each in numbers} for name in names
    }
    # A blank name, as an unset shell variable gives, would be the working folder.
    paths = [name for name in meant if not meant[name] and name.strip()]
    for path, keys in _read_from(paths, records).items():
        meant[path] = {numbers[key] for key in keys}
    removed = set().union(*meant.values())
    records.remove(
        [key for n in removed for key in papers[n].inputs], [name for name in meant if meant[name]]
    )
    earlier = records.unpublished_removals()
    return len(removed), [name for name in meant if name not in earlier]


def _as_identifiers(name: str) -> list[str]:
    """A bare number is a PMID: a PMCID has its prefix."""
    name = name.strip()
    pmcid = identifiers.pmcid(name)[0] if name.upper().startswith("PMC") else None
    in_iri = unquote(name.partition("article/")[2])
    return [
        f"doi/{identifiers.doi(name)}",
        f"pmid/{identifiers.pmid(name)}",
        f"pmcid/{pmcid}",
        in_iri,
    ]


def _read_from(paths: list[str], records: RecordStore) -> dict[str, list[str]]:
    """The keys of the inputs at or under each path, or else of those whose `source` it is."""
    asked, keys = defaultdict(set), defaultdict(list)
    for path in paths:
        for spelling in spellings(path):
            asked[spelling].add(path)
    for key, place in records.places() if paths else ():
        for name in asked.keys() & place.names():
            for path in asked[name]:
                keys[path].append(key)
    return {path: keys[path] or records.keys_from(path) for path in paths}
