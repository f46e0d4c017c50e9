"""`open`, on a folder and on a real server."""

import gc
import re
import shutil
import socket
import subprocess
import sys
from threading import Thread

import pandas as pd
import psutil
import pytest
import scholarkg
from scholarkg import ScholarKGError
from scholarkg.kg.client import MissingDataWarning, open
from scholarkg.kg.folder import GraphFolder
from scholarkg.queries import canned_queries
from scholarkg.server import create_app
from werkzeug.serving import make_server
from werkzeug.utils import redirect

DTYPES = {"iri": "string", "text": "string", "integer": "Int64", "number": "float64"}
ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"


@pytest.fixture(scope="module", params=["folder", "server"])
def graph(request, sample_graph, address):
    with open(sample_graph if request.param == "folder" else address) as opened:
        yield opened


@pytest.mark.filterwarnings("ignore::scholarkg.kg.client.MissingDataWarning")
def test_every_canned_query_has_its_declared_types_with_or_without_rows(graph, sample_graph):
    listing, sizes = graph.queries(), []
    assert list(listing.index) == list(canned_queries())
    for name, query in canned_queries().items():
        rows = graph.run(name)
        assert list(rows) == listing.loc[name, "columns"]
        assert list(map(str, rows.dtypes)) == [DTYPES[kind] for kind in query.columns.values()]
        assert rows.attrs["generation"] == GraphFolder(sample_graph).about().id
        sizes.append(len(rows))
    assert min(sizes) == 0 < max(sizes)


def test_parameters_reach_the_query(graph, sample_graph):
    top = graph.run("top-software", limit=2, domain=None)
    assert top.to_numpy().tolist() == scholarkg.query(sample_graph, "top-software", limit=2).rows
    shares = graph.run("software-share-by-year", software=top.software)
    assert set(shares.name) == set(top.name)
    tools, data = (
        graph.run("top-artifacts", class_="tool"),
        graph.run("top-artifacts", **{"class": "data"}),
    )
    assert len(tools) and len(data) and not set(tools.resource) & set(data.resource)


@pytest.mark.parametrize(
    ("terms", "dtype", "values"),
    [
        ("9007199254740993 UNDEF", "Int64", [2**53 + 1, None]),
        ("1 2.5 1e-3 UNDEF", "float64", [1, 2.5, 0.001, None]),
        ("true UNDEF false", "boolean", [True, None, False]),
        ('"2020"^^xsd:gYear', "Int64", [2020]),
        ('"2020-02-29"^^xsd:date UNDEF', "datetime64", [pd.Timestamp("2020-02-29"), None]),
        ('"2020-01-01T10:00:00+02:00"^^xsd:dateTime', "datetime64", [pd.Timestamp("2020-01-01T08:00Z")]),
        ('"NA" "" "007" "=1" "é\\t\\n"@fr <urn:a> UNDEF', "string", ["NA", "", "007", "=1", "é\t\n", "urn:a", None]),
        ('"2020-02-29"^^xsd:date "2020-02"^^xsd:gYearMonth', "string", ["2020-02-29", "2020-02"]),
        ('1 "one"^^xsd:integer', "string", ["1", "one"]),
        ("99999999999999999999", "string", ["99999999999999999999"]),
        ("UNDEF", "string", [None]),
    ],
)  # fmt: skip
def test_values_keep_their_types(graph, terms, dtype, values):
    column = graph.query(f"SELECT ?x {{ VALUES ?x {{ {terms} }} }}").x
    assert str(column.dtype).startswith(dtype)
    assert [None if pd.isna(value) else value for value in column] == values


def test_ask_construct_and_a_long_query(graph):
    assert graph.query(f"ASK {{ FILTER(false) }} # {'é' * 300_000}").answer.tolist() == [False]
    made = graph.query("CONSTRUCT { <urn:a> <urn:b> 3 } {}")
    assert made.to_dict("records") == [{"subject": "urn:a", "predicate": "urn:b", "object": 3}]


