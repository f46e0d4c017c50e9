"""Ties a grant number to the funder that its sentence gives it."""

from .labels import FUNDER, Name
from .statements import Statement, pattern

_OTHER_GRANTS = r"(?:[\s,;&]|\band\b|<grant>|<programme>|\bgrants?\b|\bnos?\b\.?|\([^()]*\))*"
_FROM_FUNDER = pattern(
    rf"[)\]]?{_OTHER_GRANTS}(?:to [\w. -]{{2,20}}? )?"
    r"(?:(?:co-?)?\w+ed )?(?<!and )(?:from|of|by) (?:the )?<funder>"
)
_RIGHT_AFTER_FUNDER = pattern(r"<funder>(?: ?\([^()]*\))?[\s,]*[(\[][^()\[\]]*\Z")
_BESIDE = pattern(r"(?:(?!\band\b|;|,).)*?<funder>")
_ONLY_NUMBERS = pattern(r"\W*(?:the )?(?:grant|award|project|contract)[\w /]{0,25}\W*<grant>")


def funder_of(statement: Statement, number: int, previous: Statement | None) -> Name | None:
    """The funder named after "from", else the last before the number, else the next, or None."""
    earlier = [name for name in statement.names[:number] if name.kind == FUNDER]
    later = [name for name in statement.names[number:] if name.kind == FUNDER]
    is_bracketed = _RIGHT_AFTER_FUNDER.search(statement.before(number)[-200:])
    if earlier and (is_bracketed or not _FROM_FUNDER.match(statement.after(number))):
        return earlier[-1]
    if later:
        after = statement.after(number)
        # In "grant 1 and by the X Trust", nothing says that the grant is the trust's.
        return later[0] if _FROM_FUNDER.match(after) or _BESIDE.match(after) else None
    if previous and _ONLY_NUMBERS.match(statement.wording):
        funders = [name for name in previous.names if name.kind == FUNDER]
        return funders[0] if len(funders) == 1 else None
    return None
