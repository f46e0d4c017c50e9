"""The graph of the bundled sample: valid, documented, and in agreement with itself."""

import random
import re

import pyshacl
import pytest
import rdflib
import scholarkg
from pyoxigraph import DefaultGraph, RdfFormat, Store
from scholarkg.benchmarks.generated import build_generated
from scholarkg.kg.folder import GraphFolder
from scholarkg.ontology import PREFIXES, SHAPES, VOCABULARY
from scholarkg.queries import canned_queries

SHARED = "?a scholarkg:hasBody true FILTER NOT EXISTS { ?a skg:documentType 'editorial' } FILTER NOT EXISTS { ?a skg:documentType 'correction' }"
FROM_MENTIONS = {
    "top-software": (
        ["software", "articles"],
        "SELECT ?s (COUNT(DISTINCT ?a) AS ?n) { ?a schema:mentions/skg:software ?s } GROUP BY ?s",
    ),
    "most-acknowledged": (
        ["party", "articles", "citations"],
        """SELECT ?p (COUNT(?a) AS ?n) (SUM(?c) AS ?sum) {
            { SELECT DISTINCT ?a ?p { ?a scholarkg:acknowledgement/scholarkg:party ?p } }
            ?a scholarkg:citationsInCorpus ?c } GROUP BY ?p""",
    ),
    "acknowledgement-ranks": (
        ["articles", "parties"],
        """SELECT ?n (COUNT(*) AS ?parties) {
            SELECT (COUNT(*) AS ?n) { ?a scholarkg:acknowledges ?p } GROUP BY ?p } GROUP BY ?n""",
    ),
    "co-acknowledged": (
        ["party", "other_party", "articles"],
        """SELECT ?p ?q (COUNT(*) AS ?n) { ?a scholarkg:acknowledges ?p, ?q FILTER (STR(?p) < STR(?q)) }
            GROUP BY ?p ?q HAVING (COUNT(*) > 1)""",
    ),
    "top-artifacts": (
        ["resource", "articles"],
        """SELECT ?r (COUNT(DISTINCT ?a) AS ?n) {
            ?a scholarkg:urlMention/scholarkg:resource ?r . ?r dct:type dcmitype:Software } GROUP BY ?r""",
    ),
    "hosts-by-year": (
        ["host", "year", "articles"],
        """SELECT ?h ?y (COUNT(DISTINCT ?a) AS ?n) { ?a scholarkg:year ?y ; scholarkg:urlMention ?m .
            ?m scholarkg:resource/scholarkg:host ?h ; scholarkg:urlClass ?c FILTER (?c != 'other')
            } GROUP BY ?h ?y""",
    ),
    "cited-in-corpus": (
        ["article", "citations"],
        "SELECT ?b (COUNT(*) AS ?n) { [] schema:citation ?b . ?b a schema:ScholarlyArticle } GROUP BY ?b",
    ),
}


def triples(graph):
    store = Store.read_only(str(GraphFolder(graph).store()))
    return store.dump(format=RdfFormat.N_TRIPLES, from_graph=DefaultGraph()).decode()


@pytest.fixture(scope="module", params=["sample", "enriched"])
def data(request, sample_graph, tmp_path_factory):
    graph = sample_graph
    if request.param == "enriched":
        build_generated(graph := tmp_path_factory.mktemp("enriched"), 12)
    return rdflib.Graph().parse(data=triples(graph), format="nt")


def test_the_graph_has_the_shapes(data):
    conforms, _, report = pyshacl.validate(data, shacl_graph=str(SHAPES))
    assert conforms, report[:3000]


def test_the_shapes_refuse_a_mention_without_its_types():
    mention = f"<urn:m> <{PREFIXES['skg']}software> <urn:s> ."
    broken = rdflib.Graph().parse(data=mention, format="nt")
    assert not pyshacl.validate(broken, shacl_graph=str(SHAPES))[0]


def test_each_term_of_ours_is_defined(data):
    ours = (PREFIXES["skg"], PREFIXES["scholarkg"])
    used = {term for triple in data for term in triple if str(term).startswith(ours)}
    assert used - set(rdflib.Graph().parse(VOCABULARY).subjects()) == set()


def test_each_finding_stands_in_its_sentence(sample_graph, select):
    rows = select(
        sample_graph,
        """SELECT ?text ?sentence (?start - ?offset AS ?at) {
            ?m nif:isString|nif:anchorOf ?text ; nif:beginIndex ?start ; nif:sentence ?s .
            ?s nif:anchorOf ?sentence ; nif:beginIndex ?offset }""",
    )
    assert len(rows) > 200
    assert [text for text, sentence, at in rows if not sentence.startswith(text, at)] == []


def test_a_citation_of_software_leads_to_the_cited_article(sample_graph, select):
    cited = """SELECT DISTINCT ?doi { [] skg:software/rdfs:label "ReadSieve" ;
        skg:referredToByCitation/cito:cites/datacite:doi ?doi }"""
    assert select(sample_graph, cited) == [("10.5555/synthetic.04",)]


@pytest.mark.parametrize("name", FROM_MENTIONS)
def test_totals_equal_the_same_question_asked_of_the_mentions(sample_graph, select, name):
    columns, sparql = FROM_MENTIONS[name]
    wanted = {"limit": 9999, "top": 25, "citations": "corpus"}
    unlimited = {p: wanted[p] for p in canned_queries()[name].parameters if p in wanted}
    table = scholarkg.query(sample_graph, name, **unlimited)
    chosen = [tuple(row[table.columns.index(c)] for c in columns) for row in table.rows]
    assert chosen
    assert sorted(chosen) == sorted(select(sample_graph, sparql))


def test_top_software_by_mention_type(sample_graph, select):
    created = """SELECT ?s (COUNT(DISTINCT ?a) AS ?n) { ?a schema:mentions ?m .
        ?m skg:software ?s ; skg:mentionType skg:MentionType_Creation } GROUP BY ?s"""
    rows = scholarkg.query(sample_graph, "top-software", mention_type="creation").rows
    assert rows
    assert sorted((iri, n) for iri, _, n in rows) == sorted(select(sample_graph, created))


def test_shares_leave_out_notices_and_articles_without_a_body(sample_graph, select):
    rows = scholarkg.query(sample_graph, "publishing-share").rows
    with_code = f"""SELECT (COUNT(DISTINCT ?a) AS ?n) {{ {SHARED}
        ?a scholarkg:urlMention [ scholarkg:role 'produced' ; scholarkg:urlClass 'tool' ] }}"""
    assert sum(row[3] for row in rows) == 37
    assert [(sum(row[1] for row in rows),)] == select(sample_graph, with_code)


def test_each_query_answers_on_a_graph_without_its_data(graph_of, record, select):
    graph = graph_of(record("empty", type="editorial"))
    answering = {name for name, query in canned_queries().items() if select(graph, query.sparql)}
    assert answering == {
        "articles-by-domain",
        "articles-by-year",
        "graph-statistics",
        "list-articles",
    }


def test_order_workers_and_steps_make_no_difference(sample, sample_graph, tmp_path):
    papers = sorted(sample.iterdir())
    random.Random(0).shuffle(papers)
    scholarkg.build(papers[:15], tmp_path / "graph", workers=1)
    scholarkg.build(papers[10:], tmp_path / "graph", workers=3)

    def timeless(graph):
        return sorted(re.sub(r".*generatedAtTime.*\n", "", triples(graph)).splitlines())

    assert timeless(tmp_path / "graph") == timeless(sample_graph)
