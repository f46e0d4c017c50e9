"""What a user has decided in review, and the doubts that are put to them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

Kind = Literal["software", "organization", "person"]


class Decision(Struct, frozen=True):
    """Names are kept as they are spelt, so that a decision outlives a change in their keys."""

    action: Literal["merge", "split", "reject", "restore"]
    kind: Kind | Literal["mention"]
    name: str
    """A spelling; for a mention, its IRI without the base."""
    other: str = ""


class Doubt(NamedTuple):
    """Two keys that were merged, or kept apart, on little evidence."""

    key: str
    other: str
    merged: bool


def overruled(
    entities: Mapping[str, str], decisions: Iterable[tuple[str, str, str]]
) -> dict[str, str]:
    """The entity of each key once each (action, key, other key) has been applied in turn.

    A merge joins both entities whole, under the second's name unless only the first has an id. A
    split takes back the earlier merges of the two keys' entities. If they are still together, it
    takes one key out: the first, unless the entity is named after it.
    """
    entity_of, members = dict(entities), defaultdict(set)
    for key, entity in entity_of.items():
        members[entity].add(key)
    for action, key, other in _standing(entities, decisions):
        together = entity_of[key] == entity_of[other]
        if action == "split" and together:
            leaving = other if entity_of[key] == key else key
            moved, target = {leaving}, leaving
        elif action == "merge" and not together:
            if "/" in entity_of[key] and "/" not in entity_of[other]:
                key, other = other, key
            moved, target = set(members[entity_of[key]]), entity_of[other]
        else:
            continue
        members[entity_of[next(iter(moved))]] -= moved
        members[target] |= moved
        entity_of.update(dict.fromkeys(moved, target))
    return entity_of


def _standing(
    entities: Mapping[str, str], decisions: Iterable[tuple[str, str, str]]
) -> list[tuple[str, str, str]]:
    """The decisions about keys that exist, less the merges that a later split takes back."""
    standing, parted = [], set()
    for action, key, other in reversed(list(decisions)):
        if key not in entities or other not in entities or key == other:
            continue
        pairs = {frozenset((key, other))}
        if entities[key] != entities[other]:
            pairs.add(frozenset((entities[key], entities[other])))
        if action == "split":
            parted |= pairs
        if action == "split" or parted.isdisjoint(pairs):
            standing.append((action, key, other))
    return standing[::-1]
