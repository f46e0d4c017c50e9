"""Pairwise accuracy of merging organizations, over distinct spellings."""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from ...extractors.acknowledgements.corpora import grobid
from ...extractors.acknowledgements.findings import Acknowledged
from ...extractors.acknowledgements.labels import FUNDER
from ...extractors.scoring import Score, pairwise
from ...extractors.spans import Span
from ..identity import digest
from .keys import is_acronym
from .organizations import Organizations
from .ror import Registry, read_dump

Part = Literal["devel", "test"]
LABELS = Path(__file__).parent / "model_labelled" / "organizations.json"
"""Groups of spellings that are one organization, as digests. Any other spelling stands alone."""


def evaluate(corpus: Path, part: Part = "test") -> list[Score]:
    return [_on_spellings(corpus, part), *_on_hidden_names(corpus, part)]


def _in_part(name: str, part: Part) -> bool:
    return (zlib.crc32(name.encode()) % 100 < 45) == (part == "devel")


def _on_spellings(corpus: Path, part: Part) -> Score:
    """Funders as GROBID's passages spell them, merged with no registry."""
    articles: list[list[Acknowledged]] = []
    for passage in (passage for passage in grobid(corpus) if _in_part(passage.id, part)):
        articles.append([])
        for name in (name for name in passage.names if name.kind == FUNDER):
            bracket = re.match(r"\s*\(([^\s(),;]+)[),;]", passage.text[name.end :])
            acronym = bracket[1] if bracket and is_acronym(bracket[1]) else None
            articles[-1].append(_mention(name, " ".join(name.of(passage.text).split()), acronym))
    found = _merged(articles, Registry())
    groups = json.loads(LABELS.read_bytes())[part]
    truth = {spelling: number for number, group in enumerate(groups) for spelling in group}
    labels = [(e, truth.get(digest(s.encode())[:8], s)) for s, e in found.items()]
    return _scored(f"Organizations, {len(found)} spellings (model-labelled)", labels)


def _on_hidden_names(corpus: Path, part: Part) -> list[Score]:
    """ROR's aliases and acronyms, given a registry without them."""
    everyone = read_dump(corpus / "registries" / "ror-subset.json")
    registry = Registry(replace(each, aliases=[], acronyms=[]) for each in everyone)
    tested = [each for each in everyone if _in_part(each.id, part)]
    scores = []
    for hidden in ("aliases", "acronyms"):
        truth = [(s, each.id) for each in tested for s in {each.label, *getattr(each, hidden)}]
        found = _merged(([_mention(Span(0, 0), spelling)] for spelling, _ in truth), registry)
        labels = [(found[spelling], identity) for spelling, identity in truth]
        scores.append(_scored(f"Organizations, hidden ROR {hidden}", labels))
    return scores


def _mention(place: Span, text: str, acronym: str | None = None) -> Acknowledged:
    return Acknowledged(place.start, place.end, text, "funder", place, 1, acronym)


def _merged(articles: Iterable[list[Acknowledged]], registry: Registry) -> dict[str, str]:
    """The entity of each spelling, where it first stands."""
    organizations = Organizations(registry)
    keys: dict[str, str] = {}
    for mentions in articles:
        own = organizations.add_article(mentions)
        for mention in mentions:
            keys.setdefault(mention.text, own[mention.start])
    entities, _ = organizations.merge()
    return {spelling: entities[key] for spelling, key in keys.items()}


def _scored(measure: str, labels: Iterable[tuple[str, object]]) -> Score:
    """The interval is over organizations, as there are no papers."""
    groups = defaultdict(list)
    for label in labels:
        groups[label[1]].append(label)
    return pairwise(measure, [groups[key] for key in sorted(groups, key=str)])
