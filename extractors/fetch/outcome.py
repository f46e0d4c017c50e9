"""How a fetch ends."""

from pathlib import Path

from msgspec import Struct

from ...errors import ScholarKGError


class FetchError(ScholarKGError):
    """The service cannot be reached or refuses the search, or a list or folder cannot be used."""


class FetchSummary(Struct):
    """Papers are named as the user's list names them, or else by their accession."""

    out: Path
    downloaded: list[str] = []
    present: list[str] = []
    """Those that an earlier run had saved."""
    no_full_text: list[str] = []
    not_found: list[str] = []
    failed: dict[str, str] = {}
    """The cause for each."""
    ignored_lines: list[int] = []
    """Lines of the list that hold no identifier."""

    @property
    def papers(self) -> int:
        """How many of those asked for are now in the folder."""
        return len(self.downloaded) + len(self.present)

    def __str__(self) -> str:
        count = len(self.downloaded)
        first = f"Downloaded {count} paper{'' if count == 1 else 's'} to {self.out}"
        lines = [f"{first}; {len(self.present)} already there." if self.present else f"{first}."]
        groups = {
            "No open-access full text": self.no_full_text,
            "Not found in Europe PMC": self.not_found,
            "Failed; run again to retry": [f"{name} ({why})" for name, why in self.failed.items()],
            "Lines with no identifier": [str(number) for number in self.ignored_lines],
        }
        lines += [f"{what} ({len(all)}): {', '.join(all)}" for what, all in groups.items() if all]
        if len(lines) == 1 and not self.papers:
            lines.append("No open-access paper matches; a misspelt field name matches nothing.")
        return "\n".join(lines)
