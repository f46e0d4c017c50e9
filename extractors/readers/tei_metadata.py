"""What GROBID's TEI says of the paper and of the works that it cites."""

from ..document import Author, Award, Journal, Metadata, Work
from . import identifiers
from .trees import Element, attribute, text_of, texts_of


def read_metadata(tei: Element) -> Metadata:
    metadata = Metadata(
        title=text_of(tei.find("teiHeader/fileDesc/titleStmt/title")),
        keywords=texts_of(tei.iterfind("teiHeader//keywords//term")),
    )
    dates = tei.iterfind("teiHeader/fileDesc//date[@type='published']")
    metadata.date = identifiers.earliest(map(_date, dates))
    own = tei.find("teiHeader/fileDesc/sourceDesc/biblStruct")
    if own is not None:
        ids = _ids(own)
        metadata.doi = identifiers.doi(ids.get("doi"))
        metadata.pmid = identifiers.pmid(ids.get("pmid"))
        metadata.pmcid, metadata.version = identifiers.pmcid(ids.get("pmcid"))
        metadata.authors = _authors(own)
        journal = Journal(
            text_of(own.find("monogr/title[@level='j']")),
            identifiers.issn(ids.get("issn")),
            identifiers.issn(ids.get("eissn")),
            text_of(tei.find("teiHeader/fileDesc//publisher")),
        )
        metadata.journal = journal if journal.title or journal.issn or journal.eissn else None
    return metadata


def read_awards(tei: Element) -> list[Award]:
    grants = {
        attribute(org, "id"): texts_of(org.iterfind("idno[@type='grant-number']"))
        for org in tei.iterfind("text//listOrg/org")
    }
    awards = []
    for funder in tei.iterfind("teiHeader//funder"):
        ids = funder.get("ref", "").replace("#", " ").split()
        name = text_of(funder.find("orgName"))
        numbers = [number for id in ids for number in grants.get(id, [])]
        awards.append(Award(None if name == "unknown" else name, _ids(funder).get("doi"), numbers))
    return [award for award in awards if award.funder or award.grants]


def read_work(entry: Element) -> Work:
    part, whole = text_of(entry.find("analytic/title")), entry.find("monogr/title")
    is_venue = part or (whole is not None and whole.get("level") == "j")
    ids, pages, link = _ids(entry), entry.find(".//biblScope[@unit='page']"), entry.find(".//ptr")
    return Work(
        authors=[f"{each.family} {each.given or ''}".strip() for each in _authors(entry)],
        title=part if is_venue else text_of(whole),
        venue=text_of(whole) if is_venue else None,
        year=identifiers.year(_date(entry.find(".//date"))),
        volume=text_of(entry.find(".//biblScope[@unit='volume']")),
        pages=None if pages is None else _pages(pages),
        doi=identifiers.doi(ids.get("doi")),
        pmid=identifiers.pmid(ids.get("pmid")),
        url=None if link is None else link.get("target"),
    )


def _pages(scope: Element) -> str | None:
    return "-".join(filter(None, (scope.get("from"), scope.get("to")))) or text_of(scope)


def _date(date: Element | None) -> str | None:
    return None if date is None else identifiers.iso_date(date.get("when") or text_of(date))


def _ids(element: Element) -> dict[str, str | None]:
    return {idno.get("type", "").lower(): text_of(idno) for idno in element.iter("idno")}


def _authors(entry: Element) -> list[Author]:
    authors = []
    for author in entry.findall("analytic/author") or entry.findall("monogr/author"):
        names = filter(None, map(text_of, author.iter("forename")))
        family, group = text_of(author.find("persName/surname")), text_of(author.find("orgName"))
        if family:
            orcid = identifiers.orcid(_ids(author).get("orcid"))
            places = filter(None, map(_affiliation, author.iter("affiliation")))
            authors.append(Author(family, " ".join(names) or None, orcid, list(places)))
        elif group:
            authors.append(Author(group, group=True))
    return authors


def _affiliation(affiliation: Element) -> str:
    parts = texts_of(affiliation.iter("orgName", "settlement", "region", "country"))
    return text_of(affiliation.find("note"), frozenset({"label"})) or ", ".join(parts)
