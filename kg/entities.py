"""The software, organizations and persons of a whole corpus, as the user has corrected them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from ..extractors.acknowledgements.findings import Acknowledged
from ..extractors.record import Record
from .decisions import Decision, Doubt, overruled
from .linking.linker import link
from .linking.names import Names, name_key
from .parties.keys import organization_key, person_key
from .parties.organizations import Organizations
from .parties.persons import Persons
from .parties.ror import Registry
from .tables import Tables

KEY_OF: dict[str, Callable[[str], str]] = {
    "software": name_key,
    "organization": organization_key,
    "person": lambda spelling: person_key(spelling) or name_key(spelling),
}
"""For each kind of entity, the key of a spelling."""


def kind_of(party: Acknowledged) -> str:
    return "organization" if party.kind == "funder" else party.kind


class Entities:
    def __init__(self, linking: Path, registry: Registry, decisions: Sequence[Decision]) -> None:
        self._linking, self._registry, self._decisions = linking, registry, decisions
        self._software, self._persons = Names(), Persons()
        self._organizations = Organizations(registry)
        latest = {
            (each.kind, KEY_OF.get(each.kind, str)(each.name)): each.action
            for each in decisions
            if each.action in ("reject", "restore")
        }
        self._rejected = {subject for subject, action in latest.items() if action == "reject"}

    def without_rejected(self, path: str, record: Record) -> Record:
        """`record` less the mentions and names that the user rejected. `path` is its article's."""
        if not self._rejected:
            return record

        def kept(kind: str, text: str, start: int, end: int, place: str) -> bool:
            subjects = (
                ("mention", f"{path}/{place}/{start}-{end}"),
                (kind, KEY_OF.get(kind, str)(text)),
            )
            return self._rejected.isdisjoint(subjects)

        software = [
            m for m in record.software if kept("software", m.text, m.start, m.end, "mention")
        ]
        gone = {m.start for m in record.software} - {m.start for m in software}
        return replace(
            record,
            software=software,
            relations=[
                r for r in record.relations if gone.isdisjoint((r.source.start, r.target.start))
            ],
            acknowledged=[
                each
                for each in record.acknowledged
                if kept(kind_of(each), each.text, each.start, each.end, "acknowledgement")
            ],
        )

    def add_article(self, path: str, record: Record) -> dict[int, str]:
        """Gives the key of each thanked person and organization, by its start."""
        self._software.add_article(record.software, record.relations)
        persons = (each for each in record.acknowledged if kind_of(each) == "person")
        organizations = (each for each in record.acknowledged if kind_of(each) == "organization")
        return self._persons.add_article(path, persons) | self._organizations.add_article(
            organizations
        )

    def add_rows(self, tables: Tables) -> None:
        """Fill the tables `entities`, `same_as` and `doubts`."""
        linked = link(self._software, self._linking)
        for entity, address in linked.same_as.items():
            tables.add("same_as", f"software/{entity}", address)
        self._add(tables, "software", linked.entities, linked.doubts)
        self._add(tables, "person", *self._persons.merge())
        for entity in self._add(tables, "organization", *self._organizations.merge()):
            register, _, number = entity.partition("/")
            if number:
                prefix = "https://ror.org/" if register == "ror" else "https://doi.org/10.13039/"
                tables.add("same_as", f"organization/{entity}", prefix + number)

    def _add(
        self, tables: Tables, kind: str, entities: dict[str, str], doubts: list[Doubt]
    ) -> set[str]:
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
        entities = overruled(entities, decided)
        for key, entity in entities.items():
            tables.add("entities", f"{kind}/{key}", f"{kind}/{entity}")
        settled = {frozenset(keys) for _, *keys in decided}
        for key, other, merged in doubts:
            if frozenset((key, other)) not in settled and merged == (
                entities[key] == entities[other]
            ):
                tables.add("doubts", kind, f"{kind}/{key}", f"{kind}/{other}", merged)
        return set(entities.values())
