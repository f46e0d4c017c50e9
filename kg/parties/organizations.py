"""Which spellings are one organization.

Ids decide first, then equal keys, then near-equal ones. An acronym follows what the paper itself
defines, else what the corpus nearly always means by it, else stays an entity of its own.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rapidfuzz.distance import OSA

from ...extractors.acknowledgements.findings import Acknowledged
from ..decisions import Doubt
from .acronyms import fits, in_english
from .countries import is_country
from .generic import is_generic, names_a_part
from .keys import funder_number, is_acronym, organization_key, organization_words, without_home
from .ror import Registry

_APART, _UNLIKELY, _LIKELY, _SURE = range(4)
_NEARLY_ALWAYS = 0.8
_PER_BLOCK = 6
_DISPENSABLE = {"national", "federal", "research", "foundation", "fund", "group", "holding"}
"""Words that writers add or drop. Others, a country above all, make another body."""


class Organizations:
    """A corpus's organizations, gathered article by article; the order makes no difference."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._articles: Counter[str] = Counter()
        self._acronyms: set[str] = set()
        self._meanings: dict[str, Counter[str]] = defaultdict(Counter)
        """For each acronym, the names that it fits and stands after, in how many articles."""
        self._follows: dict[str, Counter[str]] = defaultdict(Counter)
        """The same for names that it does not fit, of which it is no definition."""
        self._initials: dict[str, set[str]] = defaultdict(set)
        self._ids: dict[str, set[str]] = defaultdict(set)

    def add_article(self, mentions: Iterable[Acknowledged]) -> dict[int, str]:
        """The key of each mention by its start. With an id, the key ends in `@id`."""
        mentions = list(mentions)
        bracketed = [
            (organization_key(m.acronym), m, fits(m.acronym, m.text))
            for m in mentions
            if m.acronym and not is_acronym(m.text)
        ]
        defined = {acronym: mention for acronym, mention, fitting in bracketed if fitting}
        keys = {}
        for mention in mentions:
            meant = defined.get(organization_key(mention.text), mention)
            name = key = organization_key(meant.text)
            written = mention.funder_id or meant.funder_id
            if written and (identifier := funder_number(written)):
                known = self._registry.by_id.get(identifier)
                self._ids[name].add(identifier := known.id if known else identifier)
                key = f"{name}@{identifier}"
            keys[mention.start] = key
            if _is_short(meant.text):
                self._acronyms.add(name)
            elif initials := _initials(meant.text):
                self._initials[initials].add(key)
        self._articles.update(set(keys.values()))
        for acronym, key, fitting in {(a, keys[m.start], fitting) for a, m, fitting in bracketed}:
            (self._meanings if fitting else self._follows)[acronym][key] += 1
        return keys

    def merge(self) -> tuple[dict[str, str], list[Doubt]]:
        """The entity of each key, named `ror/…`, `funder/…` or by its commonest key."""
        order = sorted(self._articles, key=lambda key: (-self._articles[key], len(key), key))
        entities = {key: self._identified(key) or key for key in order}
        doubts = list(
            self._join_near_misses([k for k in order if k not in self._acronyms], entities)
        )
        doubts += self._join_translations(entities)
        listed: dict[str, str] = {}
        for key in (key for key in order if key in self._acronyms and key not in self._ids):
            strength, meant = self._meaning(key, entities)
            if strength >= _LIKELY and self._is_listed_as(key, meant, entities):
                listed[entities[meant]] = entities[key]
                continue
            if strength == _APART or (strength != _SURE and entities[key] != key):
                continue
            if strength >= _LIKELY:
                entities[key] = entities[meant]
            if strength != _SURE:
                doubts.append(Doubt(key, meant, strength == _LIKELY))
        return {key: listed.get(entity, entity) for key, entity in entities.items()}, doubts

    def _is_listed_as(self, acronym: str, meant: str, entities: dict[str, str]) -> bool:
        """Does the registry know the acronym, and the name that it means in nearly that form?"""
        identifier = self._registry.only(acronym)
        unknown = "/" not in entities[meant]
        return bool(identifier and unknown and self._registry.resembles(identifier, meant))

    def _identified(self, key: str) -> str | None:
        name, _, identifier = key.partition("@")
        # Many countries have a Ministry of Education: one paper's id says nothing of another's.
        words = name.split("-")
        shared = len(self._registry.by_key.get(name, ())) > 1 or (
            is_generic(words) and (names_a_part(words) or len(words) < 3)
        )
        if not identifier and len(self._ids.get(name, ())) == 1 and not shared:
            (identifier,) = self._ids[name]
        identifier = identifier or self._registry.only(name) or ""
        if not identifier:
            return None
        return f"{'ror' if identifier.startswith('0') else 'funder'}/{identifier}"

    def _join_near_misses(self, order: list[str], entities: dict[str, str]) -> Iterator[Doubt]:
        """Each name may join one commoner name that has joined none, so that no chains form."""
        acronyms_of, nations = defaultdict(set), defaultdict(set)
        for acronym, meanings in self._meanings.items():
            for key in meanings:
                acronyms_of[key].add(acronym)
        for acronym, names in self._follows.items():
            # Names that translate one acronym are alike; those under one parent need not be.
            if not self._is_english(acronym):
                for key in names:
                    acronyms_of[key].add(acronym)
        for key in order:
            name = key.partition("@")[0]
            nations[_without_countries(name)].add(name)
        blocks: dict[str, list[str]] = defaultdict(list)
        # Those with an id come first, so that the others can join them.
        for key in sorted(order, key=lambda key: entities[key] == key):
            name = key.partition("@")[0]
            places = {*_with_a_word_less(name), *(f"({each})" for each in acronyms_of[key])}
            places.add("".join(sorted(name.replace("-", ""))))
            others = sorted({other for place in places for other in blocks[place]})
            verdicts = []
            for other in others if entities[key] == key else ():
                same_acronym = bool(acronyms_of[key] & acronyms_of[other])
                strength = _verdict(name, other.partition("@")[0], same_acronym, nations)
                verdicts.append((strength, self._articles[other], other))
            strength, _, other = max(verdicts, default=(_APART, 0, ""))
            rivals = {entities[o] for s, _, o in verdicts if s == strength}
            if strength >= _LIKELY and len(rivals) > 1:
                strength = _UNLIKELY
            if strength in (_UNLIKELY, _LIKELY):
                yield Doubt(key, other, strength == _LIKELY)
            if strength >= _LIKELY:
                entities[key] = entities[other]
                continue
            for place in places:
                if len(blocks[place]) < _PER_BLOCK:
                    blocks[place].append(key)

    def _join_translations(self, entities: dict[str, str]) -> list[Doubt]:
        """The "German Research Foundation (DFG)" is the one body whose name those letters fit."""
        renamed: dict[str, str] = {}
        doubts = []
        for acronym, names in sorted(self._follows.items()):
            fitting = sorted(self._meanings.get(acronym, ()))
            if len(acronym) < 3 or len({entities[key] for key in fitting}) != 1:
                continue
            original = entities[fitting[0]]
            for key in sorted(names):
                own = entities[key]
                # An id or another acronym has already said what it is.
                taken = "/" in own or own in renamed or own in renamed.values()
                if own != original and original not in renamed and not taken:
                    merged = not in_english(fitting[0]) and in_english(key)
                    renamed.update({own: original} if merged else {})
                    doubts.append(Doubt(key, fitting[0], merged))
        entities.update({key: renamed.get(entity, entity) for key, entity in entities.items()})
        return doubts

    def _is_english(self, acronym: str) -> bool:
        """Does it shorten an English name? Then no other English name is its translation."""
        fitting = (*self._meanings.get(acronym, ()), *self._initials.get(acronym, ()))
        return any(map(in_english, fitting))

    def _meaning(self, acronym: str, entities: dict[str, str]) -> tuple[int, str]:
        """How sure it is what an acronym stands for, and the key that it most often does."""
        stated = self._meanings.get(acronym)
        guessed = {k: self._articles[k] for k in self._initials.get(acronym, ()) if k in entities}
        follows = self._follows.get(acronym, Counter())
        counts = stated or Counter(guessed) | follows
        if not counts:
            return _APART, acronym
        by_entity: Counter[str] = Counter()
        for key, count in counts.items():
            by_entity[entities[key]] += count
        best = max(counts, key=lambda key: (by_entity[entities[key]], counts[key], key))
        if by_entity[entities[best]] < _NEARLY_ALWAYS * by_entity.total():
            return _UNLIKELY, best
        if stated:
            return _SURE, best
        if best not in guessed and follows[best] < 2 and not _names_a_country(best):
            return _UNLIKELY, best  # it may be the body above that one
        ambiguous = len(acronym) < 3 or len(self._registry.by_key.get(acronym, ())) > 1
        return _UNLIKELY if ambiguous else _LIKELY, best


