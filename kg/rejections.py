"""The mentions and names that the user has rejected."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..extractors.record import Record
from .decisions import Decision
from .entities import KEY_OF, kind_of


class Rejections:
    def __init__(self, decisions: Iterable[Decision]) -> None:
        latest = {
            (each.kind, KEY_OF.get(each.kind, str)(each.name)): each.action
            for each in decisions
            if each.action in ("reject", "restore")
        }
        self.subjects = {subject for subject, action in latest.items() if action == "reject"}

    def applied(self, article: str, record: Record) -> Record:
        """`record` less what is rejected."""
        if not self.subjects:
            return record

        def kept(kind: str, text: str, start: int, end: int, place: str) -> bool:
            subjects = (
                ("mention", f"{article}/{place}/{start}-{end}"),
                (kind, KEY_OF.get(kind, str)(text)),
            )
            return self.subjects.isdisjoint(subjects)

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
