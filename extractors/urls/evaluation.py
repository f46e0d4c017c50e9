"""How well URLs are found and classified, end to end from text."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from ..scoring import Counts, Score, compare, resamples, score
from .annotations import letters_of, read_pdfs
from .compositions import COMPOSITIONS, Compositions
from .corpora import Example, meant, read_examples, read_model_labelled
from .extractor import WEIGHTS, UrlExtractor
from .findings import LABELS, ROLES, UrlMention
from .locating import locate

_Found = Sequence[tuple[Example, UrlMention | None]]


class _Answer(NamedTuple):
    paper: str
    given: str | None
    """None where the URL was not found."""
    truth: str


def evaluate(
    corpus: Path, weights: Path = WEIGHTS, part: Literal["devel", "test"] = "test"
) -> list[Score]:
    """Each measure on the folders `urls` and `pdf` of `corpus`, and for the test part on `jats`."""
    extract = UrlExtractor(weights)
    examples = read_examples(corpus, part)
    if part == "test":
        examples += read_model_labelled(corpus, part)
    found = defaultdict(list)
    mentions: dict[int, list[UrlMention]] = {}
    for example in examples:
        if id(example.document) not in mentions:  # an article has several labelled URLs
            mentions[id(example.document)] = extract(example.document)
        # With several addresses in an OADS passage, nothing tells which is labelled.
        if example.url or len(locate(example.document)) < 2:
            found[example.corpus].append((example, meant(example, mentions[id(example.document)])))
    labels = _labels(found["acl"])
    scores = [
        _macro("URL label, ACL, macro", labels, LABELS),
        *(score(f"URL label, ACL, {name}", _counts(labels, name)) for name in LABELS),
        *_recovered(extract, corpus, part),
        *_roles(found["acl"], found["oads"]),
        _macro("URL label, OADS, macro", _labels(found["oads"]), LABELS),
    ]
    if articles := _labels(found["articles"]):
        scores.append(_macro("URL label, JATS (model-labelled), macro", articles, LABELS))
    return scores + list(_compositions(Compositions(weights), found["acl"]))


def _labels(found: _Found, label: Callable[[UrlMention], str] = lambda m: m.label) -> list[_Answer]:
    """A URL that is both a tool and data has no one right label, and is left out."""
    return [
        _Answer(example.paper, label(mention) if mention else None, example.labels[0])
        for example, mention in found
        if len(example.labels) == 1
    ]


def _roles(acl: _Found, oads: _Found) -> Iterator[Score]:
    def answers(found: _Found) -> list[_Answer]:
        return [_Answer(e.paper, m.role if m else None, e.roles[0]) for e, m in found]

    artifacts = [answer for answer in answers(acl) if answer.truth != "named"]
    yield score("URL produced against used, ACL", _counts(artifacts, "produced"))
    yield _macro("URL role, ACL, macro", answers(acl), ROLES)
    artifacts = answers([pair for pair in oads if pair[0].labels != ("other",)])
    yield score("URL produced against used, OADS", _counts(artifacts, "produced"))


def _recovered(extract: UrlExtractor, corpus: Path, part: Literal["devel", "test"]) -> list[Score]:
    """Not every printed address is linked, so precision is unknown: each figure is recall."""
    every, kept = [], []
    for document, truth in read_pdfs(corpus, part):
        right = len(truth & {mention.resource for mention in extract(document)})
        letters = letters_of(document.text)
        in_text = sum(letters_of(address) in letters for address in truth)
        every.append((right, len(truth), len(truth)))
        kept.append((right, in_text, in_text))
    return [
        score("URLs recovered whole from PDF text", every),
        score("URLs recovered whole, of those in the reader's text", kept),
    ]


def _compositions(model: Compositions, found: _Found) -> Iterator[Score]:
    logits = {mention.url: model.logits(mention.url) for _, mention in found if mention}

    def by(name: str) -> list[_Answer]:
        return _labels(found, lambda mention: LABELS[logits[mention.url][name].argmax()])

    for name in COMPOSITIONS:
        yield _macro(f"URL label, ACL, elements alone: {name}", by(name), LABELS)


def _counts(answers: Sequence[_Answer], name: str) -> list[Counts]:
    papers = defaultdict(list)
    for answer in answers:
        papers[answer.paper].append(answer)
    return [
        compare(
            (n for n, answer in enumerate(paper) if answer.given == name),
            (n for n, answer in enumerate(paper) if answer.truth == name),
        )
        for paper in papers.values()
    ]


def _macro(measure: str, answers: Sequence[_Answer], names: Sequence[str]) -> Score:
    """The mean over the classes, with its interval from the same samples of papers for all."""
    counts = np.array([_counts(answers, name) for name in names], dtype=np.float64)
    samples = resamples(counts.shape[1]) @ counts
    sampled = 2 * samples[..., 0] / samples[..., 1:].sum(-1).clip(min=1)
    low, high = np.percentile(sampled.mean(0), [2.5, 97.5]).tolist()
    each = [score(measure, _counts(answers, name)) for name in names]
    precision, recall, f1 = np.mean([(s.precision, s.recall, s.f1) for s in each], axis=0).tolist()
    return Score(measure, precision, recall, f1, low, high, len(answers))
