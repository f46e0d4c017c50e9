"""Synthetic SCImago, iCite and ROR files that match a generated corpus, but not all of it."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from .articles import doi, pmid
from .draws import Draws, scrambled
from .journals import JOURNALS, domains, journal
from .parties import COUNTRIES, country, funder, institution

# Some years of publication lie halfway between two of these.
_YEARS = (2001, 2005, 2011, 2015, 2019)
_INSTITUTIONS, _FUNDERS = 5_000, 200


class Registries(TypedDict):
    """As `build` takes them."""

    scimago: list[Path]
    icite: Path
    ror: Path


def write_registries(folder: Path, articles: int, seed: int = 0) -> Registries:
    """For the records up to `articles`."""
    files = Registries(
        scimago=[folder / f"synthetic scimagojr {year}.csv" for year in _YEARS],
        icite=folder / "synthetic-icite.csv",
        ror=folder / "synthetic-ror.json",
    )
    for year, path in zip(_YEARS, files["scimago"], strict=True):
        _write_table(path, _scimago(year), ";")
    _write_table(files["icite"], _icite(articles, seed), ",")
    entries = [
        *(_ror(n, [institution(n)], country(n)) for n in range(_INSTITUTIONS)),
        *(_ror(_INSTITUTIONS + n, list(funder(n)), COUNTRIES[0]) for n in range(_FUNDERS)),
    ]
    files["ror"].write_text(json.dumps(entries))
    return files


def _write_table(path: Path, rows: Iterator[list[object]], separator: str) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(rows)


def _scimago(year: int) -> Iterator[list[object]]:
    header = "Rank;Sourceid;Title;Type;Issn;SJR;SJR Best Quartile;H index"
    yield [*header.split(";"), f"Total Docs. ({year})", "Publisher", "Categories", "Areas"]
    for rank in range(JOURNALS):
        draws, about = Draws(rank * 10_000 + year), journal(rank)
        if rank % 13 == 7 or draws.chance(0.1):
            continue
        # One decimal makes ties, and a journal's list of domains can grow over the years.
        sjr = round((1 + scrambled(rank, 27) % 30) / 10 * draws.lognormvariate(0, 0.3) + 0.1, 1)
        ranked, quartile = draws.chance(0.93), f"Q{max(1, 4 - int(sjr * 2))}"
        areas = domains(rank)[: 2 if year < 2010 else 3]
        categories = (a if a == "Multidisciplinary" else f"{a} (miscellaneous)" for a in areas)
        yield [
            rank + 1,
            900_000 + rank,
            about.title,
            "journal",
            ", ".join(issn.replace("-", "") for issn in (about.eissn, about.issn) if issn),
            f"{sjr:.3f}".replace(".", ",") if ranked else "",
            quartile if ranked else "-",
            scrambled(rank, 28) % 300,
            draws.randint(10, 500),
            about.publisher,
            "; ".join(f"{each} ({quartile})" if ranked else each for each in categories),
            "; ".join(areas),
        ]


def _icite(articles: int, seed: int) -> Iterator[list[object]]:
    yield ["pmid", "doi", "title", "citation_count"]
    draws = Draws(seed)
    for number in range(articles):
        count = draws.rank(3, 20)
        if draws.chance(0.9):
            yield [pmid(number), doi(number) if draws.chance(0.9) else "", "Synthetic", count]


def _ror(number: int, names: list[str], place: tuple[str, str]) -> dict[str, object]:
    """`names` are a label and perhaps an acronym. No real id holds a "u"."""
    types = (["ror_display", "label"], ["acronym"])
    return {
        "id": f"https://ror.org/0u{number:07d}",
        "names": [{"value": n, "types": t} for n, t in zip(names, types, strict=False)],
        "locations": [{"geonames_details": {"country_name": place[0], "country_code": place[1]}}],
    }
