"""Made-up addresses and lists of names, which have a reference's punctuation and are none.

The corpora hold no Russian prose, and too few of these outside a paper's first page.
"""

import re
from random import Random

from .styles import foreign

# N is a name, I an initial, D a number and Y a year.
_LATIN = (
    "Department of N N, University of N, D N St., N, N D, USA. Tel.: +D-D-D; fax: +D-D-D.",
    "D N Inst. for N N, P.O. Box D, I-D N, N",
    "Correspondence to: Dr. I. N, Dept. of N, N Univ., D N Road, N D, N (e-mail: N@N.edu).",
    "We thank I. I. N, I. N, I. N and I. I. N for their comments on the Y draft.",
    "N N D.D (N N, Inc., N, II, USA, Y)",
)
_CYRILLIC = (
    "Почтовый адрес: D, Россия, г. N, ул. N, д. D, оф. D. Тел.: +7 (D) D-D-D.",
    "N государственный университет им. I. I. N, пр. N, D, N, D, Россия",
    "Работа выполнена в Y г. при участии I. I. N, I. I. N и I. I. N.",
    "Этот вопрос изучали I.I. N, I.I. N, I.I. N и др. в Y–Y гг.",
    "Редколлегия: N I. I., д-р техн. наук, проф.; N I. I., канд. наук, доц.; N I. I.",
    "Как отмечает I. I. N (Y), это не так [D, с. D; D, с. D].",
)


def lookalike(cyrillic: bool, random: Random) -> str:
    def invented(slot: re.Match[str]) -> str:
        if slot[0] == "D":
            return str(random.randrange(10 ** random.randint(1, 5)))
        if slot[0] == "Y":
            return str(random.randint(1950, 2025))
        size = random.randint(4, 10) if slot[0] == "N" else len(slot[0])
        word = foreign("abcdefghij"[:size], random, cyrillic)
        return word.title() if slot[0] == "N" else word.upper()

    return re.sub(r"\b(?:[NDY]|II?)\b", invented, random.choice(_CYRILLIC if cyrillic else _LATIN))
