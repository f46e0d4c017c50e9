"""The SPARQL 1.1 Protocol, and what real clients send."""

import re
from urllib.parse import parse_qs, quote, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import QueryResultsFormat, RdfFormat, parse, parse_query_results
from rdflib import RDF, Graph, Namespace
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.web.endpoint import _parsed

COUNT = "SELECT (COUNT(*) AS ?n) ('é' AS ?e) { ?a a schema:ScholarlyArticle }"
TRIPLE = "CONSTRUCT { <urn:a> schema:name 'é' } {}"
JSON, XML = "application/sparql-results+json", "application/sparql-results+xml"
DIRECT, FORM = "application/sparql-query", "application/x-www-form-urlencoded"
MF = Namespace("http://www.w3.org/2001/sw/DataAccess/tests/test-manifest#")
HT = Namespace("http://www.w3.org/2011/http#")
CNT = Namespace("http://www.w3.org/2011/content#")
UT = Namespace("http://www.w3.org/2009/sparql/tests/test-update#")


def media_type(response):
    return response.headers["Content-Type"].partition(";")[0]


def results(response):
    assert response.status == 200, response.data
    return parse_query_results(
        response.data, QueryResultsFormat.from_media_type(media_type(response))
    )


def triples(response):
    assert response.status == 200, response.data
    return list(parse(response.data, RdfFormat.from_media_type(media_type(response))))


def test_the_w3c_query_cases_that_need_no_named_graphs(corpora, ask, trap):
    manifest = Graph().parse(corpora / "w3c-sparql-protocol" / "manifest.ttl")
    value, passed = manifest.value, []

    def at_home(text):
        return re.sub(r"kasei\.us|example\.org", trap, text)

    for case in manifest.subjects(RDF.type, MF.ProtocolTest):
        name = case.partition("#")[2]
        if name.startswith("update") or value(case, UT.graphData):
            continue
        (request,) = manifest.items(value(value(case, MF.action), HT.requests))
        fields, body = value(request, HT.headers), value(request, HT.body)
        response = ask(
            at_home(value(request, HT.absolutePath)),
            str(value(request, HT.methodName)),
            {
                str(value(h, HT.fieldName)): str(value(h, HT.fieldValue))
                for h in manifest.items(fields)
            },
            body and at_home(value(body, CNT.chars)).encode(value(body, CNT.characterEncoding)),
        )
        expected = value(request, HT.resp)
        statuses = [each[-3] for each in manifest.objects(expected, MF.expectedStatus)]
        assert str(response.status)[0] in statuses, name
        if form := value(expected, MF.expectedFormat):
            found = type(triples(response) if str(form) == "RDF" else results(response)).__name__
            assert (
                found
                == {"RDF": "list", "boolean": "QueryBoolean", "tabular": "QuerySolutions"}[
                    str(form)
                ]
            )
        if (truth := value(expected, MF.expectedBoolean)) is not None:
            assert bool(results(response)) is truth.value, name
        passed.append(name)
    assert len(passed) == 21


@pytest.fixture(params=["get", "form", "direct", "charset", "chunked", "multipart"])
def send(request, ask):
    def sent(query, accept):
        if request.param in ("get", "multipart"):
            return ask(
                method="GET" if request.param == "get" else "POST",
                headers={"Accept": accept},
                query=query,
            )
        kind, body = {
            "form": (FORM, urlencode({"query": query})),
            "direct": (DIRECT, query.encode()),
            "charset": (f"{DIRECT}; charset=UTF-8", query.encode("utf-8-sig")),
            "chunked": (DIRECT, (bytes([byte]) for byte in query.encode())),
        }[request.param]
        return ask(method="POST", headers={"Accept": accept, "Content-Type": kind}, body=body)

    return sent


@pytest.mark.parametrize(
    "accept",
    [JSON, XML, "text/csv", "text/tab-separated-values", "application/json", "application/xml"],
)
def test_results_by_method_and_media_type(send, accept):
    response = send(COUNT, accept)
    assert media_type(response) == accept
    if accept == "text/csv":
        assert response.data.decode() == "n,e\r\n40,é\r\n"
    else:
        assert [[term.value for term in row] for row in results(response)] == [["40", "é"]]


@pytest.mark.parametrize(
    "accept",
    [
        "text/turtle",
        "application/n-triples",
        "application/rdf+xml",
        "application/ld+json",
        "text/plain",
    ],
)
def test_triples_by_method_and_media_type(send, accept):
    response = send(TRIPLE, accept)
    assert media_type(response) == accept
    assert [quad.object.value for quad in triples(response)] == ["é"]


@pytest.mark.parametrize(
    ("query", "accept", "parameters", "expected"),
    [
        (COUNT, "", "", JSON),
        (TRIPLE, "*/*", "", "text/turtle"),
        (COUNT, f"{JSON};q=0.5, {XML}", "", XML),
        (COUNT, f"{XML}; charset=utf-8", "", XML),
        (COUNT, "text/html, image/gif, *; q=.2, */*; q=.2", "", JSON),
        (TRIPLE, f"{XML}, application/rdf+xml", "", "application/rdf+xml"),
        (TRIPLE, JSON, "", "text/turtle"),
        (
            COUNT,
            f"{JSON},application/json,text/javascript",
            "format=json&output=json&results=json",
            JSON,
        ),
        (TRIPLE, "*/*", "format=xml&output=xml&results=xml", "application/rdf+xml"),
        (TRIPLE, "*/*", "format=json-ld&format=application/ld+json", "application/ld+json"),
        (COUNT, JSON, "output=CSV", "text/csv"),
        (COUNT, XML, "format=&default-graph-uri=&timeout=0", XML),
    ],
)
def test_negotiation(ask, query, accept, parameters, expected):
    response = ask(f"/sparql?query={quote(query)}&{parameters}", headers={"Accept": accept})
    assert (response.status, media_type(response)) == (200, expected)
    assert "Accept" in response.headers["Vary"]


