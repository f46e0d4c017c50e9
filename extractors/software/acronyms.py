"""Whether a short name stands for a long one."""

import re

MINOR_WORDS = frozenset(
    ("a", "an", "and", "by", "for", "from", "in", "into", "of", "on", "the", "to")
)


def initials(name: str) -> str:
    """The first letter of each word that counts.

    >>> initials("Statistical Package for the Social Sciences")
    'spss'
    """
    return "".join(
        word[0] for word in re.findall(r"[^\W_]+", name.lower()) if word not in MINOR_WORDS
    )


def abbreviates(short: str, long: str) -> bool:
    """Do the letters of `short` stand in `long` in order, from its first (Schwartz and Hearst)?"""
    letters, rest = [c for c in short.lower() if c.isalnum()], iter(long.lower())
    return (
        1 < len(letters) < 0.7 * len(long)
        and letters[0] == long[0].lower()
        and all(letter in rest for letter in letters)
    )
