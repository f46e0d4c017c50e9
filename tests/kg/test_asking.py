"""Names and other values as users give them to canned queries."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import Store
from scholarkg import ScholarKGError
from scholarkg.extractors.document import Journal
from scholarkg.kg.answers import Table
from scholarkg.kg.asking import bound
from scholarkg.kg.querying import Query, QueryRunner
from scholarkg.queries import CannedQuery, by_name

LETTERS = Journal("Synthetic Letters", "9999-9013")


@pytest.fixture(scope="module")
def runner(graph_of, record):
    graph = graph_of(
        record("a", "{SPSS} {20|Version} {C}", date="2010", journal=LETTERS, subjects=["Biology"]),
        record("b", "{SPSS} {Zed's Tool}", date="2012", type="research-article"),
        record("c", "{Stata} {Ada Synthetic|person|Alpha University}", date="2015"),
        record("d", "{Ada Synthetic|person|Omega College}"),
    )
    with QueryRunner(graph) as runner:
        yield runner


def ask(runner, name, **values):
    query = by_name(name) if isinstance(name, str) else CannedQuery.load(name)
    return Table.of(runner.run(Query(bound(runner, query, values)))).rows


@pytest.mark.parametrize(
    "name",
    [
        " spss ",
        "S.P.S.S.",
        "Statistical Package for the Social Sciences",
        "software/spss",
        "https://scholarkg.example.org/software/spss",
    ],
)
def test_software_by_any_spelling(runner, name):
    assert ask(runner, "software-versions", software=name) == [["20", 1, 2010, 2010]]


def test_another_apostrophe_is_the_same_name_but_another_language_is_not(runner):
    assert len(ask(runner, "software-sentences", software="Zed’s tool")) == 1
    with pytest.raises(ScholarKGError, match=r"no software 'C\+\+': try C"):
        ask(runner, "software-sentences", software="C++")


@pytest.mark.parametrize(
    ("values", "articles"),
    [
        ({"journal": "synthetic letters"}, 1),
        ({"journal": "99999013"}, 1),
        ({"domain": "BIOLOGY", "journal": "All"}, 1),
        ({"document_type": "Research Article"}, 1),
        ({"years": "2010 – 2012"}, 2),
        ({"years": range(2011, 2014)}, 1),
        ({"years": [2010.0, 2012.0, 2012]}, 2),
    ],
)
def test_a_selection_as_people_write_it(runner, values, articles):
    assert {name: n for _, name, n in ask(runner, "top-software", **values)}["SPSS"] == articles


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("top-software", {"domain": "Biolgy"}, "try Biology"),
        ("top-software", {"domain": "Biology", "journal": "9999-9013"}, "not both"),
        ("top-software", {"document_type": "research-artcle"}, "try research-article"),
        ("top-software", {"years": "2015-2010"}, "must be like"),
        ("top-software", {"years": "0001-9999"}, "at most 500 years"),
        ("top-software-by-year", {"top": 26}, "at most 25"),
        ("software-share-by-year", {"software": "SPSS; Stat"}, "try Stata"),
        ("acknowledged-by-year", {"party": "Ada Synthetic"}, "several have the name.*person/"),
    ],
)
def test_a_value_that_means_nothing_or_too_much_is_refused(runner, name, values, message):
    with pytest.raises(ScholarKGError, match=message):
        ask(runner, name, **values)


def test_a_saved_query_keeps_its_values(runner, tmp_path):
    saved = tmp_path / "mine.rq"
    saved.write_text(bound(runner, by_name("software-spellings"), {"software": "Stata"}))
    assert ask(runner, saved) == [["Stata", 1, 1, 1.0]]
    assert ask(runner, saved, software="SPSS") == [["SPSS", 2, 2, 1.0]]


@given(st.text(st.sampled_from('"\\{}\n#?_ uU0aLIMT') | st.characters(codec="utf-8")))
def test_a_value_stays_one_term(tmp_path_factory, text):
    file = tmp_path_factory.getbasetemp() / "echo.rq"
    file.write_text('#: parameters.x.type = "text"\nSELECT ?_x { VALUES ?_x { "a" } }\nLIMIT 5')
    (row,) = Store().query(CannedQuery.load(file).bind({"x": text, "limit": 3}))
    assert row[0].value == text.strip()


_PIECES = ["#: ", "title = ", "[parameters.x]", 'type = "years"', "\n", '"', "[", "{ ", " }", "1"]


@given(st.lists(st.sampled_from([*_PIECES, "VALUES ?_x { ", "VALUES ?_limit { ", "LIMIT 9"])))
def test_any_header_loads_or_is_refused_by_name(tmp_path_factory, pieces):
    file = tmp_path_factory.getbasetemp() / "odd.rq"
    file.write_text(text := "".join(pieces))
    try:
        assert CannedQuery.load(file).bind({}) == text
    except ScholarKGError as error:
        assert "odd.rq" in str(error)