def test_r_is_told_the_encoding_and_gets_years_as_integers(ask):
    response = ask(
        query="SELECT ?year { ?a a schema:ScholarlyArticle ; scholarkg:year ?year }",
        headers={"Accept": XML},
    )
    assert response.headers["Content-Type"] == f"{XML}; charset=utf-8"
    assert {row[0].datatype.value.partition("#")[2] for row in results(response)} == {"integer"}


@pytest.mark.parametrize(("method", "size"), [("GET", 16_500), ("GET", 64_000), ("POST", 990_000)])
def test_a_long_query(ask, method, size):
    response = ask(method=method, query=f"SELECT (STRLEN('{'x' * size}') AS ?n) {{}}")
    assert next(results(response))[0].value == str(size)


@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters='\\"\r\n')))
def test_text_comes_back_exact(ask, text):
    assert next(results(ask(query=f'SELECT ("={text}" AS ?x) {{}}')))[0].value == f"={text}"


@pytest.mark.parametrize(
    ("method", "parameters", "headers", "body", "status", "says"),
    [
        ("GET", "query=SELECT+*+%7B%0A+?s+?p+%7D", {}, None, 400, "at 2:9"),
        ("GET", "query=SELECT+?service+%7B%0A+?s+?p+%7D", {}, None, 400, "at 2:9"),
        ("GET", "query=", {}, None, 400, "at 1:1"),
        ("GET", "query=ASK%7B%7D&query=ASK%7B%7D", {}, None, 400, "exactly one"),
        ("GET", "query=ASK%7B?s+?p+'%E9'%7D", {}, None, 400, "UTF-8"),
        ("GET", "query=ASK%7B%7D&default-graph-uri=no+iri", {}, None, 400, "not valid"),
        ("GET", "query=ASK%7B%7D&format=yaml", {}, None, 400, "'yaml'"),
        ("GET", "query=SELECT('%01'AS?x)%7B%7D&format=xml", {}, None, 400, "control character"),
        ("GET", "query=ASK%7B%7D", {"Accept": "image/png"}, None, 406, JSON),
        ("PUT", "query=ASK%7B%7D", {}, None, 405, "read-only"),
        ("POST", "", {}, None, 400, "exactly one"),
        ("POST", "", {"Content-Type": DIRECT}, b"ASK { ?s ?p '\xe9' }", 400, "UTF-8"),
        ("POST", "", {"Content-Type": DIRECT}, b"ASK {}".ljust(1_000_001), 400, "longer than"),
        ("POST", "", {"Content-Type": "text/plain"}, b"ASK {}", 415, DIRECT),
        (
            "POST",
            "",
            {"Content-Type": f"{DIRECT}; charset=UTF-16"},
            "ASK {}".encode("utf-16"),
            415,
            "UTF-8",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_told_why(ask, method, parameters, headers, body, status, says):
    response = ask(f"/sparql?{parameters}", method, headers, body)
    assert (response.status, media_type(response)) == (status, "text/plain")
    assert says in response.data.decode()


@given(
    st.lists(st.sampled_from([*"%&=+\\xu4n\né", "%41", "%5C", "%25", "%2B", "%c3%A9"])).map("".join)
)
def test_parameters_are_read_as_the_standard_library_reads_them(text):
    assert _parsed(text.encode()) == parse_qs(text, keep_blank_values=True)


def test_a_body_past_the_limit_is_refused_and_not_cut(app_of):
    client, body = app_of().test_client(), b"ASK {}".ljust(4_000_001)
    unknown_length = {"CONTENT_LENGTH": "", "wsgi.input_terminated": True}
    for overrides in ({}, unknown_length):
        response = client.post(
            "/sparql", data=body, content_type=DIRECT, environ_overrides=overrides
        )
        assert response.status_code == 413


def test_a_dataset_is_looked_for_in_the_store_and_never_fetched(ask, trap):
    anything, graph = "{ { ?s ?p ?o } UNION { GRAPH ?g { ?s ?p ?o } } }", f"http://{trap}/"
    assert results(ask(query=f"ASK {anything}"))
    for clause in ("FROM", "FROM NAMED"):
        assert not results(ask(query=f"ASK {clause} <{graph}> {anything}"))
    for parameter in ("default-graph-uri", "named-graph-uri"):
        assert not results(ask(query=f"ASK {anything}", **{parameter: graph}))


def test_a_relative_iri_is_one_of_the_graph(ask, sample_graph):
    (row,) = results(ask(query="SELECT (<software/r> AS ?x) {}"))
    assert row[0].value == GraphFolder(sample_graph).manifest().base_iri + "software/r"


def test_head_gives_the_headers_of_get(ask):
    head, get = (ask(method=method, query=COUNT) for method in ("HEAD", "GET"))
    assert (head.data, int(head.headers["Content-Length"])) == (b"", len(get.data))


def test_with_no_query_the_service_describes_itself(ask, server):
    described = triples(ask(headers={"Accept": "text/turtle"}))
    assert f"{server.address}/sparql" in {quad.object.value for quad in described}
