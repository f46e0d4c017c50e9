"""Names that bodies in many places have, so that the name alone says nothing of which is meant."""

from collections.abc import Collection

from .keys import written_words

_PARTS = """ministry department division faculty school college laboratory unit office section
program group service directorate secretariat"""
_BODIES = """university institute center hospital clinic academy council foundation agency society
association authority commission committee board trust museum library observatory administration
organization bureau facility network consortium"""
_WORDS = """national federal state central general regional provincial municipal public
international higher graduate technical polytechnic teaching joint key first second third people
affiliated advanced applied basic research development innovation science scientific technology
education training culture sport youth health medicine medical clinical biomedical human social
welfare labor family children women veteran affairs foreign interior justice defense economy
economic competitiveness finance trade commerce industry business transport energy water resources
environment environmental natural nature agriculture agricultural food forestry fisheries rural
marine earth space life biology biological molecular cell genetics biochemistry biotechnology
microbiology immunology neuroscience physics physical chemistry chemical mathematics mathematical
statistics computer information engineering materials ecology conservation zoology botany plant
animal veterinary psychology psychiatry mental pathology pharmacy pharmacology surgery nursing
nutrition epidemiology oncology cancer heart brain eye disease control prevention infectious
tropical care history arts humanities studies nuclear atomic planning"""
_OTHER_PARTS = """ministerio ministere ministero ministerium departamento departement dipartimento
facultad faculdade faculte laboratoire laboratorio"""
_OTHER_BODIES = """instituto institut istituto centro universidad universidade universite
universitat fundacion fundacao consejo academia hopital"""
_OTHER_WORDS = """nacional salud saude sante salute sanidad educacion educacao ciencia tecnologia
investigacion recherche medicina fisica quimica biologia economia agricultura cultura universitario
universitaire"""
_PART = frozenset(written_words(f"{_PARTS} {_OTHER_PARTS}"))
_BODY = frozenset(written_words(f"{_BODIES} {_OTHER_BODIES}"))
ENGLISH = frozenset(written_words(f"{_PARTS} {_BODIES} {_WORDS}"))
"""The common words of English names, some of which French has too."""
_COMMON = ENGLISH | _PART | _BODY | frozenset(written_words(_OTHER_WORDS))
_MOST_WORDS = 4
"""A longer name is one of a kind, whatever its words."""


def is_generic(words: Collection[str]) -> bool:
    """
    >>> is_generic(["ministry", "education"]), is_generic(["japan", "ministry", "education"])
    (True, False)
    """
    return len(words) <= _MOST_WORDS and _COMMON.issuperset(words)


def names_a_part(words: Collection[str]) -> bool:
    """Of a government or an institution, as a ministry or a department is."""
    return not _PART.isdisjoint(words)


def names_a_body(words: Collection[str]) -> bool:
    return not _BODY.isdisjoint(words)
