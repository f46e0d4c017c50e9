from collections import Counter, defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

STATEMENTS = """SELECT ?label ?value ?confidence {
    [] rdf:subject/rdfs:label ?label ; rdf:predicate %s ; rdf:object ?object ; skg:confidence ?confidence .
    OPTIONAL { ?object rdfs:label ?name } BIND (COALESCE(?name, ?object) AS ?value)
}"""
SPELLINGS = {"MATLAB": 0, "Matlab": 0, "MatLab": 0, "Stata": 1, "STATA": 1}
mentions = st.tuples(st.sampled_from(list(SPELLINGS)), st.sampled_from([None, "a.org", "b.org"]))


def test_the_worked_example(graph_of, record, select):
    graph = graph_of(record("a", "{SPSS} {SPSS} {SPSS} {IBM SPSS}"), record("b", "{IBM SPSS}"))
    assert sorted(select(graph, STATEMENTS % "schema:name")) == [
        ("SPSS", "IBM SPSS", 0.625),
        ("SPSS", "SPSS", 0.375),
    ]


def by_formula(articles):
    """`articles` holds, for each, the (software, value) pairs that it states."""
    shares, stating = defaultdict(float), Counter()
    for stated in articles:
        totals = Counter(software for software, _ in stated)
        stating.update(totals.keys())
        for software, value in stated:
            shares[software, value] += 1 / totals[software]
    return {pair: share / stating[pair[0]] for pair, share in shares.items()}


@settings(max_examples=12)
@given(st.lists(st.lists(mentions, max_size=6), min_size=1, max_size=5))
def test_confidences_follow_the_formula(graph_of, record, select, articles):
    texts = (" ".join(f"{{{s}}}" + (f" {{{u}|URL}}" if u else "") for s, u in a) for a in articles)
    graph = graph_of(*(record(str(n), text) for n, text in enumerate(texts)))
    for predicate, column in (("schema:name", 0), ("skg:hasURL", 1)):
        stated = [[(SPELLINGS[m[0]], m[column]) for m in a if m[column]] for a in articles]
        rows = select(graph, STATEMENTS % predicate)
        assert {(SPELLINGS[label], value): c for label, value, c in rows} == pytest.approx(
            by_formula(stated)
        )


def test_developers_and_plug_ins_are_nodes(graph_of, record, select):
    graph = graph_of(
        record("a", "{MATLAB} ({The MathWorks, Inc.|Developer}) {SPM|PlugIn} {MATLAB|PlugIn}"),
        record("b", "{Matlab} ({MathWorks|Developer}) {Matlab|PlugIn}"),
        record("c", "{MATLAB} ({MathWorks|Developer})"),
    )
    assert select(graph, STATEMENTS % "schema:developer") == [("MATLAB", "MathWorks", 1.0)]
    assert ("MATLAB", "SPM", 1.0) in select(graph, STATEMENTS % "schema:softwareAddOn")
    assert ("SPM", "MATLAB", 1.0) in select(graph, STATEMENTS % "irao:isPartOfSystem")


def test_funders_get_name_confidences_too(graph_of, record, select):
    graph = graph_of(
        record("a", "{National Science Foundation|funder|NSF} and {NSF|funder}"),
        record("b", "{National Science Foundation|funder}"),
    )
    assert {row[1:] for row in select(graph, STATEMENTS % "schema:name")} == {
        ("National Science Foundation", 0.75),
        ("NSF", 0.25),
    }
