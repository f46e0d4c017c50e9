import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.fetch import FetchError
from scholarkg.extractors.fetch.lists import read_list, written_in

WILEY = "10.5555/(sici)1097-0258(19980430)17:8<857::aid-sim777>3.0.co;2-e"


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        (tmp_path / "ids").write_bytes(content.encode(encoding))
        return [each.value for each in read_list(tmp_path / "ids")[0]]

    return read


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("doi:10.5555/ABC.1", "10.5555/abc.1"),
        ("http://dx.doi.org/10.5555%2Fabc", "10.5555/abc"),
        ("https://journal.example/doi/10.5555/abc/full?utm=1", "10.5555/abc"),
        (
            "Roe J (2020). A title. J Tests 12, 123456 (doi:10.5555/S01(20)3-5).",
            "10.5555/s01(20)3-5",
        ),
        ("  doi = {10.5555/abc},", "10.5555/abc"),
        ("<https://doi.org/10.5555/abc>", "10.5555/abc"),
        (WILEY.upper(), WILEY),
        ("PMID: 123", "123"),
        ("PMID- 31234567", "31234567"),
        ('"31234567",', "31234567"),
        ("3.1234567E+07", "31234567"),
        ("３１２３４５６７", "31234567"),
        ("31,234,567", "31234567"),
        ("7,31234567,2019", "31234567"),
        ("https://pubmed.ncbi.nlm.nih.gov/31234567/", "31234567"),
        ("https://europepmc.org/article/MED/31234567", "31234567"),
        ("pmc123.2", "PMC123"),
        ("PMCID: PMC123", "PMC123"),
        ("https://pmc.ncbi.nlm.nih.gov/articles/PMC123/", "PMC123"),
    ],
)
def test_ways_of_writing_one_identifier(read, line, value):
    assert read(line) == [value]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_an_exported_table_gives_one_identifier_a_row(read, encoding, delimiter):
    rows = [
        ["Search of 12345 papers"],
        [],
        ["Rank", "Title", "PubMed ID", "DOI", "PMCID"],
        ["100001", '"Réply, to 10.5555/cited;\r\nagain"', "31234567", "10.5555/a", "123"],
        ["100002", "Second", "31234568.0", "10.5555/b", "NA"],
        ["", "", "", "", ""],
        ["#N/A", "Third", "", "https://doi.org/10.5555/C", ""],
    ]
    content = "\r\n".join(delimiter.join(row) for row in rows)
    assert read(content, encoding) == ["PMC123", "31234568", "10.5555/c"]


def test_a_plain_list_with_repeats_comments_and_several_to_a_line(read):
    content = "# 55555 were screened\n31234567 31234568\n\nPMC1, PMC2\r31234567\n"
    assert read(content) == ["31234567", "31234568", "PMC1", "PMC2"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no DOI"),
        ("malaria\n", "holds no DOI"),
        ("pmid,year\n3.12346E+07,2019\n", "line 2 has 3.12346E.07, a number that a spreadsheet"),
    ],
)
def test_a_list_that_cannot_be_used_says_why(read, content, message):
    with pytest.raises(FetchError, match=message):
        read(content)


@given(
    st.from_regex(r"10\.[0-9]{4,5}/[a-z0-9]{1,5}(\([0-9]{2}\))?[._-][0-9]{1,5}", fullmatch=True),
    st.sampled_from(["{}", "DOI: {}.", "(https://doi.org/{})", "[{}]", "'{}';"]),
)
def test_a_doi_survives_its_surroundings(doi, form):
    assert [each.value for each in written_in(form.format(doi.upper()))] == [doi]
