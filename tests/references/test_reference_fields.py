"""The fields of synthetic references."""

import pytest
from scholarkg.extractors.document import Document, Marker, Reference, Work
from scholarkg.extractors.references.authors import family, split_authors
from scholarkg.extractors.references.extractor import WEIGHTS
from scholarkg.extractors.references.fields import FieldParser
from scholarkg.extractors.references.identifiers import find_doi, find_url

ARTICLE = (
    "Okafor N, Brandt S. Flooding and root growth in cordgrass. J Coast Ecol. 2015;8(2):33-47."
)
WORK = Work(
    ["Okafor N", "Brandt S"],
    "Flooding and root growth in cordgrass",
    "J Coast Ecol",
    2015,
    "8",
    "33-47",
)


@pytest.fixture(scope="module")
def parse():
    return FieldParser(WEIGHTS)


@pytest.mark.parametrize(
    "text",
    [
        ARTICLE,
        f"[12] {ARTICLE}",
        ARTICLE.replace("33-47", "33-\n47"),
        ARTICLE.replace("33-47", "33–\r\n47"),
        ARTICLE.replace("Flooding", "Flood-\ning"),
    ],
)
def test_labels_and_line_ends_change_no_field(parse, text):
    assert parse(text) == WORK


def test_gost(parse):
    work = parse(
        "Ветров А. П., Лосева Н. И. Оценка влажности почв // Вестник почвоведения. – 2012. – "
        "Т. 18, № 3. – С. 41–52."
    )
    authors = ["Ветров А. П.", "Лосева Н. И."]
    assert work == Work(
        authors, "Оценка влажности почв", "Вестник почвоведения", 2012, "18", "41-52"
    )


@pytest.mark.parametrize(
    ("text", "doi"),
    [
        ("doi:10.5555/ABC.12. PMID: 123456", "10.5555/abc.12"),
        ("(https://doi.org/10.5555/abc.12).", "10.5555/abc.12"),
        ("doi: 10.5555/\nj.cell.2016.\n03.001", "10.5555/j.cell.2016.03.001"),
        ("DOI 10. 5555/ s00220-017-\n2869-y", "10.5555/s00220-017-2869-y"),
        ("https://doi.org/10.5555/journal.po\nne.0121093", "10.5555/journal.pone.0121093"),
        ("doi:10.5555/S0140-6736(05)67887-0).", "10.5555/s0140-6736(05)67887-0"),
        ("doi:10.5555/abc (2019).", "10.5555/abc"),
        ("doi:10.5555/abc. Accessed 4 May.", "10.5555/abc"),
        ("doi:10.5555/abc12 345", "10.5555/abc12345"),
        ("Science 10.5 (2001)", None),
    ],
)
def test_a_doi_is_whole_and_without_the_punctuation(text, doi):
    assert find_doi(text) == doi


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("(see http://example.org/a/b).", "http://example.org/a/b"),
        ("http://example.org/wiki/Marsh_(soil).", "http://example.org/wiki/Marsh_(soil)"),
        ("http: //www.example.\norg/long-\nname.html", "http://www.example.org/long-name.html"),
        ("<https://example.org/x> [accessed 2020]", "https://example.org/x"),
        ("[the atlas](https://example.org/x).", "https://example.org/x"),
        ("[https://example.org/x](https://example.org/x)", "https://example.org/x"),
        ("www.example.org/ Accessed 3 May 2020", "www.example.org/"),
        ("http://example.org/atlas. 12 May 2020.", "http://example.org/atlas"),
    ],
)
def test_a_url_is_whole_and_without_the_punctuation(text, url):
    assert find_url(text) == url


@pytest.mark.parametrize(
    ("authors", "families"),
    [
        ("Lee AB, Wu C, van Dam J", ["Lee", "Wu", "Dam"]),
        ("Lee, A. B., Wu, C.-H., & Pike, G., Jr.", ["Lee", "Wu", "Pike"]),
        ("Lee, Ann; Wu, Chen", ["Lee", "Wu"]),
        ("Ann Lee, Chen Wu and Gil Pike", ["Lee", "Wu", "Pike"]),
        ("A. B. LEE et al.", ["LEE"]),
        ("Ветров А.П., Лосева Н.И. и др.", ["Ветров", "Лосева"]),
    ],
)
def test_authors_are_parted(authors, families):
    assert [family(name) for name in split_authors(authors)] == families


def test_markup_is_kept_and_only_what_it_lacks_is_parsed(extractor):
    size = len(ARTICLE)
    references = [
        Reference(0, size, "list", "a", Work(title="As marked up")),
        Reference(size + 1, 2 * size + 1, "list", "b", Work(year=2016, pmid="123")),
    ]
    markers = [Marker(0, 1, "reference", ["a"])]
    marked = Document(
        "", "jats", f"{ARTICLE}\n{ARTICLE}", [], references=references, markers=markers
    )
    document = extractor(marked)
    assert document.references[0] == references[0]
    work = document.references[1].work
    assert (work.title, work.year, work.pmid) == (WORK.title, 2016, "123")
    assert document.markers == markers
