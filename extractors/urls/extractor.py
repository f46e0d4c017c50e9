"""A Document's URLs, each with its citation context, its label and its role."""

from pathlib import Path

import numpy as np

from ..document import Document
from .addresses import resource
from .classifier import Classifier
from .contexts import Contexts, Placed
from .findings import LABELS, ROLES, UrlMention
from .locating import locate
from .publishers import is_archived, is_boilerplate, is_citation
from .titles import find_title

WEIGHTS = Path(__file__).parent / "weights"


class UrlExtractor:
    """Loads the models once; call it on each document. No URL is ever visited."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._classify = Classifier(weights)

    def __call__(self, document: Document) -> list[UrlMention]:
        """Every URL, in the order of the text. References and markers must have been found."""
        urls = locate(document)
        place = Contexts(document, urls)
        mentions, undecided = [], []
        for url in urls:
            placed, address = place(url), resource(url.url)
            context = placed.context
            mention = UrlMention(
                url.start,
                url.end,
                url.url,
                address,
                "other",
                {label: float(label == "other") for label in LABELS},
                "named",
                placed.sentence,
                context.place,
                citation=placed.in_reference and is_citation(address, context.note),
            )
            mentions.append(mention)
            if not mention.citation and not is_boilerplate(address, document.metadata.doi):
                undecided.append((mention, placed))
        chances = self._classify([placed.context for _, placed in undecided])
        for mention, placed in undecided:
            _decide(mention, placed, *chances[placed.context].tolist())
        return mentions


def _decide(mention: UrlMention, placed: Placed, labels: list[float], roles: list[float]) -> None:
    scores = dict(zip(LABELS, labels, strict=True))
    if is_archived(mention.resource):
        scores["other"] = 0.0
    total = sum(scores.values())
    mention.scores = {label: round(score / total, 3) for label, score in scores.items()}
    mention.label = max(LABELS, key=scores.__getitem__)
    mention.role = ROLES[int(np.argmax(roles))]
    if mention.label != "other":
        mention.title = find_title(placed.context) or placed.cited_title
