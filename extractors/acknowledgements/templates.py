"""Synthetic sentences in manners of thanking that GROBID's mostly scientific passages lack."""

import re
from collections.abc import Callable
from random import Random

from .corpora import Labelled
from .labels import AFFILIATION, FUNDER, GRANT, ORGANIZATION, PERSON, PROGRAMME, Name

_KINDS = {
    "P": PERSON,
    "F": FUNDER,
    "O": ORGANIZATION,
    "A": AFFILIATION,
    "G": GRANT,
    "N": PROGRAMME,
}
_PHRASES = {
    "thank": (
        "I thank",
        "We thank",
        "I am grateful to",
        "We are indebted to",
        "Thanks are due to",
        "My thanks go to",
        "I owe a great debt to",
        "Special thanks to",
        "The author wishes to thank",
        "We express our gratitude to",
    ),
    "people": ("{P}", "{P} and {P}", "{P}, {P}, and {P}", "{P}, {P}, {P}, {P}"),
    "help": (
        "helpful comments on earlier drafts",
        "excellent research assistance",
        "sharing their data",
        "access to the archives",
        "permission to reproduce Figure 2",
        "their hospitality during my stay in Lisbon",
        "help with the Spanish translation",
        "advice and encouragement",
        "support during fieldwork in Kenya",
        "providing the samples",
    ),
    "event": (
        "the Annual Meeting",
        "the 2016 Spring Conference in Chicago",
        "the Third Workshop on Language and Society",
        "the Summer Institute",
    ),
}
_SENTENCES = (
    "{thank} {people} for {help}.",
    "{thank} {people}, the Editor and two anonymous referees for {help}.",
    "{thank} {people}, and seminar participants at {O}, {O} and the {O} for {help}.",
    "{thank} audiences at {event} and at the {O}, as well as {people}.",
    "{thank} {P} of the {A} for {help}.",
    "{thank} {P} ({A}), {P} ({A}) and {P} at the {A} for {help}.",
    "{thank} {people} from {A}, and the {O}, for {help}.",
    "{thank} the staff of the {O} and the {O} for {help}.",
    "{thank} the {O} for {help}, and the {F} for financial support.",
    "{thank} my supervisor, {P}, and my colleagues {people} for {help}.",
    "For {help}, I thank {people}.",
    "{people} provided {help}.",
    "This paper has benefited from conversations with {people}.",
    "An earlier version was presented at {event}.",
    "All remaining errors are my own.",
    "Financial support from the {F} (grant {G}) and the {F} is gratefully acknowledged.",
    "The research for this article was made possible by a fellowship from the {F}.",
    "{P} acknowledges funding from {F} under the {N} ({G}).",
    "This work was supported by the {F} [grant number {G}]; {F} [{G}, {G}].",
    "Fieldwork was funded by the {F}, the {F} and {F}.",
    "{F} {G} to {P}.",
    "This study was supported by grant no. {G}.",
)


def synthetic_passage(draw: Callable[[str], str], random: Random) -> Labelled:
    """One or two sentences, with `draw(kind)` in the place of each name."""
    form = " ".join(random.sample(_SENTENCES, random.randint(1, 2)))
    form = re.sub(r"\{(\w\w+)\}", lambda slot: random.choice(_PHRASES[slot[1]]), form)
    text, *rest = re.split(r"\{(\w)\}", form)
    names = []
    for slot, after in zip(rest[::2], rest[1::2], strict=True):
        words = draw(_KINDS[slot])
        names.append(Name(len(text), len(text) + len(words), _KINDS[slot]))
        text += words + after
    return Labelled("", text, names)
