import shutil
from urllib.parse import urljoin, urlsplit

import pytest
import scholarkg
from pyoxigraph import RdfFormat, Store
from rdflib import RDF, VOID, Graph, Literal, Namespace, URIRef
from rdflib.compare import isomorphic
from scholarkg.kg import review
from scholarkg.kg.folder import DEFAULT_BASE_IRI as BASE
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.web import nodes
from scholarkg.kg.web.vocabulary import ARROWS, BOXES

SD = Namespace("http://www.w3.org/ns/sparql-service-description#")
BROWSER = {"Accept": "text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"}


def rdf(client, path, media_type="text/turtle"):
    response = client.get(path, headers={"Accept": media_type}, follow_redirects=True)
    assert (response.status_code, response.mimetype) == (200, media_type), path
    assert "Accept" in response.vary
    return Graph().parse(data=response.data, format=media_type)


def test_every_kind_of_iri_dereferences(odd_client, odd_graph, select):
    iris = select(
        odd_graph,
        f'SELECT DISTINCT ?n {{ {{ ?n ?p ?o }} UNION {{ ?s ?p ?n }} UNION {{ ?s ?n ?o }} FILTER (isIRI(?n) && STRSTARTS(STR(?n), "{BASE}")) }} ORDER BY ?n',
    )
    paths = [iri.removeprefix(BASE) for (iri,) in iris]
    kinds = {(path.split("/")[0], path.count("/"), "%" in path): path for path in paths}
    assert len(kinds) > 15
    for path in kinds.values():
        described = rdf(odd_client, f"/{path}")
        assert URIRef(BASE + path) in described.all_nodes(), path
        page = odd_client.get(f"/{path}", headers=BROWSER, follow_redirects=True)
        assert (page.status_code, page.mimetype) == (200, "text/html"), path


@pytest.mark.parametrize(
    "media_type",
    ["text/turtle", "application/ld+json", "application/n-triples", "application/rdf+xml"],
)
def test_each_syntax_has_the_triples_of_the_store(odd_client, odd_graph, media_type):
    node, store = (
        f"<{BASE}article/doi/10.5555/plain>",
        Store.read_only(str(GraphFolder(odd_graph).store())),
    )
    stored = store.query(
        f"CONSTRUCT {{ {node} ?p ?o . ?s ?q {node} }} {{ {{ {node} ?p ?o }} UNION {{ ?s ?q {node} }} }}"
    )
    expected = Graph().parse(data=stored.serialize(format=RdfFormat.N_TRIPLES), format="nt")
    assert isomorphic(rdf(odd_client, "/article/doi/10.5555/plain", media_type), expected)


def test_what_points_to_a_node_comes_in_linked_pages(client, sample_graph, select, monkeypatch):
    monkeypatch.setattr(nodes, "_INCOMING", 25)
    node, path, found, pages = URIRef(f"{BASE}software/spss"), "/software/spss?format=nt", [], 0
    while path:
        response, pages = client.get(path), pages + 1
        found += Graph().parse(data=response.data, format="nt").subject_predicates(node)
        link = response.headers.get("Link")
        path = link and urljoin(path, link[1 : link.index(">")])
    assert pages > 1
    assert sorted((str(s), str(p)) for s, p in found) == sorted(
        select(sample_graph, f"SELECT ?s ?p {{ ?s ?p <{node}> }}")
    )


def test_errors_are_pages_for_browsers_and_text_for_programs(client):
    asked = [
        ("/software/none", BROWSER, 404, "text/html"),
        ("/software/none", {"Accept": "text/turtle"}, 404, "text/plain"),
        ("/software/spss", {"Accept": "image/png"}, 406, "text/plain"),
        ("/software/spss?format=doc", BROWSER, 406, "text/plain"),
        ("/software/spss?sentences=0", BROWSER, 400, "text/html"),
        ("/vocab/none", BROWSER, 404, "text/html"),
        ("/a b/<c>/%00", BROWSER, 404, "text/html"),
    ]
    for path, headers, *expected in asked:
        response = client.get(path, headers=headers)
        assert [response.status_code, response.mimetype] == expected, path


@pytest.mark.parametrize(
    "base", ["https://example.org/lab/kg/", "https://example.org/kg#", "urn:kg:"]
)
def test_any_base_and_prefix(client_of, odd_graph, tmp_path, base):
    graph = shutil.copytree(odd_graph, tmp_path / "graph")
    scholarkg.build([], graph, base_iri=base)
    client = client_of(graph, url_prefix="/behind/proxy")
    assert URIRef(f"{base}software/spss") in rdf(client, "/behind/proxy/software/spss").subjects()
    assert client.get("/behind/proxy/suggest?q=sps").json[0]["url"] == "/behind/proxy/software/spss"
    assert (
        client.get("/behind/proxy/search", query_string={"q": f"{base}software/spss"}).location
        == "/behind/proxy/software/spss"
    )
    page = client.get("/behind/proxy/software/spss").text
    assert 'href="/behind/proxy/article/doi/10.5555/plain"' in page
    assert page.count('="/') == page.count('="/behind/proxy/')
    if base.endswith("/"):
        assert (
            client.get(f"{urlsplit(base).path}software/spss").location
            == "/behind/proxy/software/spss"
        )


def test_an_iri_that_a_merge_retires_redirects(client_of, odd_graph, tmp_path):
    graph = shutil.copytree(odd_graph, tmp_path / "graph")
    client, paths = client_of(graph), ["/software/imagej?format=ttl", "/software/matlab?format=ttl"]
    assert [client.get(path).status_code for path in paths] == [200, 200]
    scholarkg.build([], graph, decisions=review.pair_decision(graph, True, "ImageJ", "MATLAB"))
    kept, retired = sorted(map(client.get, paths), key=lambda response: response.status_code)
    assert (kept.status_code, retired.status_code) == (200, 302)
    assert retired.location == kept.request.full_path


def test_void_and_the_service_description_are_true(client, sample_graph, select):
    [(triples,)] = select(sample_graph, "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")
    for path in ("/.well-known/void", "/void", "/", "/sparql"):
        described = rdf(client, path)
        dataset = described.value(None, RDF.type, VOID.Dataset)
        assert described.value(dataset, VOID.triples) == Literal(triples)
        assert described.value(dataset, VOID.sparqlEndpoint) == URIRef("http://localhost/sparql")
    assert (None, SD.endpoint, URIRef("http://localhost/sparql")) in described
    assert client.get("/sparql", headers={"Accept": "*/*"}).mimetype == "text/turtle"
    assert client.get("/sparql", headers=BROWSER).location == "/editor"


def test_each_arrow_of_the_diagram_is_in_the_graph(sample_graph, select):
    for source, term, target in ARROWS:
        pattern = f"?a a {BOXES[source].term} ; {term} ?b . ?b a {BOXES[target].term}"
        assert select(sample_graph, f"ASK {{ {pattern} }}") == [(True,)], pattern
