"""Lines that open an acknowledgement, and those that open what usually stands beside one."""

import re

from ..readers.text_headings import is_usual

_TOPIC = (
    r"(?:ac?kn\w{0,3}ledge?ments?|fundings?|financial (?:support|disclosures?)|grant support"
    r"|(?:sources? of|role of the) (?:funding|support)|remerciements?|danksagung"
    r"|agradecimi?entos?|ringraziamenti|благодарност[иь])"
)
# It may be run in, and then only a mark or the capital of the next sentence shows its end.
_HEADING = re.compile(
    rf"[\W\d]{{0,12}}(?:[IVX]+\. )?(?=[^a-z]|\w+\Z)(?i:{_TOPIC}"
    rf"(?:(?: and | & |/| )(?:{_TOPIC}|information|sources?|statement|details|support))*)"
    r"[*_]*(?:\s*[.:–—-]+[*_]*\s*|\s*\Z|\s+(?=[A-Z]))"
)
_NEIGHBOUR = re.compile(
    r"(?i)[\W\d]*(?:authors?\W{0,3}s?\W{0,2}(?:contribution|detail|information|disclosure)"
    r"|contribut(?:ors|ions)\b|(?:competing|conflicts? of|declarations? of)\b|disclosures?\b"
    r"|(?:data|code) (?:availab|access|sharing)|availability|ethic|abbreviations|orcid|open access"
    r"|supplement|supporting inf|appendix|references|received\b|edited by|publisher|copyright"
    r"|correspond|additional (?:inf|file)|(?:informed )?consent|key ?words|table|fig)"
)
_DECLARATION = re.compile(
    r"(?i)[\W\d]*(?:peer review|reviewer) information"
    r"|[\W\d]*(?:potential |declarations? of )?"
    r"(?:(?:competing|conflicting|conflicts? of|duality of) (?:financial )?|(?<=of ))interests?\b"
)


def heading_end(line: str) -> int:
    """Where the heading of thanks or funding that opens `line` ends; 0 if none does.

    >>> [heading_end(line) for line in ("5. Funding", "Acknowledgments: We", "Funding came")]
    [10, 17, 0]
    """
    found = _HEADING.match(line)
    return found.end() if found else 0


def opens_declaration(line: str) -> bool:
    """Of the authors' interests, or of who reviewed the paper for the journal."""
    return _DECLARATION.match(line) is not None


def opens_another_section(line: str) -> bool:
    if heading_end(line) or line[:1].islower():
        return False
    return is_usual(line) or _NEIGHBOUR.match(line) is not None
