"""The named characters that the JATS DTDs define, so that no DTD has to be read."""

import re
import unicodedata
from html.entities import html5

_REFERENCE = re.compile(rb"&(?!(?:amp|lt|gt|quot|apos);)([A-Za-z][\w.]{0,40});")
_DECLARATION = re.compile(rb"<!ENTITY\s+([\w.]+)")
_INCLUSION = re.compile(rb">(?:\s*+%[\w.-]+;)+")  # of a set of entities from another file
_CDATA = re.compile(rb"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)

# HTML took over the ISO sets that JATS uses, except these Greek ones (&agr;, &b.alpha;).
_GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
_STEMS = "a b g d e z ee th i k l m n x o p r s t u ph kh ps oh"
_CHARACTERS = {name[:-1]: text for name, text in html5.items() if name.endswith(";")}
for _letter, _stem in zip(_GREEK, _STEMS.split(), strict=True):
    _name = unicodedata.name(_letter).split()[-1].lower().replace("lamda", "lambda")
    _CHARACTERS |= dict.fromkeys((f"{_stem}gr", f"b.{_name}"), _letter)
    _CHARACTERS |= dict.fromkeys((f"{_stem.upper()}gr", f"b.{_name.title()}"), _letter.upper())
_CHARACTERS |= {"sfgr": "ς", "b.epsi": "ε", "b.upsi": "υ"}


def spell_out(xml: bytes) -> bytes:
    """The XML with numbers in place of the entity names that it does not declare itself.

    A name that no standard set has becomes U+FFFD: one character is not worth the paper.
    """
    if b"<!ENTITY %" in xml and (end := re.search(rb"\]\s*>", xml)):
        xml = _INCLUSION.sub(b">", xml[: end.start()]) + xml[end.start() :]
    if not _REFERENCE.search(xml):
        return xml
    declared = set(_DECLARATION.findall(xml))

    def numbered(found: re.Match[bytes]) -> bytes:
        if found[1] in declared:
            return found[0]
        return b"".join(b"&#%d;" % ord(c) for c in _CHARACTERS.get(found[1].decode(), "\ufffd"))

    parts = _CDATA.split(xml)
    parts[::2] = [_REFERENCE.sub(numbered, part) for part in parts[::2]]
    return b"".join(parts)
