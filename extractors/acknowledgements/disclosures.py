"""Authors' disclosures of who pays them for other things, set amid the paper's own funding."""

import re
from collections.abc import Iterable, Iterator

from .headings import opens_declaration
from .roles import GRATEFUL
from .statements import Statement, pattern

_PAYMENT = (
    r"honorari|royalties|\bconsult(?:ant|ancy|ancies|ing|s) (?:for|to|with|fees?|work)\b"
    r"|speak\w+\W{0,2}s? (?:bureau|fees?|for)\b|\b(?:personal|lecture|licen[cs]\w+)[ -]fees?\b"
    r"|\b(?:fees|payments?) for (?:lectur|speak|consult)|\bpaid (?:speaker|lectur|consult)"
    r"|stock options|\b(?:owns?|holds?|has) (?:stocks?|shares|equity)\b|(?:share|stock)holder"
    r"|advisory boards? (?:of|for)|\binventors? o[fn]\b|\breports? (?:receiving|grants)\b"
)
_OTHER_WORK = (
    r"\b(?:outside(?: of)?|unrelated to|not related to) (?:the scope of )?"
    r"(?:this|the (?:submitted|present|current)) (?:work|study|manuscript|research|article|paper)"
)
_ELSEWHERE = pattern(_OTHER_WORK)
_CERTAIN = pattern(f"{_PAYMENT}|{_OTHER_WORK}")
# One grant that an author received is as a rule the paper's; a record of grants is not.
_RECORD = pattern(r"\b(?:(?:has|have) (?:\w+ )?received|receives) (?:\w+,? ){0,3}?grants\b")
_RECEIPT = pattern(
    r"\breceiv(?:e[sd]?|ing)\b|\b(?:has|have|holds?) (?:\w+ )?grants\b|\bother support\b"
)
_THIS_WORK = pattern(
    r"\b(?:this|our|the(?: present| current)?) (?:work|study|research|project|trial|paper|article)"
    r"\b|\bwe\b|<grant>"
)
_PAID_FOR = pattern(r"\b(?:supported|funded|financed|sponsored)\b")
_NONE = re.compile(r"(?i)\bno(?:ne|t|thing)?\b")


def has_disclosures(sentences: Iterable[Statement]) -> bool:
    """Whether some sentence is certainly one. "No competing interests" discloses nothing."""
    return any(
        (_CERTAIN.search(wording) or opens_declaration(wording))
        and not (GRATEFUL.search(wording) or _NONE.search(_ELSEWHERE.sub("", wording)))
        for wording in (sentence.wording for sentence in sentences)
    )


def without_disclosures(sentences: Iterable[Statement], among_others: bool) -> Iterator[Statement]:
    """Beside other disclosures, whatever an author "received" is one too."""
    for sentence in sentences:
        wording = sentence.wording
        cues = [_CERTAIN.search(wording)]
        if receipt := (_RECEIPT if among_others else _RECORD).search(wording):
            is_own = _THIS_WORK.search(wording, receipt.end()) or (
                _THIS_WORK.search(wording) and not _PAID_FOR.search(wording, 0, receipt.start())
            )
            cues.append(None if is_own else receipt)
        start = min((cue.start() for cue in cues if cue), default=None)
        if start is None or GRATEFUL.search(wording):
            yield sentence
        # As in "was supported by the X Trust and has received royalties from Y".
        elif _PAID_FOR.search(wording, 0, start) and not _ELSEWHERE.search(wording):
            yield sentence.up_to(start)
