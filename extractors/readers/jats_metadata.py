"""What a JATS article's front matter says of it."""

import re

from ..document import Author, Award, Journal, Metadata
from . import identifiers
from .jats_subjects import read_subjects
from .trees import Element, attribute, empty, first, text_of, texts_of

NOT_WORDS = frozenset({"xref", "fn", "tex-math", "annotation", "annotation-xml"})
"""Tags whose text is no part of a title or a name."""
_NOT_NAME = NOT_WORDS | {"contrib-group", "institution-id", "label", "email", "aff", "ext-link"}
_NOT_PUBLICATION = re.compile(
    "release|nihms|submit|receiv|accept|preprint|update|correct|retract|rev|embargo|medline|entrez"
)


def read_metadata(article: Element) -> Metadata:
    meta = article.find("front/article-meta")
    metadata = Metadata(type=article.get("article-type"), journal=_journal(article))
    if meta is None:
        return metadata
    _identify(meta, metadata)
    metadata.title = text_of(meta.find("title-group/article-title"), NOT_WORDS)
    metadata.date = _date(meta)
    metadata.authors = _authors(meta)
    metadata.keywords = texts_of(meta.iter("kwd", "compound-kwd"), NOT_WORDS)
    metadata.subjects = read_subjects(meta)
    return metadata


def read_awards(article: Element) -> list[Award]:
    awards = []
    for group in article.iterfind("front//award-group"):
        grants = texts_of(group.iter("award-id"))
        sources = list(group.iter("funding-source", "support-source"))
        awards += [_award(source, grants) for source in sources] or [Award(grants=grants)]
    numbers = article.findall("front/article-meta/contract-num")  # before JATS 1.0
    for sponsor in article.iterfind("front/article-meta/contract-sponsor"):
        own = (each for each in numbers if each.get("rid") == sponsor.get("id", ""))
        awards.append(_award(sponsor, texts_of(own)))
    return [award for award in awards if award.funder or award.grants]


def _award(source: Element, grants: list[str]) -> Award:
    id = text_of(first(source, "institution-id")) or attribute(source, "href")
    for content in source.findall("named-content"):
        if re.search(r"(?i)[-_]id|doi", content.get("content-type", "")):
            id = id or text_of(content)
            empty(content)
    return Award(text_of(source, _NOT_NAME), id, grants)


def _identify(meta: Element, metadata: Metadata) -> None:
    for element in meta.iterfind("article-id"):
        kind, value = element.get("pub-id-type", "").lower(), text_of(element)
        if kind == "doi" and element.get("specific-use") != "version":
            metadata.doi = metadata.doi or identifiers.doi(value)
        elif kind in ("pmid", "pubmed"):
            metadata.pmid = metadata.pmid or identifiers.pmid(value)
        elif kind in ("pmc", "pmcid", "pmcid-ver", "pmc-uid"):
            pmcid, version = identifiers.pmcid(value)
            metadata.pmcid = metadata.pmcid or pmcid
            metadata.version = max(metadata.version, version)
    for element in meta.iter("article-version"):
        if not metadata.version and re.fullmatch(r"[0-9]{1,3}", element.text or ""):
            metadata.version = int(element.text or 0)


def _date(meta: Element) -> str | None:
    """The earliest publication; failing that an issue's date, and only then any other."""
    tiers: list[list[str | None]] = [[], [], []]
    for element in meta.iterfind("pub-date"):
        kind = f"{element.get('pub-type')} {element.get('date-type')}".lower()
        parts = (text_of(element.find(tag)) for tag in ("year", "month", "day"))
        date = identifiers.date(*parts) or identifiers.iso_date(
            element.get("iso-8601-date") or text_of(element)
        )
        tiers[2 if _NOT_PUBLICATION.search(kind) else int("collection" in kind)].append(date)
    return next(filter(None, map(identifiers.earliest, tiers)), None)


def _journal(article: Element) -> Journal | None:
    meta = article.find("front/journal-meta")
    if meta is None:
        return None
    title = (
        text_of(first(meta, "journal-title"))
        or text_of(first(meta, "abbrev-journal-title"))
        or text_of(meta.find("journal-id[@journal-id-type='nlm-ta']"))
    )
    journal = Journal(title, publisher=text_of(first(meta, "publisher-name")))
    for element in meta.iterfind("issn"):
        number = identifiers.issn(element.text)
        if {"epub", "electronic", "online"} & set(element.values()):
            journal.eissn = journal.eissn or number
        else:
            journal.issn = journal.issn or number
    return journal


def _authors(meta: Element) -> list[Author]:
    places = {each.get("id"): _affiliation(each) for each in meta.iter("aff", "aff-alternatives")}
    pointed = {id for xref in meta.iter("xref") for id in xref.get("rid", "").split()}
    authors = []
    for group in meta.iterfind("contrib-group"):
        # An affiliation that nobody points to is everybody's.
        common = [
            _affiliation(aff)
            for aff in group.findall("aff") or meta.findall("aff")
            if aff.get("id") not in pointed
        ]
        for contrib in group.iterfind("contrib"):
            is_author = contrib.get("contrib-type", "author").lower() in ("author", "authors")
            if is_author and (author := _author(contrib)):
                ids = [contrib.get("rid", ""), *(x.get("rid", "") for x in contrib.findall("xref"))]
                own = [places.get(id) for id in " ".join(ids).split()]
                own += map(_affiliation, contrib.iterfind("aff"))
                author.affiliations = list(dict.fromkeys(filter(None, own if any(own) else common)))
                authors.append(author)
    return authors


def _author(contrib: Element) -> Author | None:
    name = first(contrib, "name", "string-name", "collab", "collab-name")
    author = None if name is None else read_name(name)
    if author:
        for element in contrib.iterchildren("contrib-id", "uri", "ext-link"):
            written = " ".join(map(str, [*element.values(), element.text]))
            if "orcid" in written.lower():
                author.orcid = identifiers.orcid(written)
    return author


def read_name(name: Element) -> Author | None:
    """A `name`, `string-name` or `collab`, of an author or in a reference."""
    parts = {part.tag: part for part in name}
    family, given = text_of(parts.get("surname")), text_of(parts.get("given-names"))
    if family:
        return Author(family, given)
    whole = text_of(name, _NOT_NAME)
    return Author(whole, group=name.tag.startswith("collab")) if whole else None


def _affiliation(aff: Element) -> str | None:
    if aff.tag == "aff-alternatives" and len(aff):
        aff = aff[0]
    address = re.sub(r"\s*,[\s,]*", ", ", " ".join(_address(aff).split()))
    return re.sub(r"^\d\d?(?=[A-Z][a-z])", "", address).strip(",; ") or None


def _address(element: Element) -> str:
    """The parts of an address often touch, with the commas left to the style sheet."""
    text = element.text or ""
    for child in element:
        is_label = child.tag in ("sup", "bold") and len(child.text or "") < 3 and not text.strip()
        if not is_label and child.tag not in _NOT_NAME:
            previous = child.getprevious()
            touches = previous is not None and not (previous.tail or "").strip()
            inline = child.tag in ("italic", "bold", "sup", "sub", "sc")
            text += ("," if touches and not inline else "") + _address(child)
        text += child.tail or ""
    return text
