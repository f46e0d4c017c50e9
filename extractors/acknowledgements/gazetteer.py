"""Known places and funders, for two slips that the tagger cannot see from the context."""

import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from ..packing import load_table, save_table
from .boundaries import letters
from .labels import BODIES, FUNDER, PERSON, Name

_SHORT_COUNTRIES = frozenset({"uk", "us", "usa", "korea", "prchina"})
_BETWEEN_NAMES = re.compile(r"(?:,\s+(?:and\s+)?|\s+and\s+)(?:the\s+)?")
_BEFORE_SURNAME = re.compile(r"\b(?:Drs?|Prof(?:essor)?|Mrs?|Ms|thanks?)\.?\s*\Z")


class Gazetteer(Struct):
    """Each name as its `letters`."""

    places: frozenset[str]
    funders: frozenset[str]

    @classmethod
    def load(cls, path: Path) -> "Gazetteer":
        return load_table(path, cls)

    def save(self, path: Path) -> None:
        save_table(path, self)

    def checked(self, text: str, name: Name) -> list[Name]:
        """Nothing for a mere address, both of two funders taken for one, or else the name."""
        if self._is_address(text, name):
            return []
        if name.kind == FUNDER and letters(name.of(text)) not in self.funders:
            for gap in _BETWEEN_NAMES.finditer(text, name.start, name.end):
                parts = [replace(name, end=gap.start()), replace(name, start=gap.end())]
                if all(letters(part.of(text)) in self.funders for part in parts):
                    return parts
        return [name]

    def _is_address(self, text: str, name: Name) -> bool:
        words = name.of(text)
        if name.kind == PERSON:
            # Many a town bears a person's name.
            if " " in words or _BEFORE_SURNAME.search(text, max(name.start - 12, 0), name.start):
                return False
        elif name.kind not in BODIES:
            return False
        parts = map(letters, words.split(","))
        return all(part in self.places or part in _SHORT_COUNTRIES for part in parts)
