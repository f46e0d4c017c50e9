"""The taxonomy of SoMeSci (Schindler et al. 2021)."""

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
