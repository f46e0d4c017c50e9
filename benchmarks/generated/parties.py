"""Authors, their institutions, and those whom they thank."""

from ...extractors.acknowledgements.findings import Acknowledged, Passage
from ...extractors.document import Author
from ...extractors.spans import Span
from .draws import Draws, Text, scrambled, word

COUNTRIES = (
    ("United States", "US"),
    ("China", "CN"),
    ("United Kingdom", "GB"),
    ("Germany", "DE"),
    ("Japan", "JP"),
    ("France", "FR"),
    ("Canada", "CA"),
    ("Italy", "IT"),
    ("Australia", "AU"),
    ("Spain", "ES"),
    ("Brazil", "BR"),
    ("India", "IN"),
    ("Sweden", "SE"),
    ("Kenya", "KE"),
)
_SUPPORT = {
    "technical": 0.6,
    "conceptual": 0.3,
    "editorial": 0.05,
    "moral": 0.03,
    "presentational": 0.02,
}
_CLASSES = {"funding agency": 0.85, "other": 0.08, "educational institution": 0.05, "company": 0.02}


def institution(rank: int) -> str:
    return f"Synthetic University of {word(rank, 4)}"


def country(rank: int) -> tuple[str, str]:
    """Of the institution of that rank: its name and code."""
    share = scrambled(rank, 5) % 1000 / 1000 if rank else 0
    return COUNTRIES[int(len(COUNTRIES) * share**2.5)]


def funder(rank: int) -> tuple[str, str]:
    """Its name and acronym. The first is real, because canned queries ask for it by default."""
    if rank == 0:
        return "National Science Foundation", "NSF"
    one, other = word(rank, 6), word(rank, 7)
    return f"Synthetic {one} {other} Foundation", f"S{one[:3]}{other[:2]}F".upper()


def authors(draws: Draws) -> list[Author]:
    places = [_affiliation(draws) for _ in range(1 + draws.count(5))]
    written = []
    for rank in dict.fromkeys(draws.rank(1.25, 60) for _ in range(2 + draws.count(5.9))):
        given, family = _person(rank)
        orcid = f"0000-0000-{rank // 10**4 % 10**4:04d}-{rank % 10**4:04d}"
        has_orcid = rank % 5 == 0 and rank < 10**8 and draws.chance(0.8)
        count = min(len(places), draws.one_of({1: 0.79, 2: 0.15, 0: 0.06}))
        written.append(
            Author(f"Synthetic {family} Consortium", group=True)
            if draws.chance(0.015)
            else Author(family, given, orcid if has_orcid else None, draws.sample(places, count))
        )
    return written


def thanks(draws: Draws, text: Text) -> tuple[list[Acknowledged], list[Passage]]:
    found: list[Acknowledged] = []
    passages = []
    for _ in range(draws.count(3.45)):
        paying = draws.chance(0.5)
        support = ["financial" if paying else draws.one_of(_SUPPORT)]
        with text.sentence() as sentence:
            named = (_funders if paying else _helpers)(draws, text, sentence)
        for each in named:
            each.support = support if draws.chance(0.9) else []
        found += named
        passages.append(Passage(sentence.start, sentence.end, support))
    return found, passages


def _funders(draws: Draws, text: Text, sentence: Span) -> list[Acknowledged]:
    found = []
    for _ in range(1 + draws.count(0.85)):
        rank = draws.rank(1.2, 2)
        name, acronym = funder(rank)
        short = rank < 20 and draws.chance(0.3)
        spelling = acronym if short else draws.one_of({name: 0.95, name.upper(): 0.05})
        paying = _thanked(text, spelling, "funder", sentence)
        paying.organization_class = draws.one_of(_CLASSES)
        paying.acronym = acronym if not short and draws.chance(0.1) else None
        found.append(paying)
        for _ in range(draws.count(0.6)):
            number = f"SYN-{scrambled(draws.rank(1.3, 30), rank % 64) % 10**7:07d}"
            grant = _thanked(text, number, "grant", sentence)
            grant.funder = paying.start if draws.chance(0.94) else None
            found.append(grant)
    return found


def _helpers(draws: Draws, text: Text, sentence: Span) -> list[Acknowledged]:
    found = []
    for _ in range(draws.count(4.15)):
        if draws.chance(0.075):
            # Some that pay for one article are only thanked in another.
            rank = draws.rank(1.2, 2)
            name = funder(rank)[0] if draws.chance(0.2) else institution(rank)
            each = _thanked(text, name, "organization", sentence)
            each.organization_class = "educational institution"
        else:
            given, family = _person(rank := draws.rank(1.1, 20))
            name = f"{given[0]}. {family}" if draws.chance(0.15) else f"{given} {family}"
            each = _thanked(text, name, "person", sentence)
            each.affiliation = institution(rank % 5000) if draws.chance(0.18) else None
        found.append(each)
    return found


def _thanked(text: Text, words: str, kind: str, sentence: Span) -> Acknowledged:
    start, end = text.add(words)
    return Acknowledged(start, end, words, kind, sentence, 0.9 + start % 100 / 1000)


def _person(rank: int) -> tuple[str, str]:
    return word(rank % 3000, 8)[:6], word(rank, 9)


def _affiliation(draws: Draws) -> str:
    rank = draws.rank(1.4, 30)
    unit, town = word(draws.rank(1.2, 20), 10), word(rank % 2000, 11)
    return f"Department of {unit}, {institution(rank)}, {town}, {country(rank)[0]}"
