"""What the text calls the artifact at an address."""

import re

from .addresses import FORGES, host, resource
from .contexts import HERE, Context

_WORD = re.compile(r"[^\W_]+(?:[-_.+!*'’][^\W_]+)*\+*")
_NAME = r"(?:[A-Z]|[a-z][\w-]*[A-Z])[\w+!*-]*(?:\.\w+)*"
_KIND = (
    r"software|tool(?:kit|box|s)?|package|program|library|suite|(?:web ?)?server|platform|online"
    r"|data ?(?:base|set)|corpus|repository|web ?site|v(?:ersion|er)?\.? ?\d[\w.]*"
    r"|embeddings|vectors|parser|tagger|\d{1,3}(?:\.\d+)*"
)
_NAME_AHEAD = re.compile(
    rf"(?<![\w-])({_NAME}(?: (?:(?:of|on) )?{_NAME}){{0,6}})(?: (?:{_KIND})){{0,3}}"
    r"(?: ?\[[\d,– -]+\]| \([A-Z]\w{1,11}\))?\]? ?[(\[]? ?$"
)
_OPENERS = re.compile(
    r"^(?:(?:The|A|An|Our|This|In|For|From|At|On|See|Using|We|URL|Available)\b ?)+"
)
_NO_NAME = re.compile(
    r"(?i)(?:data(?:set|base)?|code|software|tool|download|project|resource|research|file|home|index"
    r"|web|html?|corpus|corpora|model|script|public|available|paper|result|master|main|doc|release"
    r"|package|source|the|and|for|git(?:hub|lab)|bitbucket|sourceforge|zenodo|figshare|table|figure)s?"
)
_LONGEST = 5


def find_title(context: Context) -> str | None:
    """Words that spell the end of the address, else the name just ahead of it, else its host's."""
    address = resource(context.url).lower()
    site, *steps = re.split(r"[/?=]", address)
    is_shared = host(address) in FORGES
    steps = steps[1:2] if is_shared else [re.sub(r"\.\w{1,5}$", "", step) for step in steps[-1:]]
    words = f"{context.sentence} ; {context.note}"
    title = _spelt(words, steps) or _ahead(context.sentence)
    if title or is_shared:
        return title
    title = _spelt(context.sentence, site.split(".")[:1])
    return title if title and not title.islower() else None


def _spelt(words: str, names: list[str]) -> str | None:
    """A run of words with the letters of one of `names`."""
    wanted = {_letters(name) for name in names if len(name) > 2 and not _NO_NAME.fullmatch(name)}
    found = list(_WORD.finditer(words)) if wanted else []
    for first, word in enumerate(found):
        if not any(name.startswith(_letters(word[0])) for name in wanted):
            continue
        for last in found[first : first + _LONGEST]:
            run = words[word.start() : last.end()]
            # Several words in lower case describe a thing, but do not name it.
            is_name = not run.isdecimal() and (last is word or not run.islower())
            if is_name and _letters(run) in wanted and not re.search(rf"[{HERE}/;,(]", run):
                return run
    return None


def _ahead(sentence: str) -> str | None:
    before = sentence.partition(HERE)[0][-120:]
    found = _NAME_AHEAD.search(before)
    name = _OPENERS.sub("", found[1]) if found else ""
    return name if name and not _NO_NAME.fullmatch(name) else None


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
