"""The journals of a generated corpus, and their domains."""

from ...extractors.document import Journal
from .draws import Draws, scrambled, word

JOURNALS = 3_100
DOMAINS = (
    "Medicine",
    "Biochemistry, Genetics and Molecular Biology",
    "Agricultural and Biological Sciences",
    "Immunology and Microbiology",
    "Multidisciplinary",
    "Chemistry",
    "Neuroscience",
    "Pharmacology, Toxicology and Pharmaceutics",
    "Physics and Astronomy",
    "Environmental Science",
    "Materials Science",
    "Computer Science",
    "Chemical Engineering",
    "Engineering",
    "Social Sciences",
    "Psychology",
    "Nursing",
    "Mathematics",
    "Health Professions",
    "Veterinary",
    "Dentistry",
    "Arts and Humanities",
    "Earth and Planetary Sciences",
    "Energy",
    "Decision Sciences",
    "Economics, Econometrics and Finance",
    "Business, Management and Accounting",
)


def journal_rank(draws: Draws) -> int:
    """The largest has a fourteenth of the articles, as in PubMed Central."""
    while (rank := draws.rank(1.1, 2)) >= JOURNALS:
        pass
    return rank


def journal(rank: int) -> Journal:
    """A third are printed only, and a third are online only."""
    return Journal(
        f"Synthetic Journal of {word(rank, 1)}",
        _issn(2 * rank) if rank % 3 != 1 else None,
        _issn(2 * rank + 1) if rank % 3 != 2 else None,
        f"Synthetic {word(rank % 40, 2)} Press",
    )


def domains(rank: int) -> list[str]:
    """One to three. The largest journal has two."""
    if rank == 0:
        return list(DOMAINS[:2])
    draws = Draws(scrambled(rank, 3))
    count = draws.one_of({1: 0.5, 2: 0.35, 3: 0.15})
    return sorted({DOMAINS[draws.rank(2, 3) % len(DOMAINS)] for _ in range(count)})


def _issn(number: int) -> str:
    digits = f"999{number:04d}"
    check = -sum(int(digit) * (8 - place) for place, digit in enumerate(digits)) % 11
    return f"{digits[:4]}-{digits[4:]}{'0123456789X'[check]}"
