"""Writes a reference's fields anew, in styles and scripts that the corpora have little of."""

import re
import string
from collections.abc import Mapping, Sequence
from random import Random

from ..document import Work
from .authors import family, split_authors
from .samples import OTHER, Sample, Segment, merged

_GOST = (
    "{authors} {title} // {venue}. - {year}. - Т. {volume}, № {n}. - С. {pages}.",
    "{authors} {title} / {names} // {venue}. - {year}. - № {volume}. - С. {pages}.",
    "{title} / {names} [и др.] // {venue}. - {year}. - Вып. {volume}. - С. {pages}.",
    "{authors} {title} // {venue}. {year}. Т. {volume}. № {n}. С. {pages}.",
    "{authors} {title} [Текст] / {names} // {venue} : сб. тр. - {place}, {year}. - С. {pages}.",
    "{authors} {title}. - {place}: {publisher}, {year}. - {pages} с.",
    "{authors} {title}. {place}: {publisher}, {year}. {pages} с.",
    "{authors} {title}. {place}, {year}. С. {pages}.",
    "{authors} {title} : учеб. пособие / {names}. - {n}-е изд. - {place} : {publisher}, {year}."
    " - {pages} с.",
    "{title} / под ред. {editors}. - {place}: Изд-во {publisher}, {year}. - {pages} с.",
    "{authors} {title}: автореф. дис. ... канд. техн. наук. - {place}, {year}. - {pages} с.",
    "{authors} {title} [Электронный ресурс]. - {year}. - Режим доступа: {url}"
    " (дата обращения: {n}.05.2019).",
    "{authors} {title} // {venue}. {year}. URL: {url} (дата обращения: {n}.11.2020).",
)
_GOST_IN_LATIN = (
    "{authors} {title} // {venue}. - {year}. - Vol. {volume}, No. {n}. - P. {pages}.",
    "{authors} {title} / {names} // {venue}. {year}. V. {volume}. P. {pages}.",
)
_JOURNALS = (
    "{authors}. {title}. {venue}. {year};{volume}({n}):{pages}.",
    "{authors}. {title}. {venue} {year} Mar {n};{volume}:{pages}. doi: {doi}",
    "{authors} ({year}) {title}. {venue} {volume}: {pages}. https://doi.org/{doi}",
    "{authors} ({year}). {title}. {venue}, {volume}({n}), {pages}.",
    "{authors}. {year}. {title}. {venue} {volume}:{pages}.",
    "{authors} {title}. {venue} {volume}, {pages} ({year}).",
    "{authors}: {title}. {venue} {year}, {volume}:{pages}.",
    "{authors}, “{title},” {venue}, vol. {volume}, no. {n}, pp. {pages}, {year}.",
    "{authors}. {title}. *{venue}* **{volume}**, {pages} ({year}). [CrossRef] [PubMed]",
    "{authors} ({year}). {title}. _{venue}_, {volume}, {pages}. <{url}>",
    "{authors} {year} {title} {venue} {volume} {pages}",
    "{authors}, {title}, {venue} {volume} ({year}) {pages}.",
    "{authors}, {year}. {title}. {venue} {volume}, {pages}. PMID: {n}460{year}",
    "{authors} ({year}) {venue} {volume}, {pages}.",
)
_NAMES = ("{0} {1}", "{0} {1}", "{0}, {2}", "{0}, {3}", "{3} {0}", "{2} {0}", "{0} {2}")
_CITIES = ("М", "М", "СПб", "Л", "Киев", "Новосибирск", "Минск", "Ростов н/Д")
_CYRILLIC = "абвгдежзиклмнопрстуфхцчшыя"
_RUSSIAN = {"and": "и", "in": "в", "on": "на", "with": "с", "for": "для", "that": "что", "to": "к"}
_RUSSIAN |= {"by": "по", "from": "из", "not": "не", "as": "как", "or": "или", "this": "это"}
_RUSSIAN |= {"at": "при", "et al": "и др", "Fig": "рис", "Table": "табл", "See": "См"}
_WORD = re.compile(r"et al\b|[A-Za-z]+")


def foreign(text: str, random: Random, cyrillic: bool) -> str:
    """The text in a cipher of its own, which leaves a model only its form to go by."""
    letters = "".join(random.sample(_CYRILLIC if cyrillic else string.ascii_lowercase, 26))
    cipher = str.maketrans(string.ascii_letters, letters + letters.upper())
    known = _RUSSIAN if cyrillic else {}
    return _WORD.sub(lambda word: known.get(word[0]) or word[0].translate(cipher), text)


