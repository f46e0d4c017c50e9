"""A real server, over HTTP on loopback."""

import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import scholarkg
import urllib3
from rdflib import Graph
from rdflib.plugins.stores.sparqlstore import SPARQLStore
from scholarkg.queries import canned_queries

COUNT = "SELECT (COUNT(*) AS ?n) { ?a a <http://schema.org/ScholarlyArticle> }"


@pytest.fixture(scope="module")
def graph(sample_graph, tmp_path_factory):
    return shutil.copytree(sample_graph, tmp_path_factory.mktemp("served") / "graph")


@pytest.fixture(scope="module")
def address(graph):
    program = Path(sys.executable).with_name("scholarkg")
    arguments = [program, "serve", "--graph", graph, "--port", "0", "--timeout", "3"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        server.terminate()


@pytest.fixture(scope="module")
def ask(address):
    def request(path="/sparql", method="GET", headers=None, body=None, **fields):
        content = {"body": body} if body else {"fields": fields}
        return urllib3.request(
            method, address + path, headers=headers, retries=False, timeout=60, **content
        )

    return request


def articles(ask):
    return int(ask(query=COUNT).json()["results"]["bindings"][0]["n"]["value"])


def test_every_canned_query_answers_in_every_form(ask):
    listed = ask("/queries.json").json()
    assert [each["name"] for each in listed] == list(canned_queries())
    for each in listed:
        path = f"/queries/{each['name']}"
        assert ask(path).status == 200
        answer = ask(f"{path}.json").json()
        assert ask(query=ask(f"{path}.rq").data.decode()).json() == answer
        assert ask(f"{path}.csv").data.decode().splitlines()[0] == ",".join(answer["head"]["vars"])
    assert b"/queries/top-software" in ask("/").data
    assert (ask("/queries/none").status, ask("/queries/top-software", limit="x").status) == (
        404,
        400,
    )


def test_a_parameter_stays_a_term_and_stays_text(ask):
    value = '" } UNION { ?s ?p ?o } <script>'
    assert (
        ask("/queries/software-sentences.json", software=value).json()["results"]["bindings"] == []
    )
    assert b"<script>" not in ask("/queries/software-sentences", software=value).data


@pytest.mark.parametrize(
    ("query", "accept", "start"),
    [
        (COUNT, "application/sparql-results+xml", b"<?xml"),
        (COUNT, "text/csv", b"n\r\n40"),
        (COUNT, "text/tab-separated-values", b"?n\n40"),
        ("ASK {}", "application/sparql-results+json", b'{"head"'),
        ("CONSTRUCT { <urn:a> <urn:b> 1 } {}", "application/n-triples", b"<urn:a> <urn:b>"),
    ],
)
def test_content_negotiation(ask, query, accept, start):
    posted = {"Accept": accept, "Content-Type": "application/sparql-query; charset=UTF-8"}
    for response in (
        ask(query=query, headers={"Accept": accept}),
        ask(method="POST", headers=posted, body=query),
    ):
        assert response.headers["Content-Type"].startswith(accept)
        assert response.data.startswith(start)


def test_rdflib_reads_it_unchanged(address):
    assert [int(n) for (n,) in Graph(SPARQLStore(f"{address}/sparql")).query(COUNT)] == [40]


@pytest.fixture
def trap():
    """A port of ours that nothing may connect to."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"<http://127.0.0.1:{listener.getsockname()[1]}/>"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { SERVICE %s { ?s ?p ?o } }",
        "ASK{sErViCe#x\nSILENT%s{}}",
        "SELECT * { \\u0053ERVI\\U00000043E %s {} }",
        "SELECT * { VALUES ?x { %s } FILTER(1<2)SERVICE?x#>\n{} }",
        "PREFIX : %s PREFIX SERVICE: <urn:> SELECT * { SERVICE:a {} }",
        "SELECT * { FILTER EXISTS { SERVICE %s {} } }",
        "LOAD %s",
    ],
)
def test_no_outside_call_is_made(ask, trap, query):
    response = ask(query=query % trap)
    assert (response.status, b"refused" in response.data) == (400, True)


def test_from_is_never_fetched(ask, trap):
    assert ask(query=f"ASK FROM {trap} {{ ?s ?p ?o }}").json()["boolean"] is False


def test_the_word_service_is_fine_elsewhere(ask):
    query = 'SELECT ?service { BIND ("SERVICE <urn:service> {}" AS ?service) } # service'
    (row,) = ask(query=query).json()["results"]["bindings"]
    assert row["service"]["value"] == "SERVICE <urn:service> {}"


def test_updates_are_refused(ask):
    update = "DELETE WHERE { ?s ?p ?o }"
    for response in (
        ask(query=update),
        ask(method="POST", update=update),
        ask(method="POST", headers={"Content-Type": "application/sparql-update"}, body=update),
    ):
        assert (response.status, b"read-only" in response.data) == (400, True)
    assert articles(ask) == 40


def test_a_syntax_error_gives_its_position(ask):
    response = ask(query="SELECT * {\n ?s ?p }")
    assert (response.status, b"at 2:" in response.data) == (400, True)


@pytest.mark.parametrize(
    "query",
    [
        "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }",
        "ASK " + "{" * 50_000 + "}" * 50_000,
    ],
    ids=["endless", "deep"],
)
def test_a_runaway_query_is_stopped_and_the_server_goes_on(ask, query):
    response = ask(method="POST", query=query)
    assert (response.status, b"was stopped" in response.data) == (503, True)
    assert articles(ask) == 40


def test_other_sites_cannot_read_a_private_graph(ask):
    assert ask(query=COUNT, headers={"Host": "rebound.example"}).status == 403
    foreign = ask(query=COUNT, headers={"Origin": "https://other.example"})
    assert "Access-Control-Allow-Origin" not in foreign.headers


def test_a_port_in_use_is_told(address, graph, command):
    done = command("serve", "--graph", graph, "--port", address.rpartition(":")[2])
    assert (done.returncode, "cannot listen" in done.stderr) == (1, True)


def test_the_next_generation_is_picked_up(ask, graph, tmp_path):
    paper = tmp_path / "new.txt"
    paper.write_text("A synthetic note.")
    scholarkg.build([paper], graph)
    assert articles(ask) == 41
    scholarkg.build([], graph, remove=[str(paper)])
    assert articles(ask) == 40
