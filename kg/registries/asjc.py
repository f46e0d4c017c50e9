"""The All Science Journal Classification: the domain of each category, as SCImago spells them."""

from functools import cache
from pathlib import Path

from .headers import plain


def category_named(name: str) -> tuple[str, str] | None:
    """The category in its usual spelling, and its domain.

    >>> category_named("modelling & simulation")
    ('Modeling and Simulation', 'Mathematics')
    """
    return _scheme().get(_key(name))


def domain_named(name: str) -> str:
    """The usual spelling of a domain. One that the scheme lacks stays as it is."""
    found = category_named(f"{name} (miscellaneous)") or category_named(name)
    return found[1] if found and _key(found[1]) == _key(name) else name


def _key(name: str) -> str:
    # Scopus, whose scheme it is, has both the British and the American spellings.
    return plain(name).replace("ae", "e").replace("our", "or").replace("ll", "l")


@cache
def _scheme() -> dict[str, tuple[str, str]]:
    _, *lines = Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return {_key(category): (category, domain) for domain, category in rows}
