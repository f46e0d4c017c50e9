"""PMC's packages: a folder for each version of an article, with its XML among other files."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import PurePath
from typing import TypeVar

from .identifiers import pmcid
from .inputs import Skipped

P = TypeVar("P", bound=PurePath)

COMPANION = "a figure or supplement of a PMC article, not a paper"
_FOLDER = re.compile(r"PMC\d+(?:\.\d+)?")
_RICHNESS = {".txt": 1, ".pdf": 2, ".xml": 3, ".nxml": 3}


def package_of(path: PurePath) -> tuple[PurePath, str | None] | None:
    """What the files of all versions of one article share, if this is one of them."""
    folder = path.parent
    if not _FOLDER.fullmatch(folder.name):
        return None
    id = pmcid(folder.name)[0]
    is_another = _FOLDER.fullmatch(path.stem) and pmcid(path.stem)[0] != id
    return None if is_another else (folder.parent, id)


def choose(paths: Iterable[P], prefix: str = "") -> list[P | Skipped]:
    """The paths, with only the newest XML for each package and a Skipped for its supplements.

    The article's other forms and versions are left out. `prefix` goes before a Skipped's source.
    """
    paths = list(paths)
    articles = Counter(path.parent for path in paths if path.suffix == ".nxml")
    best: dict[object, P] = {}
    for path in sorted(filter(_is_form, paths), key=_rank):
        if articles[path.parent] < 2:  # or it is a collection with a name such as PMC2020
            best[package_of(path)] = path
    chosen: list[P | Skipped] = []
    for path in paths:
        article = best.get(package_of(path))
        may_be_richer = path.suffix == ".xml" and article and _rank(article)[0] < _RICHNESS[".xml"]
        if article is None or article == path or may_be_richer:
            chosen.append(path)
        elif not _is_form(path) and path.stem not in (path.parent.name, article.stem):
            chosen.append(Skipped(f"{prefix}{path}", COMPANION, harmless=True))
    return chosen


def _is_form(path: PurePath) -> bool:
    """The article itself is named as its folder is, or in the older packages ends in .nxml."""
    named = path.stem == path.parent.name and path.suffix in _RICHNESS
    return (named or path.suffix == ".nxml") and package_of(path) is not None


def _rank(path: PurePath) -> tuple[int, int]:
    return _RICHNESS[path.suffix], pmcid(path.parent.name)[1]
