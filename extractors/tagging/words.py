"""The words that taggers label, and their letter case."""

import re

# Letters and digits part, so that the version in "SPSS16" can have a label of its own.
WORD = re.compile(r"[^\W\d_]+|\d+|\S")
SHAPES = 11


def shape(word: str) -> int:
    """A class below `SHAPES` for the letter case of `word`, which uncased encoders never see."""
    if word.isdigit():
        return 1 if len(word) == 4 else 2
    if not word.isalpha():
        return 3
    if word.islower():
        return 4
    if word.isupper():
        return 5 if len(word) == 1 else 6 if len(word) < 4 else 7
    if word.istitle():
        return 8
    return 9 if word[0].isupper() else 10
