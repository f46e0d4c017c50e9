"""The countries that an address names."""

import re
from functools import cache, lru_cache
from pathlib import Path

from ..linking.names import tokens

Country = tuple[str, str]
"""Its ISO 3166 code, and its English name as GeoNames and ROR have it."""

_STATES = """
AL Alabama; AK Alaska; AZ Arizona; AR Arkansas; CA California; CO Colorado; CT Connecticut;
DE Delaware; DC District of Columbia; FL Florida; GA Georgia; HI Hawaii; ID Idaho; IL Illinois;
IN Indiana; IA Iowa; KS Kansas; KY Kentucky; LA Louisiana; ME Maine; MD Maryland;
MA Massachusetts; MI Michigan; MN Minnesota; MS Mississippi; MO Missouri; MT Montana; NE Nebraska;
NV Nevada; NH New Hampshire; NJ New Jersey; NM New Mexico; NY New York; NC North Carolina;
ND North Dakota; OH Ohio; OK Oklahoma; OR Oregon; PA Pennsylvania; RI Rhode Island;
SC South Carolina; SD South Dakota; TN Tennessee; TX Texas; UT Utah; VT Vermont; VA Virginia;
WA Washington; WV West Virginia; WI Wisconsin; WY Wyoming
"""
_STATE_NAMES = dict(state.strip().split(" ", 1) for state in _STATES.split(";"))
_ZIP = re.compile(rf"\b(?:{'|'.join(_STATE_NAMES)}|Georgia) \d{{5}}(?:-\d{{4}})?\W*$")
_ELSEWHERE = {
    "newsouthwales": "AU",
    "bajacalifornia": "MX",
    "newengland": None,
    "georgia": None,
    **dict.fromkeys(("tbilisi", "tbilisigeorgia", "batumi", "kutaisi"), "GE"),
    **dict.fromkeys(("atlanta", "atlantageorgia"), "US"),
}
"""Places that end in the name of another, and the cities that tell the two Georgias apart."""
_BODY = re.compile(
    r"\b(?:of|de[l]?|d[aio]|for|in|univ\w*|institut\w*|hospital|cent(?:er|re)|research|foundation"
    r"|council|college|health)\b",
    re.IGNORECASE,
)
_LONGEST_NAME = 8


def place_key(words: str) -> str:
    """Without postcodes, and however it is spaced.

    >>> place_key("D-69120 Heidelberg"), place_key("P. R. China")
    ('heidelberg', 'prchina')
    """
    return "".join(_words(words))


@lru_cache(maxsize=50_000)
def country_ending(part: str) -> Country | None:
    """The country that a part of an address is, or ends in. A body's name is no address.

    >>> country_ending("Beijing 100871 P.R. China"), country_ending("Bank of England")
    (('CN', 'China'), None)
    """
    words, countries = _words(part), _countries()
    if _ZIP.search(part):
        return countries["usa"]
    for start in range(max(len(words) - _LONGEST_NAME, 0), len(words)):
        if (key := "".join(words[start:])) in countries:
            # "Contact us" does not end in the US.
            doubtful = _BODY.search(" ".join(words[:start])) or (
                len(key) < 4 and part[-1].islower()
            )
            return None if start and doubtful else countries[key]
    return None


def is_place(part: str) -> bool:
    """Is it a country or an American state, and no more?"""
    return place_key(part) in _countries()


def _words(text: str) -> list[str]:
    without_codes = re.sub(r"\S*\d\S*", " ", text.replace("&", " and "))
    return [word for word in tokens(without_codes) if word.isalpha() and word != "the"]


@cache
def _countries() -> dict[str, Country | None]:
    _, *lines = Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()
    by_code, found = {}, dict[str, Country | None]()
    for code, name, *others in (re.split(r"[\t|]", line) for line in lines):
        by_code[code] = code, name
        found.update(dict.fromkeys(map(place_key, [name, *others]), (code, name)))
    found.update(dict.fromkeys(map(place_key, _STATE_NAMES.values()), by_code["US"]))
    return found | {key: by_code.get(code or "") for key, code in _ELSEWHERE.items()}
