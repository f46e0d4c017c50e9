"""The typed parameters of canned queries, and their values as SPARQL terms."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal

import pyoxigraph
from msgspec import Struct

from ..errors import ScholarKGError

Type = Literal[
    "integer",
    "choice",
    "text",
    "years",
    "document_type",
    "domain",
    "journal",
    "software",
    "party",
    "funder",
    "who",
    "artifact",
]
_LONGEST_PERIOD = 500
_MOST_VALUES = 100


class Parameter(Struct, omit_defaults=True, forbid_unknown_fields=True):
    type: Type
    description: str = ""
    choices: list[str] = []
    default: str | int | None = None
    """As it stands in the query, unless the header gives a name in its place."""
    many: bool = False
    """Whether it takes several values: as a list, or with semicolons between them."""
    at_most: int | None = None
    needs: dict[str, str] = {}
    """The data that some of its values need."""

    def texts(self, name: str, value: object) -> list[str]:
        """The checked values in `value`. Raises ScholarKGError."""
        listed = isinstance(value, Iterable) and not isinstance(value, str)
        texts = [_text(each) for each in (value if listed else [value])]  # type: ignore[attr-defined]
        if self.type == "years":
            return _years(name, ",".join(texts))
        if self.many:
            texts = [part.strip() for text in texts for part in text.split(";") if part.strip()]
        if not 1 <= len(texts) <= (most := _MOST_VALUES if self.many else 1):
            raise ScholarKGError(
                f"{name} takes {'one value' if most == 1 else f'1 to {most} values'}"
            )
        return list(dict.fromkeys(self._checked(name, text) for text in texts))

    def terms(self, name: str, value: object) -> str:
        """Whatever a value holds, it stays one term."""
        texts = self.texts(name, value)
        return " ".join(t if self.type == "integer" else str(pyoxigraph.Literal(t)) for t in texts)

    def _checked(self, name: str, text: str) -> str:
        if self.type == "integer":
            if not re.fullmatch(r"[0-9]{1,15}", text):
                raise ScholarKGError(f"{name} must be a whole number, not {text!r}")
            if self.at_most and int(text) > self.at_most:
                raise ScholarKGError(f"{name} can be at most {self.at_most}")
            return str(int(text))
        if self.type == "choice":
            choices = {choice.lower(): choice for choice in self.choices}
            if text.lower() not in choices:
                raise ScholarKGError(f"{name} cannot be {text!r}: {suggest(text, self.choices)}")
            return choices[text.lower()]
        return text


_ANY_SPELLING = "Any spelling that the papers use, in any letter case, or its IRI."
STANDARD = {
    "software": Parameter("software", _ANY_SPELLING, default="SPSS"),
    "party": Parameter("party", _ANY_SPELLING, default="National Science Foundation"),
    "funder": Parameter("funder", _ANY_SPELLING, default="National Science Foundation"),
    "who": Parameter(
        "who",
        "An author by ORCID or name, an institution or a country.",
        default="United States",
        needs={"United States": "ror"},
    ),
    "artifact": Parameter("artifact", "An address, or its IRI.", default="r-project.org"),
    "domain": Parameter("domain", "One domain, or all."),
    "journal": Parameter("journal", "One journal by its title or ISSN, or all. Not with a domain."),
    "years": Parameter("years", "A year, a range such as 2010-2015, or all."),
    "document_type": Parameter(
        "document_type",
        "A JATS type such as research-article; counted, which leaves out notices, editorials and "
        "articles without a body; or all.",
    ),
    "mention_type": Parameter(
        "choice",
        "Count only mentions of this type.",
        ["all", "Usage", "Creation", "Deposition", "Allusion"],
    ),
    "kind": Parameter(
        "choice",
        "Count only those thanked in this role.",
        ["all", "funder", "organization", "person"],
    ),
    "citations": Parameter(
        "choice",
        "Citation counts from iCite, or those from within the corpus.",
        ["icite", "corpus"],
        needs={"icite": "icite"},
    ),
    "by": Parameter(
        "choice",
        "Authors count only if they have an ORCID.",
        ["author", "institution", "country"],
        needs={"institution": "ror", "country": "ror"},
    ),
    "top": Parameter("integer", "How many of the first, up to 25.", at_most=25),
    "limit": Parameter("integer", "How many rows."),
    "offset": Parameter("integer", "How many rows to pass over."),
}
"""A query has these wherever it has a place for them, unless its header describes them itself."""


def suggest(wrong: str, valid: Iterable[str]) -> str:
    known = {name.lower(): name for name in valid}
    nearest = get_close_matches(wrong.lower()[:200], known, cutoff=0.6) or known
    return "try " + ", ".join(known[name] for name in nearest)


def _text(value: object) -> str:
    """R and pandas hold whole numbers as floats."""
    whole = isinstance(value, float) and value.is_integer()
    text = f"{value:.0f}" if whole else str(value).strip()
    return text.encode(errors="replace").decode()


def _years(name: str, text: str) -> list[str]:
    if text.lower() == "all":
        return ["all"]
    years: set[int] = set()
    for part in re.split(r"[,;]", text):
        found = re.fullmatch(r"([0-9]{4})(?:\s*(?:[-–:]|\.\.|to)\s*([0-9]{4}))?", part.strip())
        if not found or found[1] > (found[2] or found[1]):
            raise ScholarKGError(f"{name} must be like 2015, 2010-2015 or all, not {text!r}")
        years.update(range(int(found[1]), int(found[2] or found[1]) + 1))
        if len(years) > _LONGEST_PERIOD:
            raise ScholarKGError(f"{name} can cover at most {_LONGEST_PERIOD} years")
    return [str(year) for year in sorted(years)]
