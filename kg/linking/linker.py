"""Clusters of names, each of them one software."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from ...extractors.forest import Forest
from ..decisions import Doubt
from .catalogue import Catalogue
from .names import Name, Names, pair
from .pairs import candidates, features, precedence

WEIGHTS = Path(__file__).parent / "weights"
_DOUBTFUL, _LINKED, _SURE = 0.1, 0.6, 0.95
_PAIRS_AT_ONCE = 5_000


class Linked(NamedTuple):
    entities: dict[str, str]
    """For each key, that of its cluster's commonest name (in the catalogue, if it is there)."""
    same_as: dict[str, str]
    """The Wikidata item or home page of the entities for which the catalogue has one."""
    doubts: list[Doubt]


def link(names: Names, weights: Path = WEIGHTS) -> Linked:
    """Cluster `names`, to which the catalogue's are added.

    Single linkage lets a chain of rare names join two common ones. Here names take their turn from
    the commonest down, and each may join one cluster that already exists; two clusters never join.
    """
    catalogue = Catalogue.load(weights / "catalogue.json.gz")
    entities, same_as, doubts = linked = Linked({}, {}, [])
    for known in catalogue.software:
        keys = [names.add(spelling).key for spelling in known.spellings]
        entities.update(dict.fromkeys(keys, keys[0]))
        if known.same_as:
            same_as[keys[0]] = known.same_as
    links = _likely_links(names, catalogue.makers, Forest.load(weights / "links.npz"))
    # A name that links to one which only links to the cluster would be a chain after all.
    anchors = set(entities)
    long_forms = defaultdict(list)
    for key, entity in entities.items():
        if len(names.by_key[key].words) > 2:
            long_forms[entity].append(key)
    for name in sorted(names, key=precedence):
        if name.key in entities:
            continue
        options = (
            (chance, key)
            for chance, key in links.get(name.key, ())
            if key in anchors and not _rivals(name, key, long_forms[entities[key]])
        )
        chance, key = max(options, default=(0, name.key))
        joins = chance >= _LINKED
        entities[name.key] = entities[key] if joins else name.key
        if _DOUBTFUL <= chance < _SURE:
            doubts.append(Doubt(name.key, key, joins))
        if not joins or pair(name.key, key) in names.equated:
            anchors.add(name.key)
            if len(name.words) > 2:
                long_forms[entities[name.key]].append(name.key)
    return linked


def _likely_links(
    names: Names, makers: frozenset[str], forest: Forest
) -> dict[str, list[tuple[float, str]]]:
    pairs, links = candidates(names, makers), defaultdict(list)
    for start in range(0, len(pairs), _PAIRS_AT_ONCE):
        batch = pairs[start : start + _PAIRS_AT_ONCE]
        chances = forest.predict([features(*both, names, makers) for both in batch])[:, 1]
        for (name, other), chance in zip(batch, chances.tolist(), strict=True):
            if chance >= _DOUBTFUL:
                links[name.key].append((chance, other.key))
                links[other.key].append((chance, name.key))
    return links


def _rivals(name: Name, target: str, long_forms: list[str]) -> bool:
    """Is `name` another meaning of an acronym that the cluster already spells out?"""
    spells_out = len(name.words) > 1 and target not in name.key and len(target) < len(name.key) / 2
    return spells_out and bool(long_forms) and all(ratio(name.key, f) < 75 for f in long_forms)
