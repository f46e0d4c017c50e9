"""The software, organizations and persons of a whole corpus, as the user has corrected them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from msgspec.json import decode, encode

from ..extractors.acknowledgements.findings import Acknowledged
from ..extractors.record import Mention, Record, Relation
from .decisions import Decision, Doubt, overruled
from .linking.linker import link
from .linking.names import Names, name_key
from .mapper.terms import as_path
from .parties.keys import organization_key, person_key
from .parties.organizations import Organizations
from .parties.persons import Persons
from .parties.ror import Registry
from .tables import Rows, Tables

KEY_OF: dict[str, Callable[[str], str]] = {
    "software": name_key,
    "organization": organization_key,
    "person": lambda spelling: person_key(spelling) or name_key(spelling),
}
"""For each kind of entity, the key of a spelling."""


def kind_of(party: Acknowledged) -> str:
    return "organization" if party.kind == "funder" else party.kind


def add_findings(article: str, name: str, record: Record, rows: Rows) -> None:
    """Keep what linking needs of a record. `name` is the article's path before it is encoded."""
    organizations = [each for each in record.acknowledged if kind_of(each) == "organization"]
    found = record.software, record.relations, organizations
    rows.add("findings", article, *(encode(each).decode() for each in found))
    persons = defaultdict(list)
    for each in (each for each in record.acknowledged if each.kind == "person"):
        persons[KEY_OF["person"](each.text).replace("-", "")[-2:]].append(each)
    for ending, group in persons.items():
        rows.add("thanked_persons", ending, article, name, encode(group).decode())


class Entities:
    """Fills the tables `entities`, `party_keys`, `retired`, `same_as` and `doubts`.

    One kind of entity is in memory at a time, and of persons only a group.
    """

    def __init__(self, tables: Tables, rows: Rows, decisions: Sequence[Decision]) -> None:
        self._tables, self._rows, self._decisions = tables, rows, decisions

    def link_software(self, weights: Path) -> None:
        names = Names()
        for mentions, relations in self._tables.rows("SELECT software, relations FROM findings"):
            names.add_article(
                decode(mentions, type=list[Mention]), decode(relations, type=list[Relation])
            )
        linked = link(names, weights)
        for entity, address in linked.same_as.items():
            self._rows.add("same_as", as_path(f"software/{entity}"), address)
        self._add("software", linked.entities, linked.doubts)

    def merge_persons(self) -> None:
        """Nearly every article thanks someone new, so they go in groups of like surnames."""
        named = {
            KEY_OF["person"](name)
            for each in self._decisions
            if each.kind == "person"
            for name in (each.name, each.other)
        }
        held: dict[str, str] = {}
        held_doubts: list[Doubt] = []
        thanked = self._tables.rows("FROM thanked_persons ORDER BY ending")
        for _, group in groupby(thanked, key=itemgetter(0)):
            persons = Persons()
            for _, article, name, found in group:
                keys = persons.add_article(name, decode(found, type=list[Acknowledged]))
                self._add_keys("person", article, keys)
            entities, doubts = persons.merge()
            # A decision may join persons of two groups, so those that one names wait for the end.
            waiting = {each for key, each in entities.items() if key.partition("@")[0] in named}
            held |= {key: entities.pop(key) for key in list(entities) if entities[key] in waiting}
            held_doubts += [each for each in doubts if each.key in held or each.other in held]
            self._add("person", entities, [d for d in doubts if entities.keys() >= set(d[:2])])
        self._add("person", held, held_doubts)

    def merge_organizations(self, registry: Registry) -> None:
        organizations = Organizations(registry)
        for article, found in self._tables.rows("SELECT article, organizations FROM findings"):
            keys = organizations.add_article(decode(found, type=list[Acknowledged]))
            self._add_keys("organization", article, keys)
        for entity in self._add("organization", *organizations.merge()):
            register, _, number = entity.partition("/")
            path = as_path(f"organization/{entity}")
            if register == "funder" and number:
                self._rows.add("same_as", path, f"https://doi.org/10.13039/{number}")
            elif known := registry.by_id.get(number):
                for funder in known.funder_ids:
                    self._rows.add("retired", as_path(f"organization/funder/{funder}"), path)

    def _add_keys(self, kind: str, article: str, keys: dict[int, str]) -> None:
        for start, key in keys.items():
            self._rows.add("party_keys", article, start, f"{kind}/{key}")

    def _add(self, kind: str, entities: dict[str, str], doubts: list[Doubt]) -> set[str]:
        # A user names a spelling, which may stand under several keys: one for each id or article.
        keys_of = defaultdict(list)
        for key in sorted(entities):
            keys_of[key.partition("@")[0]].append(key)
        decided = [
            (each.action, key, other)
            for each in self._decisions
            if each.kind == kind and each.action in ("merge", "split")
            for key in keys_of[KEY_OF[kind](each.name)]
            for other in keys_of[KEY_OF[kind](each.other)]
        ]
        undecided, entities = entities, overruled(entities, decided)
        for key, entity in entities.items():
            path = as_path(f"{kind}/{entity}")
            self._rows.add("entities", f"{kind}/{key}", path)
            for former in {key, undecided[key]} - {entity}:
                self._rows.add("retired", as_path(f"{kind}/{former}"), path)
        settled = {frozenset(keys) for _, *keys in decided}
        for key, other, merged in doubts:
            if frozenset((key, other)) not in settled and merged == (
                entities.get(key) == entities.get(other)
            ):
                self._rows.add("doubts", kind, f"{kind}/{key}", f"{kind}/{other}", merged)
        return set(entities.values())
