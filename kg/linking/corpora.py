"""SoMeSci's mentions with their identities, and names made up to be confused with them."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ...extractors.software.corpora import Paper
from ...extractors.software.extractor import findings
from .names import Names, name_key


def identities(corpus: Path, papers: Iterable[Paper]) -> list[list[tuple[str, str]]]:
    """For each paper, each mention's spelling and the link that identifies its software."""
    by_paper = defaultdict(list)
    for row in json.loads((corpus / "somesci" / "Linking" / "artifacts.json").read_bytes()):
        by_paper[row["paper_id"].rpartition("/")[2]].append((row["mention"], row["link"]))
    return [by_paper[paper.id] for paper in papers]


def names_in(papers: Iterable[Paper]) -> Names:
    names = Names()
    for paper in papers:
        names.add_article(*findings(paper.text, paper.annotated_sentences(), paper.relations))
    return names


def recombined(spellings: Sequence[str], rng: random.Random) -> Iterator[str]:
    """Endless new names from parts of real ones, as "Image Statistics" from ImageJ and SPSS.

    They stand in for the near misses that crowd a large corpus (Schindler et al. 2022).
    """
    parts = [re.findall(r" ?(?:[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+)", name) for name in spellings]
    parts = [each for each in parts if each]
    seen = set(map(name_key, spellings))
    while True:
        first, second = rng.choice(parts), rng.choice(parts)
        head, tail = first[: rng.randint(1, len(first))], second[rng.randrange(len(second)) :]
        name = "".join(head) + rng.choice(("", " ")) + "".join(tail).strip()
        if (key := name_key(name)) not in seen:
            seen.add(key)
            yield name
