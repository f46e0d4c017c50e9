"""What an acronym in brackets says about the name before it.

It may shorten that name, shorten the name in another language, or name the body above it, as in
"National Eye Institute (NIH)".
"""

from functools import lru_cache

from ...extractors.software.acronyms import abbreviates
from .generic import ENGLISH
from .keys import organization_key, organization_words, written_words

_ONLY_ENGLISH = frozenset(
    written_words(
        """academy agency board council department development european foundation health ministry
        research scientific society technology trust university"""
    )
)


@lru_cache(maxsize=50_000)
def fits(acronym: str, name: str) -> bool:
    """
    >>> fits("DOE", "US Department of Energy"), fits("NIH", "National Institute of Mental Health")
    (True, False)
    """
    letters, words = organization_key(acronym), organization_words(name)
    if letters in "".join(word[0] for word in words):
        return True
    written = name.split()[:20]
    for start in range(len(written)):
        rest = " ".join(written[start:])
        # Three letters stand in order in most long names, so there each word must give one.
        loose = len(letters) > 3 or len(written_words(rest)) < len(letters)
        if loose and abbreviates(letters, rest):
            return True
    return False


def in_english(key: str) -> bool:
    words = set(key.partition("@")[0].split("-"))
    return bool(words & _ONLY_ENGLISH) or 2 * len(words & ENGLISH) > len(words)
