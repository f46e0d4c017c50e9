"""One generated record. Its means are those of real articles; its awkward cases are commoner."""

from ...extractors.document import Metadata, Reference, Work
from ...extractors.record import Record
from .addresses import urls
from .draws import Draws, Text, filler, scrambled, word
from .journals import journal, journal_rank
from .parties import authors, thanks
from .software import add_software

NEWEST_YEAR = 2021
_TYPES = {
    "research-article": 0.78,
    "review-article": 0.08,
    "case-report": 0.04,
    "editorial": 0.03,
    "correction": 0.02,
    "letter": 0.02,
    "retraction": 0.01,
    None: 0.02,
}
_EXTRACTORS = ("software", "references", "acknowledgements", "urls")


def record(number: int, seed: int = 0) -> Record:
    draws = Draws(seed << 40 | number)
    text = Text(draws)
    about = Metadata(
        doi=doi(number),
        pmid=pmid(number) if draws.chance(0.7) else None,
        title=_title(number),
        date=_date(number, seed, draws),
        type=draws.one_of(_TYPES),
        authors=authors(draws),
        keywords=[word(draws.rank(1.3, 50), 22).lower() for _ in range(draws.count(0.5))],
        subjects=sorted({f"Synthetic {word(draws.rank(2, 8), 23)}" for _ in range(draws.count(3))}),
        journal=None if draws.chance(0.02) else journal(journal_rank(draws)),
    )
    text.add(_title(number))
    made = Record(f"synthetic/{number}.xml", "jats", "", [], about, has_body=draws.chance(0.96))
    made.references = [
        Reference(0, 0, "list", f"r{place}", _work(number, seed, draws))
        for place in range(int(draws.gammavariate(3, 18.6)))
    ]
    add_software(made, draws, text)
    made.acknowledged, made.acknowledgement_passages = thanks(draws, text)
    made.urls += urls(draws, text)
    made.models = dict.fromkeys(_EXTRACTORS, "synthetic")
    if draws.chance(0.02):  # as after `build --only`
        made.urls = []
        del made.models["urls"]
    made.text = str(text)
    return made


def doi(number: int) -> str:
    return f"10.5555/synthetic.{number}"


def pmid(number: int) -> str:
    return str(900_000_000 + number)


def _title(number: int) -> str:
    return f"Synthetic article {number} on {filler(scrambled(number, 24), 60)}"


def _year(number: int, seed: int) -> int:
    """Each year has a sixth more articles than the one before."""
    return NEWEST_YEAR - int(Draws(scrambled(number + (seed << 32), 25)).expovariate(0.15)) % 32


def _date(number: int, seed: int, draws: Draws) -> str | None:
    day = f"{_year(number, seed)}-{draws.randint(1, 12):02d}-{draws.randint(1, 28):02d}"
    return draws.one_of({day: 0.92, day[:7]: 0.03, day[:4]: 0.03, None: 0.02})


def _work(number: int, seed: int, draws: Draws) -> Work:
    if number and draws.chance(0.02):
        cited = int(number * draws.random() ** 3)
        return Work([word(cited, 9)], _title(cited), year=_year(cited, seed), doi=doi(cited))
    rank = draws.rank(1.15, 1000)
    fixed = scrambled(rank, 26)
    work = Work([word(rank, 9)], f"Synthetic work {rank} on {filler(fixed, 55)}")
    work.year = NEWEST_YEAR - fixed % 41
    # A reference does not always give the identifiers that its work has.
    if draws.chance(0.9):
        work.doi = f"10.5555/synthetic-work.{rank}" if fixed % 100 < 25 else None
        work.pmid = str(800_000_000 + rank % 10**8) if 12 <= fixed % 100 < 46 else None
    return work
