"""What stands before references: the heading of a list, and the label of each entry."""

import re

HEADING = re.compile(
    r"[^\w\n]{0,8}(?:[\dIVX]{1,4}[.\s]{1,3})?"
    r"(?:r ?[eé] ?f ?[eé] ?r ?e ?n ?c ?e ?s?(?: and notes| cited| list)?|notes and references"
    r"|(?:supplementa(?:ry|l)|additional|selected) references|bibliogra(?:phy|phie|f[ií]a)"
    r"|(?:literature|works) cited|literatur(?:e|verzeichnis)?|refer[eê]ncias"
    r"|(?:список )?(?:использованн\w{2} )?(?:литератур[аы]|источник(?:и|ов))"
    r"|библиографи(?:я|ческий список))\b[ :.*#]{0,6}",
    re.IGNORECASE,
)
FOOTNOTE_LABEL = re.compile(r"<sup>\w{1,4}</sup>|\[\^[^\]\s]{1,30}\]:?|[¹²³⁰⁴-⁹]{1,3}")
_LABEL = re.compile(
    rf"(?:[-*•] +)?(?:{FOOTNOTE_LABEL.pattern}|\\?\[(?P<key>[^\[\]\n]{{1,24}}?)\\?\]\.?"
    r"|\(?(?P<number>\d{1,3}|1[0-4]\d\d)(?: ?[.)]{1,2}(?!\d)|(?=\s|[^\W\d_a-z])))?\s*"
)


def split_label(reference: str) -> tuple[str | None, str]:
    """What markers call a reference, if it has a label, and the rest of it.

    >>> split_label("[BM 92] P. Besl"), split_label("12. Lee A"), split_label("Lee A")
    (('BM92', 'P. Besl'), ('12', 'Lee A'), (None, 'Lee A'))
    """
    label = _LABEL.match(reference)
    assert label  # every part of the pattern is optional
    return "".join((label["key"] or label["number"] or "").split()) or None, reference[
        label.end() :
    ]