@lru_cache(maxsize=50_000)
def _is_short(spelling: str) -> bool:
    one_word = len(organization_words(spelling)) == 1
    return one_word and any(map(is_acronym, re.split(r"[ /(,-]+", spelling)))


@lru_cache(maxsize=50_000)
def _initials(spelling: str) -> str:
    words = organization_words(spelling)
    return "".join(word[0] for word in words) if len(words) > 2 else ""


def _names_a_country(key: str) -> bool:
    """One whose bodies have names in another language."""
    name = without_home(key.partition("@")[0])
    return name != _without_countries(name)


def _verdict(name: str, other: str, same_acronym: bool, nations: dict[str, set[str]]) -> int:
    ours, theirs = set(name.split("-")), set(other.split("-"))
    extra, shared = sorted(ours ^ theirs), len(ours & theirs)
    if not extra or not shared:
        return _UNLIKELY if same_acronym or shared else _APART
    if without_home(name) == without_home(other):
        # With both an American and a British one about, the bare name could be either.
        rivals = {each for each in nations[_without_countries(name)] if each != without_home(each)}
        return _SURE if len(rivals) == 1 else _UNLIKELY
    exchanged = len(extra) == 2 and len(ours) == len(theirs)
    # In a shorter word, one letter may be all between two places: Iceland, Ireland.
    if exchanged and min(map(len, extra)) >= 9 and OSA.distance(*extra) == 1:
        return _LIKELY
    only_ours, only_theirs = (sorted("".join(words)) for words in (ours - theirs, theirs - ours))
    if only_ours == only_theirs and len(ours) != len(theirs):  # a word that a converter broke
        return _SURE
    countries = sum(map(is_country, extra))
    # "Swiss National Science Foundation" is short enough to be another's name but for its country.
    if same_acronym and shared >= max(len(extra), 2) and countries <= (shared > 3):
        return _SURE if not countries and shared > 2 * len(extra) else _LIKELY
    if len(extra) == countries == 1 and shared > 3:
        return _LIKELY if len(nations[_without_countries(name)]) == 2 else _UNLIKELY
    if len(extra) == 1 and extra[0] in _DISPENSABLE and shared >= 4:
        return _LIKELY
    return _UNLIKELY if same_acronym or (len(extra) == 1 and shared >= 2) else _APART


def _without_countries(name: str) -> str:
    return "-".join(word for word in name.split("-") if not is_country(word))


def _with_a_word_less(name: str) -> set[str]:
    words = sorted(name.split("-"))[:20]
    return {"-".join(words[:cut] + words[cut + 1 :]) for cut in range(len(words) + 1)} - {""}
