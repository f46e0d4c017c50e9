"""Accuracy of the software models, end to end from raw text."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ..forest import Forest
from ..pipeline import to_record, weights_for
from ..readers.formats import read
from ..readers.inputs import Input
from ..record import Record
from ..scoring import Score, compare, score
from . import corpora
from .conventions import DISPUTED
from .corpora import Paper
from .extractor import SoftwareExtractor
from .labels import DETAIL_KINDS, NAME, RELATION_KINDS, Annotation, Related
from .relations import relate

_NAME_MEASURES: dict[str, Callable[[Annotation], Hashable]] = {
    "Names": lambda name: (name.start, name.end),
    "Names with software type": lambda name: (name.start, name.end, name.software_type),
    "Names with mention type": lambda name: (name.start, name.end, name.mention_type),
}


class _Result(NamedTuple):
    paper: Paper
    record: Record

    def found(self) -> list[Annotation]:
        """The record's names, and each detail once."""
        ends = (end for each in self.record.relations for end in (each.source, each.target))
        details = {(end.start, end.end, end.kind) for end in ends if end.kind != NAME}
        return [
            *(
                Annotation(name.start, name.end, NAME, name.mention_type, name.software_type)
                for name in self.record.software
            ),
            *(Annotation(*detail) for detail in details),
        ]


def evaluate(corpus: Path, models: Path | None = None, part: corpora.Part = "test") -> list[Score]:
    """Scores on SoMeSci and, if it is there, on SoFAIR."""
    versions, weights = {"software": "", "references": ""}, weights_for("software", models)

    def extracted(papers: list[Paper]) -> list[_Result]:
        documents = (read(Input(f"{paper.id}.txt", paper.text.encode())) for paper in papers)
        records = (to_record(document, versions, models) for document in documents)
        return list(map(_Result, papers, records))

    results = extracted(corpora.somesci(corpus, part))
    scores = [_spans(title, results, [NAME], key) for title, key in _NAME_MEASURES.items()]
    scores.append(_spans("Names and details", results, [NAME, *DETAIL_KINDS], _labelled))
    scores += [_spans(f"  {kind}", results, [kind], _labelled) for kind in DETAIL_KINDS]
    ungated = SoftwareExtractor(weights, gate=0)
    everything = [
        _Result(paper, replace(record, software=ungated(record)[0])) for paper, record in results
    ]
    scores.append(_spans("Names, with no first pass", everything, [NAME], _labelled))
    scores += _relations([paper for paper, _ in results], Forest.load(weights / "relations.npz"))
    if whole := extracted(corpora.sofair(corpus, part)):
        strings = (
            compare(
                _strings(name.text for name in record.software),
                _strings(name.of(paper.text) for name in paper.names()),
            )
            for paper, record in whole
        )
        scores.append(score("Name strings per paper, SoFAIR", strings))
    return scores


def _labelled(span: Annotation) -> Hashable:
    return span.start, span.end, span.label


def _spans(
    measure: str,
    results: list[_Result],
    kinds: Sequence[str],
    key: Callable[[Annotation], Hashable],
) -> Score:
    def keys(spans: list[Annotation]) -> list[Hashable]:
        return [key(span) for span in spans if span.label in kinds]

    return score(measure, (compare(keys(r.found()), keys(r.paper.annotations)) for r in results))


def _relations(papers: list[Paper], forest: Forest) -> list[Score]:
    found = [relate(forest, paper.text, paper.annotated_sentences()) for paper in papers]

    def scored(measure: str, kinds: Sequence[str]) -> Score:
        def keys(relations: list[Related]) -> list[Hashable]:
            return [(kind, a.start, b.start) for kind, a, b in relations if kind in kinds]

        both = zip(found, papers, strict=True)
        return score(measure, (compare(keys(ours), keys(paper.relations)) for ours, paper in both))

    return [
        scored("Relations, given true entities", RELATION_KINDS),
        *(scored(f"  {kind}", [kind]) for kind in RELATION_KINDS),
    ]


def _strings(names: Iterable[str]) -> set[str]:
    plain = (" ".join(name.casefold().split()) for name in names)
    return {name for name in plain if not DISPUTED.fullmatch(name)}
