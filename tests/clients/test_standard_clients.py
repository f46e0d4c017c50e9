"""Other people's SPARQL clients, unchanged, against a real server."""

import pytest
from rdflib import Graph, Literal, URIRef
from rdflib.plugins.stores.sparqlstore import SPARQLStore

YEAR = "https://scholarkg.example.org/vocab/year"
WHERE = f"{{ ?article a <http://schema.org/ScholarlyArticle> ; <{YEAR}> ?year }}"
SELECT = f"SELECT ?article ?year {WHERE} ORDER BY ?article"
CONSTRUCT = f"CONSTRUCT {{ ?article <{YEAR}> ?year }} {WHERE}"


@pytest.fixture(scope="module")
def years(select, sample_graph):
    rows = select(sample_graph, SELECT)
    assert len(rows) == 40
    return rows


def pairs(graph):
    return sorted((str(article), year.toPython()) for article, _, year in graph)


def test_the_sparql_package_of_r(rscript, address, years):
    if rscript("-e", "cat(requireNamespace('SPARQL', quietly = TRUE))") != "TRUE":
        pytest.skip("needs R's SPARQL package, from Debian's r-cran-sparql")
    code = (
        "suppressMessages(library(SPARQL)); rows <- SPARQL(commandArgs(TRUE)[1], commandArgs(TRUE)[2])$results;"
        "stopifnot(is.numeric(rows$year)); writeLines(paste(rows$article, rows$year))"
    )
    printed = rscript("-e", code, f"{address}/sparql", SELECT)
    assert printed.splitlines() == [f"<{article}> {year}" for article, year in years]


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_sparqlwrapper(address, years, method):
    wrapper = pytest.importorskip("SPARQLWrapper")

    def ask(sparql, format=wrapper.XML):
        client = wrapper.SPARQLWrapper(f"{address}/sparql", returnFormat=format)
        client.setMethod(method)
        client.setQuery(sparql)
        return client.queryAndConvert()

    rows = ask(SELECT, wrapper.JSON)["results"]["bindings"]
    assert [(row["article"]["value"], int(row["year"]["value"])) for row in rows] == years
    assert len(ask(SELECT).getElementsByTagName("result")) == len(years)
    assert ask(f"ASK {WHERE}", wrapper.JSON)["boolean"] is True
    assert pairs(ask(CONSTRUCT)) == years
    assert pairs(Graph().parse(data=ask(CONSTRUCT, wrapper.TURTLE), format="turtle")) == years


@pytest.mark.parametrize("method", ["GET", "POST", "POST_FORM"])
def test_the_sparql_store_of_rdflib(address, years, method):
    graph = Graph(SPARQLStore(f"{address}/sparql", method=method))
    assert [(str(row.article), row.year.toPython()) for row in graph.query(SELECT)] == years
    assert graph.query(f"ASK {WHERE}").askAnswer is True
    assert pairs(graph.query(CONSTRUCT)) == years
    assert graph.value(URIRef(years[0][0]), URIRef(YEAR)) == Literal(years[0][1])
