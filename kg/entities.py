"""The software, organizations and persons of a whole corpus, as the user has corrected them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.json import decode

from ..extractors.acknowledgements.findings import Acknowledged
from ..extractors.record import Mention, Relation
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


class Entities:
    """Fills the tables `entities`, `party_keys`, `retired`, `same_as` and `doubts`.

    One kind of entity is in memory at a time.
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
        persons = Persons()
        self._gather("person", persons.add_article)
        self._add("person", *persons.merge())

    def merge_organizations(self, registry: Registry) -> None:
        organizations = Organizations(registry)
        self._gather("organization", lambda _, mentions: organizations.add_article(mentions))
        for entity in self._add("organization", *organizations.merge()):
            register, _, number = entity.partition("/")
            path = as_path(f"organization/{entity}")
            if register == "funder" and number:
                self._rows.add("same_as", path, f"https://doi.org/10.13039/{number}")
            elif known := registry.by_id.get(number):
                for funder in known.funder_ids:
                    self._rows.add("retired", as_path(f"organization/funder/{funder}"), path)

    def _gather(
        self, kind: str, add_article: Callable[[str, list[Acknowledged]], dict[int, str]]
    ) -> None:
        for article, name, found in self._tables.rows(
            "SELECT article, name, acknowledged FROM findings"
        ):
            thanked = [e for e in decode(found, type=list[Acknowledged]) if kind_of(e) == kind]
            for start, key in add_article(name, thanked).items():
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
                entities[key] == entities[other]
            ):
                self._rows.add("doubts", kind, f"{kind}/{key}", f"{kind}/{other}", merged)
        return set(entities.values())
