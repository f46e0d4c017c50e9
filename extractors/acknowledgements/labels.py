"""What the tagger marks: everything that a passage names, thanked or not."""

from ..spans import Span
from ..tagging.scheme import Scheme

PERSON, FUNDER, ORGANIZATION, GRANT = "person", "funder", "organization", "grant"
AFFILIATION, PROGRAMME = "affiliation", "programme"
SCHEME = Scheme((PERSON, FUNDER, ORGANIZATION, GRANT, AFFILIATION, PROGRAMME))
BODIES = (FUNDER, ORGANIZATION)


class Name(Span):
    """A name or a grant number, as a corpus or the tagger marks it."""

    kind: str
    score: float = 1.0
