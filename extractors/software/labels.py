"""The taxonomy of SoMeSci (Schindler et al. 2021)."""

from ..spans import Span
from ..tagging.scheme import Scheme

NAME = "Software"
DETAIL_KINDS = (
    "Version",
    "Developer",
    "URL",
    "Citation",
    "Release",
    "Extension",
    "License",
    "Abbreviation",
    "AlternativeName",
)
MENTION_TYPES = ("Usage", "Creation", "Deposition", "Allusion")
SOFTWARE_TYPES = ("Application", "PlugIn", "ProgrammingEnvironment", "OperatingSystem")
SCHEME = Scheme((NAME, *DETAIL_KINDS), (MENTION_TYPES, SOFTWARE_TYPES))
PLUG_IN, SPECIFICATION = "PlugIn_of", "Specification_of"
RELATION_KINDS = (*(f"{kind}_of" for kind in DETAIL_KINDS), PLUG_IN, SPECIFICATION)


class Annotation(Span):
    """A name or a detail, as a corpus or the tagger marks it."""

    label: str
    mention_type: str | None = None
    software_type: str | None = None
    score: float = 1.0


Related = tuple[str, Annotation, Annotation]
"""A kind of relation, its source and its target."""
