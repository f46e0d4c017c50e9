"""The six kinds of support of Cronin's scheme, as Councill et al. (2005) list them."""

from collections.abc import Collection
from functools import lru_cache

from .findings import SUPPORT
from .labels import FUNDER, GRANT
from .roles import gives_thanks, is_denial
from .statements import Statement, pattern

# Where two match at one place the first wins, so the narrower wordings come first.
_CUES = {
    "editorial": r"\bedit(?:ing|orial (?!team|board)\w*|ed)|proof-?\s?read|copy-?edit"
    r"|\btyp(?:ing|ed)\b"
    r"|secretarial|translat|\benglish\b|language|linguistic (?:revis|correct)|grammar|\bwriting"
    r"|(?:(?:help|assist\w*) (?:\w+ ){1,2}?)?(?:prepar|develop|format)\w+ (?:of )?(?:th\w+ )?"
    r"(?:manuscript|paper|article)|manuscript preparation"
    r"|(?:correct|revis)\w+ (?:of )?the (?:manu|text)",
    "presentational": r"\bpresented (?:at|to|in)\b|audiences?\b|(?:seminar|conference|workshop) "
    r"(?:participants|attendees)|participants (?:at|of|in) .{0,50}(?:seminar|conference|workshop)",
    "financial": r"financ|\bfund(?:s|ed|ing)?\b|\bgrants?\b|fellowship|scholarship|studentship"
    r"|sponsor|stipend|salary|\b(?:work|research|study|project) (?:\w+ ){1,4}?supported"
    r"|support(?:ing| of| for) (?:this|our|the) (?:work|research|study|project)",
    "moral": r"encourag|moral support|patience|\blove\b|friendship|inspir|hospitality|enthusias"
    r"|(?:continu\w+|constant|unfailing|ongoing|unwavering) support|dedicated to|\binterest in",
    "conceptual": r"discussion|comment|suggest|advi[cs]|feedback|insight|conversation|criti[cq]"
    r"|\bread(?:ing)?\b|\breview(?:ing|ed|s)?\b|remarks|\bideas?\b|guidance|\binputs?\b|pointing"
    r"|collaborations|supervis|mentor"
    r"|correspondence|communications|(?:study|experimental) design",
    "technical": r"technical(?: advice| guidance)?"
    r"|assist|\bhelp(?:ed|ing)?\b|provi[ds]|\bdata\b|sampl"
    r"|\bgifts?\b|suppl[yi]"
    r"|\baccess\b|\buse of\b|facilit|analy[sz]|collect|perform|measur|experiment|field ?work"
    r"|shar(?:ing|ed)|donat|comput|sequencing|statistic|prepar|participat|logistic|software"
    r"|\bcode\b|beam ?time|imag(?:es|ing)|microscop|figure|photograph|\bcare\b|recruit|permi[st]",
}
_CUE = pattern("|".join(f"(?P<{kind}>{cue})" for kind, cue in _CUES.items()))
_VAGUE = pattern(r"provi[ds]|assist|help|shar(?:ing|ed)|prepar|perform|experiment|\bdata|analy[sz]")
_LEADS_TO_NAME = pattern(
    r"(?<!staff )(?<!members )\b(?:by|from|of|with)(?: (?:the|Dr|Prof|Mr|Ms)s?\.?)? \Z"
)
# Materials and services have endless names, while the other kinds have few.
_FOR_SOMETHING = pattern(
    r"\W*for (?!(?:(?:his|her|their|its|the) (?:\w+ )?)?(?:support|contribut)|(?:the )?\Z)"
)
_JOINS = pattern(r"(?:\W|\b(?:and|the|of|at|from|Drs?|Prof\w*|Mr|Ms)\b)*")


def support_of(statement: Statement, number: int) -> list[str]:
    """What a name is thanked for: what follows its list, unless the reason led up to the list."""
    if statement.names[number].kind in (FUNDER, GRANT):
        return ["financial"]
    gaps, first = statement.gaps, number
    while first and _JOINS.fullmatch(gaps[first]):
        first -= 1
    leading = _kinds(gaps[first][-80:]) if _LEADS_TO_NAME.search(gaps[first]) else None
    following = next((kinds for gap in gaps[number + 1 :] if (kinds := _kinds(gap))), None)
    return ordered(leading or following or _kinds(gaps[0]))


def support_in(statement: Statement) -> set[str]:
    """What a sentence gives thanks for, whether or not it names anyone."""
    if is_denial(statement.wording):
        return set()
    kinds = {kind for gap in statement.gaps for kind in _kinds(gap)}
    return kinds if gives_thanks(statement) else kinds & {"financial", "presentational"}


def ordered(kinds: Collection[str]) -> list[str]:
    return [kind for kind in SUPPORT if kind in kinds]


@lru_cache(maxsize=256)  # asked again for each name of a sentence
def _kinds(words: str) -> frozenset[str]:
    """In "provided comments" the verb says nothing of its own."""
    cues = [(str(cue.lastgroup), _VAGUE.fullmatch(cue[0])) for cue in _CUE.finditer(words)]
    kinds = {kind for kind, is_vague in cues if not is_vague} or {kind for kind, _ in cues}
    return frozenset(kinds or (["technical"] if _FOR_SOMETHING.match(words) else []))
