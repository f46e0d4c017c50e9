import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scholarkg.kg.linking.linker import link
from scholarkg.kg.linking.names import Names, name_key


def entities(counts):
    names = Names()
    for spelling, articles in counts.items():
        names.add(spelling, articles)
    linked = link(names).entities
    return [linked[name_key(spelling)] for spelling in counts]


@pytest.mark.parametrize(
    "spellings",
    [
        ["MATLAB", "Matlab", "MATLAB®"],
        ["Python", "python"],
        ["SPSS", "IBM SPSS Statistics", "Statistical Package for the Social Sciences", "IBM SPSS"],
        ["Prism", "GraphPad Prism"],
        ["ImageJ", "Image J", "NIH ImageJ"],
        ["Quuxify", "Quuxify software", "Quuxify v2.1"],
    ],
)
def test_spellings_of_one_software_are_one_entity(spellings):
    assert len(set(entities(dict(zip(spellings, (9, 3, 2, 1), strict=False))))) == 1


@pytest.mark.parametrize("counts", [(500, 400), (500, 1), (1, 500)])
@pytest.mark.parametrize(
    "pair",
    [
        ("Excel", "Firefox"),
        ("BLAST", "BLAT"),
        ("STAR", "Stata"),
        ("SHELXL", "SHELXS"),
        ("C", "C++"),
        ("PRIMER", "Primer 3"),
        ("Java", "JavaScript"),
        ("SPSS", "SPSS Amos"),
        ("SPSS", "Statistical Analysis Software"),
    ],
)
def test_look_alikes_stay_apart(pair, counts):
    assert len(set(entities(dict(zip(pair, counts, strict=True))))) == 2


def test_no_chain_joins_two_frequent_names(graph_of, record, select):
    """One wrong abbreviation ties a rare name to each of two common ones."""
    common = [record(str(n), "{Quuxify} and {Zorblat}") for n in range(3)]
    bridge = record("x", "{Quux Zorb Tool} ({Quuxify|Abbreviation}) ({Zorblat|Abbreviation})")
    rows = select(graph_of(*common, bridge), "SELECT ?l { [] a irao:Software ; rdfs:label ?l }")
    assert {("Quuxify",), ("Zorblat",)} <= set(rows)


def test_an_acronym_takes_one_meaning(graph_of, record, select):
    graph = graph_of(
        *(record(f"a{n}", "{Quick Zone Tracer} ({QZT|Abbreviation}) {QZT}") for n in range(3)),
        record("b", "{Quantum Zeta Transforms} ({QZT|Abbreviation})"),
    )
    rows = select(
        graph, "SELECT (COUNT(*) AS ?n) { ?s a irao:Software ; skos:hiddenLabel 'qzt' , ?l }"
    )
    assert rows == [(2,)]


def test_the_label_is_the_commonest_spelling_and_wikidata_is_linked(graph_of, record, select):
    graph = graph_of(record("a", "{Matlab} {Matlab}"), record("b", "{MATLAB}"))
    assert select(
        graph, "SELECT ?l ?s { [] a irao:Software ; rdfs:label ?l ; schema:sameAs ?s }"
    ) == [("Matlab", "http://www.wikidata.org/entity/Q169478")]


words = st.sampled_from(["IBM", "Quux", "Zorb", "Tool", "software", "2.0", "of", "QZT", "+", "é"])


@settings(max_examples=15)
@given(st.dictionaries(st.lists(words, min_size=1, max_size=4).map(" ".join), st.integers(1, 5)))
def test_order_makes_no_difference(counts):
    assert entities(counts) == entities(dict(reversed(counts.items())))[::-1]
