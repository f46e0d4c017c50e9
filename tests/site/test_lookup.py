import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.kg import lookup

ENTRIES = [
    ("software/r", "software", "R", ["GNU R"], 5),
    ("software/rstudio", "software", "RStudio", [], 9),
    ("software/c", "software", "C", [], 8),
    ("software/c%2B%2B", "software", "C++", [], 2),
    ("software/spss", "software", "SPSS", ["PASW Statistics"], 7),
    ("organization/rs", "funder", "Royal Society", [], 20),
    ("person/lm", "person", "Łucja Müller–Sørensen", [], 1),
    ("journal/v", "journal", "Вестник науки", [], 3),
]


@pytest.fixture(scope="module")
def names(tmp_path_factory):
    path = tmp_path_factory.mktemp("odd name #?") / lookup.FILE
    lookup.write(path, iter(ENTRIES), iter([("software/pasw", "software/spss")]))
    return path


@pytest.mark.parametrize(
    ("text", "kind", "labels"),
    [
        ("r", [], ["R", "Royal Society", "RStudio"]),
        ("r", "software", ["R", "RStudio"]),
        ("r", ["funder", "person"], ["Royal Society"]),
        ("c++", [], ["C++", "C"]),
        (" C ", [], ["C", "C++"]),
        ("stat pas", [], ["SPSS"]),
        ("sorensen lucja MULLER", [], ["Łucja Müller–Sørensen"]),
        ("ВЕСТ", [], ["Вестник науки"]),
        ("royal statistics", [], []),
        ("software", [], []),
        ('" OR r*', [], []),
        ("++", [], []),
        ("", "software", ["RStudio", "C", "SPSS", "R", "C++"]),
    ],
)
def test_exact_names_come_first_and_then_the_most_mentioned(names, text, kind, labels):
    assert [hit.label for hit in lookup.search(names, text, kind=kind)] == labels


@pytest.mark.parametrize("text", ["", "r", "c"])
def test_pages_join_to_the_whole_list(names, text):
    pages = [lookup.search(names, text, limit=2, offset=start) for start in range(0, 10, 2)]
    assert [hit for page in pages for hit in page] == lookup.search(names, text) != []


@given(
    st.text(
        st.characters(codec="utf-8", categories=["L", "M", "N", "P", "S", "Zs"]),
        min_size=1,
        max_size=12,
    )
)
def test_any_name_finds_itself(tmp_path_factory, name):
    path = tmp_path_factory.mktemp("names") / lookup.FILE
    lookup.write(path, [("software/x", "software", name, [], 1)], [])
    assert [hit.label for hit in lookup.search(path, name)] == [name]


def test_a_retired_path_has_its_successor(names):
    assert lookup.successor(names, "software/pasw") == "software/spss"
    assert lookup.successor(names, "software/spss") is None
