"""Scores the acknowledgement extractor on held-out documents, from their raw text."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from ..references.samples import Sample
from ..scoring import Counts, Score, compare, score
from ..spans import Layer, Span
from . import model_labels, parts
from .classes import organization_class
from .corpora import THANKS, UNJUDGED, Labelled
from .extractor import WEIGHTS, AcknowledgementExtractor
from .findings import Acknowledged
from .headings import heading_end
from .labels import FUNDER, GRANT, ORGANIZATION, PERSON, Name
from .layouts import as_document, unheaded
from .lines import split_lines
from .passages import covered
from .repairs import without_acronyms

_KINDS = (PERSON, FUNDER, GRANT)
_Found = Sequence[Name | Acknowledged]


def evaluate(
    corpus: Path, weights: Path = WEIGHTS, part: Literal["devel", "test"] = "test"
) -> list[Score]:
    """Every figure of docs/acknowledgements.md, on one part of the corpora under `corpus`."""
    data = parts.load(corpus, part)
    extractor = AcknowledgementExtractor(weights)
    social = [
        passage
        for passage in model_labels.social_science(corpus)
        if data.division.place(passage.id, passage.text, train=0, devel=40) == part
    ]
    return [
        *_by_kind(extractor, data.grobid),
        *_thanked(extractor, "AckExtract", data.ackextract),
        *_thanked(extractor, "social science (model-labelled)", social),
        *_passages(extractor, data.layouts),
        *_support_and_classes(extractor, data.grobid),
    ]


def _exact(found: _Found, truth: _Found, kinds: Iterable[str]) -> Counts:
    wanted = set(kinds)
    ours, theirs = (
        [(name.start, name.end, name.kind) for name in side if name.kind in wanted]
        for side in (found, truth)
    )
    return compare(ours, theirs)


def _overlapping(found: _Found, truth: _Found) -> Counts:
    """A name may match one of its kind that it shares any letter with."""
    left = list(truth)
    for name in found:
        if same := [each for each in left if each.kind == name.kind and each.overlaps(name)]:
            left.remove(same[0])
    return len(truth) - len(left), len(found), len(truth)


def _by_kind(extractor: AcknowledgementExtractor, passages: list[Labelled]) -> Iterator[Score]:
    """GROBID marks a grant's holder as any other person, so the list of the thanked lacks some."""
    named, listed = [], []
    for passage in passages:
        document = as_document(passage.text)
        spans = extractor.find_passages(document)
        names = [n for span in spans for s in extractor.read(document, span) for n in s.names]
        named.append((names, passage.names))
        listed.append((extractor(document)[1], passage.names))
    title = "persons, funders and grants, GROBID"
    yield score(f"{title}: all named", (_exact(*pair, _KINDS) for pair in named))
    for kind in _KINDS:
        yield score(f"{title}: all named, {kind}", (_exact(*pair, [kind]) for pair in named))
    yield score(f"{title}: as listed", (_exact(*pair, _KINDS) for pair in listed))
    kept = ([[n for n in side if n.kind in _KINDS] for side in pair] for pair in listed)
    yield score(f"{title}: as listed, overlap", (_overlapping(*pair) for pair in kept))


def _thanked(
    extractor: AcknowledgementExtractor, source: str, passages: list[Labelled]
) -> Iterator[Score]:
    def merged(names: _Found) -> list[Name]:
        kinds = {PERSON: PERSON, FUNDER: ORGANIZATION, ORGANIZATION: ORGANIZATION}
        return [Name(n.start, n.end, kinds[n.kind]) for n in names if n.kind in kinds]

    pairs = [
        (merged(extractor(as_document(p.text))[1]), merged(without_acronyms(p.text, p.names)))
        for p in passages
    ]
    title = f"those thanked, {source}"
    yield score(title, (_exact(*pair, (PERSON, ORGANIZATION)) for pair in pairs))
    for kind in (PERSON, ORGANIZATION):
        yield score(f"{title}: {kind}", (_exact(*pair, [kind]) for pair in pairs))
    yield score(f"{title}: overlap", (_overlapping(*pair) for pair in pairs))


def _passages(extractor: AcknowledgementExtractor, layouts: list[Sample]) -> Iterator[Score]:
    """Counts lines, as the paper does, and headings neither way."""
    for title, samples in (("with", layouts), ("without", list(map(unheaded, layouts)))):
        judged, strict = [], []
        for sample in samples:
            text = sample.text
            found = Layer[Span](extractor.find_passages(as_document(text)))
            truth, unjudged = Layer(sample.spans(THANKS)), Layer(sample.spans(UNJUDGED))
            lines = split_lines(text, Span(0, len(text)))
            lines = [line for line in lines if heading_end(line.of(text)) < line.end - line.start]
            ours = [line.start for line in lines if covered(line, found) > 0.3]
            theirs = [line.start for line in lines if truth.at(line.start)]
            judged.append(compare((at for at in ours if not unjudged.at(at)), theirs))
            strict.append(compare(ours, theirs))
        yield score(f"passages {title} heading, lines", judged)
        yield score(f"passages {title} heading, lines: title pages and footnotes too", strict)


def _support_and_classes(
    extractor: AcknowledgementExtractor, passages: list[Labelled]
) -> Iterator[Score]:
    of_passages, of_persons, classes = [], [], []
    for passage, truth in model_labels.judged(passages):
        found, thanked = extractor(as_document(passage.text))
        of_passages.append(compare({kind for p in found for kind in p.support}, truth.support))
        ours = [(a.start, kind) for a in thanked if a.kind == PERSON for kind in a.support]
        theirs = [(start, kind) for start, kinds in truth.persons.items() for kind in kinds]
        of_persons.append(compare(ours, theirs))
        bodies = (name for name in passage.names if name.start in truth.classes)
        classed = [(n.start, organization_class(n.of(passage.text), n.kind)) for n in bodies]
        classes.append(compare(classed, truth.classes.items()))
    yield score("kinds of support of a passage (model-labelled)", of_passages)
    yield score("kinds of support of a person (model-labelled)", of_persons)
    yield score("classes of the true organizations (model-labelled)", classes)