def test_missing_data_is_a_warning_at_the_callers_line(graph):
    with pytest.warns(MissingDataWarning, match="--scimago") as caught:
        assert graph.run("software-per-article-by-journal-rank").empty
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("name", "parameters", "message"),
    [
        ("top-sofware", {}, "top-software"),
        ("top-software", {"limt": 3}, "limit"),
        ("software-versions", {"software": "SPSSS"}, r"SPSS\b"),
        ("software-share-by-year", {"software": []}, "software is empty"),
        ("top-software", {"domain": ""}, "domain is empty"),
    ],
)
def test_a_mistake_is_told(graph, name, parameters, message):
    with pytest.raises(ScholarKGError, match=message):
        graph.run(name, **parameters)


def test_a_bad_query_is_told(graph):
    with pytest.raises(ScholarKGError, match="read-only"):
        graph.query("CLEAR ALL")


def test_a_query_is_stopped_at_the_timeout_and_the_next_is_answered(sample_graph):
    with open(sample_graph, timeout=2) as graph:
        with pytest.raises(ScholarKGError, match="2 seconds"):
            graph.query(ENDLESS)
        assert graph.query("ASK {}").answer[0]


def test_a_server_is_found_behind_a_prefix_and_a_redirect(sample_graph):
    app = create_app(sample_graph, url_prefix="/kg")

    def moved(environ, start):
        if environ["PATH_INFO"] == "/old/sparql":
            return redirect(f"/kg/sparql?{environ['QUERY_STRING']}", 301)(environ, start)
        return app(environ, start)

    server = make_server("127.0.0.1", 0, moved)
    Thread(target=server.serve_forever).start()
    try:
        for path in ("/kg", "/kg/", "/kg/sparql", "/kg/sparql/?query=x", "/old"):
            graph = open(f"http://127.0.0.1:{server.port}{path}")
            assert graph.query("ASK {}").answer[0]
            assert len(graph.run("top-software", limit=3)) == 3
    finally:
        server.shutdown()
        app.extensions["scholarkg"].close()


def test_what_is_no_graph_is_told(tmp_path, address):
    with socket.socket() as unused, socket.create_server(("127.0.0.1", 0)) as silent:
        unused.bind(("127.0.0.1", 0))
        for place, message in {
            tmp_path: "holds no graph",
            address.removeprefix("http://"): f"write {address}",
            f"http://127.0.0.1:{unused.getsockname()[1]}": "refused",
            f"http://127.0.0.1:{silent.getsockname()[1]}": "no answer in 0.2 seconds",
        }.items():
            with pytest.raises(ScholarKGError, match=message):
                open(place, timeout=0.2)
    with pytest.raises(ScholarKGError, match="needs the graph's folder"):
        open(address).network()


@pytest.mark.parametrize("closed", [True, False])
def test_the_worker_ends_with_its_graph(sample_graph, closed):
    before = set(psutil.Process().children())
    graph = open(sample_graph)
    graph.query("ASK {}")
    assert set(psutil.Process().children()) - before
    if closed:
        graph.close()
        with pytest.raises(ScholarKGError, match="closed"):
            graph.query("ASK {}")
    else:
        del graph
        gc.collect()
    assert not set(psutil.Process().children()) - before


def test_an_open_graph_follows_a_build_and_survives_a_change_of_folder(
    sample_graph, tmp_path, monkeypatch
):
    copy = shutil.copytree(sample_graph, tmp_path / "g")
    monkeypatch.chdir(tmp_path)
    with open("g") as graph:
        before = graph.run("articles-by-year")
        monkeypatch.chdir(copy)
        scholarkg.build([], copy, remove=["10.5555/synthetic.01"])
        after = graph.run("articles-by-year")
    assert after.articles.sum() == before.articles.sum() - 1
    assert before.attrs["generation"] != after.attrs["generation"] == GraphFolder(copy).about().id


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_the_manuals_script_needs_no_main_guard(sample_graph, examples, tmp_path, start):
    manual = (examples.parent / "docs" / "clients.md").read_text("utf-8")
    (tmp_path / "g").symlink_to(sample_graph)
    (tmp_path / "script.py").write_text(
        f"import multiprocessing\nmultiprocessing.set_start_method({start!r}, force=True)\n"
        + re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
        + "print(len(top))"
    )
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, timeout=120
    )
    assert (done.stdout, done.stderr, done.returncode) == ("5\n", "", 0)


def test_opening_does_not_load_pandas(sample_graph):
    code = "import sys, scholarkg; scholarkg.open(sys.argv[1]); sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, sample_graph], timeout=120).returncode == 0
