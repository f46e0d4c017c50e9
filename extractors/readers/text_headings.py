"""Which lines of a text are headings, and which of those open a top-level section."""

import re

_NUMBER = r"(?:(?:\d{1,2}|[IVX]{1,4})\.?\s+)?"
_USUAL = re.compile(
    rf"(?=[^a-z])(?i:{_NUMBER}(?:abstract|summary|introduction|background|related works?"
    r"|(?:(?:materials?|patients|subjects|data) (?:and|&) |online )?methods?(?: and materials)?"
    r"|methodology|experimental(?: procedures| section)?|experiments|implementation|evaluation"
    r"|results?(?: (?:and|&) discussion)?|discussion|conclusions?|concluding remarks"
    r"|acknowledge?ments?|funding|authors?'?s?’? contributions?|competing interests?"
    r"|conflicts? of interests?|(?:data|code|software)(?: and code)? availability(?: statement)?"
    r"|availability (?:and requirements|of data and materials?)|appendi(?:x|ces)(?: \w)?"
    r"|(?:supporting|supplementary) (?:information|materials?)|(?:foot|end)?notes"
    r"|references(?: cited)?|bibliography|literature cited|works cited"
    r"|введение|заключение|благодарности|(?:список )?литератур[аы]))\s*[:.]?"
)
_NUMBERED = re.compile(r"(\d{1,2}(?:\.\d{1,2})*|[IVX]{1,4}(?=\.))\.?\s+(?=[^\W\d_])")
_UNFINISHED = re.compile(
    r"(?:[.,;:=(\-]|\b(?:a|an|and|as|at|by|for|from|in|is|of|on|or|the|to|used?|using|was|were|with))$"
)


def is_usual(line: str) -> bool:
    """Whether this is one of the section titles that most papers have."""
    return len(line) < 60 and _USUAL.fullmatch(line) is not None


def could_be_heading(line: str, longest: int = 80) -> bool:
    """Short, capitalised, mostly words, and neither a sentence nor the start of one."""
    words = unnumbered(line)
    return (
        0 < len(words) <= longest
        and words[0].isupper()
        and is_label(words)
        and not re.search(r"://|www\.|[@=\t]|[a-z]{2}\. |\. ?\[", words)
        and sum(map(str.isalpha, words)) > 0.7 * len(words)
    )


def is_label(line: str) -> bool:
    """Whether it ends neither as a sentence does nor in the middle of one."""
    return not _UNFINISHED.search(line.rstrip("\"'”’)]")[-10:])


def level_of(line: str) -> int:
    """For a heading with no markup: 1 if its wording or number shows it to be top-level."""
    if number := _NUMBERED.match(line):
        return 1 + number[1].count(".")
    return 1 if is_usual(line) else 2


def is_numbered(line: str) -> bool:
    return _NUMBERED.match(line) is not None


def unnumbered(line: str) -> str:
    number = _NUMBERED.match(line)
    return line[number.end() :] if number else line
