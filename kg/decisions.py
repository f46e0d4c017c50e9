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

    A merge joins both entities whole. A split takes one key out: the first, unless the entity is
    named after it.
    """
    entity_of, members = dict(entities), defaultdict(set)
    for key, entity in entity_of.items():
        members[entity].add(key)
    for action, key, other in decisions:
        if key not in entity_of or other not in entity_of or key == other:
            continue
        together = entity_of[key] == entity_of[other]
        if action == "split" and together:
            leaving = other if entity_of[key] == key else key
            moved, target = {leaving}, leaving
        elif action == "merge" and not together:
            moved, target = set(members[entity_of[key]]), entity_of[other]
        else:
            continue
        members[entity_of[next(iter(moved))]] -= moved
        members[target] |= moved
        entity_of.update(dict.fromkeys(moved, target))
    return entity_of
