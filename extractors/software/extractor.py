"""A Document's software mentions, with their details and relations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..document import Block, Document
from ..forest import Forest
from ..record import Detail, Mention, Phrase, Relation
from ..sentences import split_sentences
from ..spans import Layer, Span
from .labels import NAME, Annotation, Related
from .names import GATE, NameFinder
from .relations import Sentence, relate

WEIGHTS = Path(__file__).parent / "weights"


class SoftwareExtractor:
    def __init__(self, weights: Path = WEIGHTS, gate: float = GATE) -> None:
        self._find_names = NameFinder(weights, gate)
        self._forest = Forest.load(weights / "relations.npz")

    def __call__(self, document: Document) -> tuple[list[Mention], list[Relation]]:
        text, sentences = document.text, prose_sentences(document)
        found = [(each.sentence, each.spans) for each in self._find_names(text, sentences)]
        related = relate(self._forest, text, (each for each in found if len(each[1]) > 1))
        mentions, relations = findings(text, found, related)
        blocks = Layer(document.blocks)
        markers = Layer(marker for marker in document.markers if marker.kind == "reference")
        for mention in mentions:
            mention.section = _section(blocks.overlapping(mention)[0])
            for detail in (detail for detail in mention.details if detail.kind == "Citation"):
                cited = (target for each in markers.overlapping(detail) for target in each.targets)
                detail.references = list(dict.fromkeys(cited))
        return mentions, relations


def findings(
    text: str, sentences: Iterable[Sentence], related: list[Related]
) -> tuple[list[Mention], list[Relation]]:
    """Annotations in the form that a record has them."""
    details = defaultdict(list)
    for _, source, target in sorted(related, key=lambda relation: relation[1].start):
        if source.label != NAME:
            details[target.start].append(
                Detail(source.start, source.end, source.label, source.of(text))
            )
    mentions = [
        Mention(
            name.start,
            name.end,
            name.of(text),
            str(name.software_type),
            str(name.mention_type),
            details[name.start],
            round(name.score, 3),
            sentence,
        )
        for sentence, spans in sentences
        for name in spans
        if name.label == NAME
    ]

    def phrase(span: Annotation) -> Phrase:
        return Phrase(span.start, span.end, span.label, span.of(text))

    return mentions, [Relation(kind, phrase(a), phrase(b)) for kind, a, b in related]


def prose_sentences(document: Document) -> list[Span]:
    """The sentences in which the paper itself speaks: a cited title is not its mention."""
    return [
        sentence for part in _prose(document) for sentence in split_sentences(document.text, part)
    ]


def _prose(document: Document) -> Iterator[Span]:
    references = Layer(document.references)
    for block in document.blocks:
        if block.kind == "reference":
            continue
        start = block.start
        for reference in references.overlapping(block):
            yield Span(start, reference.start)
            start = reference.end
        yield Span(start, block.end)


def _section(block: Block) -> str | None:
    """The section's title, or what the block is where it stands in no section."""
    return block.section or (block.kind.capitalize() if block.kind != "paragraph" else None)
