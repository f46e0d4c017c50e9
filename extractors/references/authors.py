"""Parts a reference's string of authors into names."""

import re

_SEPARATOR = re.compile(r"[;,&·]| (?:and|und|et|и) ")
_OTHERS = re.compile(r"\b(?:et\.? ?al|and others|и др)\b\.?")
_SUFFIX = re.compile(r"(?:Jr|Sr|II|III|2nd|3rd)\.?")


def split_authors(authors: str) -> list[str]:
    """Each name as it is written.

    >>> split_authors("Lee, A. B., van Dam, Jo, and C. Wu et al.")
    ['Lee, A. B.', 'van Dam, Jo', 'C. Wu']
    """
    names: list[str] = []
    for part in filter(None, map(str.strip, _SEPARATOR.split(_OTHERS.sub("", authors)))):
        if names and (_SUFFIX.fullmatch(part) or _lacks_given(names[-1], part)):
            names[-1] += f", {part}"
        elif any(map(str.isalpha, part)):
            names.append(part)
    return names


def family(name: str) -> str:
    """The word by which a text cites this author.

    >>> [family(name) for name in ["van Dam, Jo", "Lee AB", "Ann B. Lee", "WHO"]]
    ['Dam', 'Lee', 'Lee', 'WHO']
    """
    words = name.partition(",")[0].split() or [name]
    return ([word for word in words if not _is_initials(word)] or words)[-1].strip(".")


def _is_initials(words: str) -> bool:
    return words.isupper() and all(len(part) < 4 for part in re.split(r"[\W]+", words))


def _lacks_given(name: str, following: str) -> bool:
    if "," in name:
        return False
    if _is_initials(following):
        return True
    capitalized = [word for word in name.split() if not word.islower()]
    return len(capitalized) == 1 and "." not in name
