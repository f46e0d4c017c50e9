"""The countries that fund most research, by their names and their adjectives."""

import re

from ..linking.names import tokens

_COUNTRIES = """
argentina argentine|argentinian; australia australian; austria austrian; belgium belgian;
brazil brazilian|brasil; canada canadian; chile chilean; czechia czech republic|czech;
china people republic of china|peoples republic of china|p r china|pr china|chinese;
denmark danish; estonia estonian;
finland finnish; france french; germany german; greece greek; hungary hungarian; india indian;
iran iranian; ireland irish; israel israeli; italy italian; japan japanese; malaysia malaysian;
korea republic of korea|south korea|korean; mexico mexican; netherlands dutch; norway norwegian;
newzealand new zealand; pakistan pakistani; poland polish; portugal portuguese; romania romanian;
russia russian federation|russian; serbia serbian; singapore singaporean; slovenia slovenian;
southafrica south africa|south african; spain spanish; sweden swedish; switzerland swiss;
thailand thai;
taiwan republic of china taiwan|republic of china|taiwanese; turkey turkish; ukraine ukrainian;
uk u k|united kingdom; usa u s a|u s|us|united states of america|united states
"""
_NAMES = {
    form: name
    for name, forms in (entry.strip().split(" ", 1) for entry in _COUNTRIES.split(";"))
    for form in (name, *forms.split("|"))
}
_COUNTRY = re.compile(rf"\b(?:{'|'.join(sorted(_NAMES, key=len, reverse=True))})\b")


def with_countries_alike(plain: str) -> str:
    """
    >>> with_countries_alike("chinese and u s foundations")
    'china and usa foundations'
    """
    return _COUNTRY.sub(lambda found: _NAMES[found[0]], plain)


def is_country(words: str) -> bool:
    return " ".join(tokens(words)) in _NAMES
