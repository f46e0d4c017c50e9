"""Training of the link probability, and the catalogue of known software."""

import random
import re
import string
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path

from ...extractors.forest import Forest
from ...extractors.software.corpora import somesci
from .catalogue import Catalogue, Known
from .corpora import identities, names_in, recombined
from .names import Names, maker_key, name_key
from .pairs import GENERIC_WORDS, candidates, features

# An article about the software, or its entry in an index of packages, is not its home page.
_NO_HOME_PAGE = re.compile(r"doi\.org|/articles?/|/packages?[=/]|/project/|/bioconda/|^(?!https?:)")


def train(corpus: Path, out: Path) -> None:
    """Write the linking models to `out`, from the folder that holds `somesci`."""
    papers = somesci(corpus, "train")
    mentions = [mention for paper in identities(corpus, papers) for mention in paper]
    developers = Counter(
        key
        for paper in papers
        for key in {
            maker_key(s.of(paper.text)) for s in paper.annotations if s.label == "Developer"
        }
    )
    truth = {name_key(spelling): link for spelling, link in sorted(set(mentions))}
    # "SPSS" makes software and is software: "SPSS Statistics" is no kind of "Statistics".
    makers = frozenset(key for key, count in developers.items() if count > 1 and key not in truth)
    makers |= {"graphpad", "ms", "gnu"}  # makers that the corpus marks as software, or not at all
    out.mkdir(parents=True, exist_ok=True)
    Catalogue(_known(mentions), makers).save(out / "catalogue.json.gz")

    names = names_in(papers)
    for one, other in names.equated:  # a stated short or long form has no link of its own
        if link := truth.get(one) or truth.get(other):
            truth = {one: link, other: link, **truth}
    _augment(names, truth, sorted({spelling for spelling, _ in mentions}), sorted(makers))
    pairs = sorted(candidates(names, makers), key=lambda both: (both[0].key, both[1].key))
    rows = [features(*both, names, makers) for both in pairs]
    same = [int(truth.get(a.key, a.key) == truth.get(b.key, b.key)) for a, b in pairs]
    forest = Forest.train(rows, same, n_estimators=40, max_depth=10, max_features=0.4)
    forest.save(out / "links.npz")


def _known(mentions: list[tuple[str, str]]) -> list[Known]:
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    links = defaultdict(set)
    for spelling, link in mentions:
        spellings[link][spelling] += 1
        links[name_key(spelling)].add(link)
    known = []
    for link, counts in sorted(spellings.items()):
        if own := [
            name
            for name, _ in sorted(counts.items(), key=_commonest)
            if len(links[name_key(name)]) == 1
        ]:
            entity = link.replace(
                "https://www.wikidata.org/wiki/", "http://www.wikidata.org/entity/"
            )
            known.append(Known(own, None if _NO_HOME_PAGE.search(link) else entity))
    return known


def _commonest(counted: tuple[str, int]) -> tuple[int, int]:
    return -counted[1], len(counted[0])


def _augment(names: Names, truth: dict[str, str], spellings: list[str], makers: list[str]) -> None:
    """Add what a large corpus has and a small one lacks: dressed-up names, and near misses."""
    rng = random.Random(0)
    for spelling in spellings:
        link = truth[name_key(spelling)]
        same = [
            f"{spelling} {rng.choice(GENERIC_WORDS)}",
            f"{spelling}{rng.choice((' ', ' v'))}{rng.randint(1, 20)}.{rng.randint(0, 9)}",
            f"{rng.choice(makers)} {spelling}",
        ]
        if len(spelling) > 20:  # one letter tells short names apart, but not long ones
            cut = rng.randrange(1, len(spelling))
            same.append(spelling[:cut] + spelling[cut + 1 :])
        for variant in rng.sample(same, 2):
            truth.setdefault(names.add(variant, articles=1).key, link)
        if len(spelling) < 12:
            names.add(spelling[: rng.choice((-1, None))] + rng.choice(string.ascii_letters), 3)
    for name in islice(recombined(spellings, rng), 4 * len(spellings)):
        if name.split()[-1].lower() not in GENERIC_WORDS:
            names.add(name, articles=1)