def written_out(work: Work, random: Random) -> Sample | None:
    """A reference to `work` in some journal's style, if it is an article with all its fields."""
    if not (
        work.authors and work.title and work.venue and work.year and work.volume and work.pages
    ):
        return None
    form, names = random.choice(_NAMES), []
    for name in work.authors[:8]:
        surname, _, given = name.partition(" ")
        initials = [letter + "." for letter in given if letter.isupper()]
        joined = "".join(initials)
        names.append(form.format(surname, joined.replace(".", ""), joined, " ".join(initials)))
    last = random.choice([", ", ", ", " and ", ", and ", " & "])
    fields = {
        "authors": last.join(filter(None, [", ".join(names[:-1]), names[-1]])).strip(". ,"),
        "title": work.title,
        "venue": work.venue.rstrip("."),
        "year": str(work.year),
        "volume": work.volume,
        "pages": work.pages.replace("-", random.choice("-–")),
    }
    return _filled(random.choice(_JOURNALS), fields | _invented(random))


def crossed(reference: Sample, parts: Mapping[str, Sequence[str]], random: Random) -> Sample:
    """The reference with its own punctuation, and some of its fields taken from others."""
    segments = [
        (label, random.choice(parts[label]) if label in parts and random.random() < 0.6 else text)
        for label, text in reference.segments
    ]
    return Sample(reference.name, segments)


def restyled(reference: Sample, random: Random) -> Sample:
    """The reference in another style, or as it is if it lacks the fields for that."""
    fields = {label: text for label, text in reversed(reference.segments) if label != OTHER}
    if not {"authors", "title", "year"} <= fields.keys():
        return reference
    templates = random.choices([_GOST, _GOST_IN_LATIN, _JOURNALS], [6, 1, 2])[0]
    cyrillic = templates is _GOST
    if cyrillic:
        fields = {label: foreign(text, random, True) for label, text in fields.items()}
        fields["place"] = random.choice(_CITIES)
        fields.setdefault("publisher", fields["title"].split()[-1].title())
        fields.setdefault("pages", str(random.randint(20, 600)))
    if templates is not _JOURNALS:
        fields |= _gost_names(
            fields["authors"], _CYRILLIC if cyrillic else "abdeghjklmprst", random
        )
    fields |= _invented(random)
    usable = [t for t in templates if set(re.findall(r"\{(\w+)\}", t)) <= fields.keys()]
    if not usable:
        return reference
    template = random.choice(usable).replace(" - ", random.choice([" - ", " – ", " — "]))
    if "{pages} с" in template:
        fields["pages"] = str(random.randint(20, 600))
    if len(fields.get("place", "long")) < 4:
        template = template.replace("{place}", "{place}.")
    if templates is not _JOURNALS:
        template = template.replace("{authors}", "{authors}.")
    return _filled(template, fields)


def _invented(random: Random) -> dict[str, str]:
    slug = "".join(random.choices(string.ascii_lowercase, k=6))
    return {
        "n": str(random.randint(1, 12)),
        "doi": f"10.{random.randint(1000, 9999)}/{slug}.{random.randint(1, 2020)}.001",
        "url": f"http://www.{slug}.{random.choice(['ru', 'org'])}/{random.randint(1, 9999)}",
    }


def _filled(template: str, fields: Mapping[str, str]) -> Sample:
    segments: list[Segment] = []
    for literal, name, *_ in string.Formatter().parse(template):
        segments.append((OTHER, literal))
        if name:
            segments.append((OTHER if name in ("n", "names") else name, fields[name]))
    return Sample("", merged(segments))


def _gost_names(authors: str, alphabet: str, random: Random) -> dict[str, str]:
    space, comma = random.choice(["", " "]), random.choice(["", "", ","])
    people = [
        (family(name), f".{space}".join(random.choices(alphabet.upper(), k=2)))
        for name in split_authors(authors)[:3] or [authors]
    ]
    names = ", ".join(f"{initials}. {surname}" for surname, initials in people)
    heads = people[: random.choice([1, 3])]
    head = "., ".join(f"{surname}{comma} {initials}" for surname, initials in heads)
    return {"authors": head, "names": names, "editors": names}
