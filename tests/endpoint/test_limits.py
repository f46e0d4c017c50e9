"""Queries that go too far are really stopped, and do not hold up others."""

import multiprocessing
import shutil
import socket
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from functools import partial
from threading import Event
from urllib.parse import quote, urlsplit

import psutil
import pytest
import scholarkg
import urllib3
from scholarkg.kg import query_lanes
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.query_lanes import BusyError, Caller, Lane, Places
from scholarkg.kg.querying import LimitError, Query, QueryRunner, StoreError
from scholarkg.kg.web.hosting import hosting
from scholarkg.server import create_app

PAIRS = "SELECT * { ?a ?b ?c . ?d ?e ?f }"


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@pytest.mark.parametrize(
    ("limits", "sparql", "says"),
    [
        (
            {"timeout": 0.5},
            f"SELECT (COUNT(*) AS ?n) {{ ?g ?h ?i {{ {PAIRS} }} }}",
            "after 0.5 seconds",
        ),
        ({"memory_bytes": 150_000_000}, f"{PAIRS} ORDER BY ?c ?f", "0.15 GB of memory"),
        ({"answer_bytes": 2_000_000}, PAIRS, "larger than 2 MB"),
        ({}, "ASK " + "{" * 50_000 + "}" * 50_000, "nested too deeply"),
    ],
    ids=["time", "memory", "size", "depth"],
)
def test_a_query_past_a_limit_is_stopped_and_the_next_is_answered(
    sample_graph, limits, sparql, says
):
    before = set(psutil.Process().children())
    with QueryRunner(sample_graph, **{"timeout": 300} | limits) as runner:
        with pytest.raises(LimitError, match=says):
            runner.run(Query(sparql))
        left = set(psutil.Process().children()) - before
        assert len(left) == ("answer_bytes" in limits)  # that worker stops by itself
        assert b"true" in runner.run(Query("ASK { ?s ?p ?o }")).body
    assert set(psutil.Process().children()) <= before


def test_the_limits_hold_in_a_forked_process(sample_graph, endless):
    def run_away():
        with runner, pytest.raises(LimitError, match="seconds"):
            runner.run(Query(endless))

    with QueryRunner(sample_graph, 1) as runner:
        before = runner.run(Query("ASK {}"))
        child = multiprocessing.get_context("fork").Process(target=run_away, daemon=True)
        child.start()
        child.join(120)
        assert (child.exitcode, runner.run(Query("ASK {}"))) == (0, before)


def test_a_stopped_query_is_a_503_that_asks_for_no_retry(app_of, endless):
    response = app_of(timeout=0.3).test_client().get("/sparql", query_string={"query": endless})
    assert (response.status_code, "was stopped" in response.text) == (503, True)
    assert "Retry-After" not in response.headers


def test_a_query_is_killed_when_its_client_goes(server, ask, endless):
    web = psutil.Process(server.process.pid)

    def slowed_worker():
        with suppress(psutil.NoSuchProcess):
            return [each for each in web.children(recursive=True) if each.nice() > web.nice()]

    if web.nice() == 19:
        pytest.skip("the worker is known by its lower priority")
    address = urlsplit(server.address)
    with socket.create_connection((address.hostname, address.port)) as client:
        client.sendall(
            f"GET /sparql?query={quote(endless)} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
        )
        (worker,) = until(slowed_worker)
    until(lambda: not worker.is_running())
    assert ask(query="ASK {}").json()["boolean"]


def test_stopped_queries_leave_no_threads_or_pipes(sample_graph, endless):
    with hosting(partial(create_app, sample_graph, 0.1), "127.0.0.1", 0) as host:

        def held_after(queries):
            for _ in range(queries):
                assert (
                    urllib3.request(
                        "GET", f"{host.address}/sparql", fields={"query": endless}
                    ).status
                    == 503
                )
            web = max(psutil.Process(host.process.pid).children(), key=lambda each: each.num_fds())
            return web.num_threads() + web.num_fds()

        before = held_after(2)
        assert held_after(16) - before < 12  # spare workers and pooled threads come and go


def test_slow_queries_fill_their_queue_and_leave_the_rest_free(app_of, endless, monkeypatch):
    monkeypatch.setattr(query_lanes, "SLOW_WAITING", 1)
    monkeypatch.setattr(query_lanes, "usable_cores", lambda: 2)
    app = app_of(timeout=300)
    with ThreadPoolExecutor(4) as clients, app.extensions["scholarkg"]:
        slow = [
            clients.submit(app.test_client().get, "/sparql", query_string={"query": endless})
            for _ in range(4)
        ]
        refused = next(as_completed(slow)).result()
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
        for path in ("/sparql?query=ASK{}", "/queries/top-software.csv", "/"):
            assert app.test_client().get(path).status_code == 200
        assert sum(each.done() for each in slow) == 1


def test_a_slow_query_that_had_to_wait_is_answered_in_full(sample_graph, monkeypatch):
    monkeypatch.setattr("scholarkg.kg.querying.QUICK_CPU_SECONDS", -1)
    lane, digits = Lane(), " ".join(map(str, range(100)))
    lane.slow = Places(1, 1)
    assert lane.slow.try_enter()
    sparql = f"SELECT (SUM(?a) AS ?n) {{ VALUES ?a {{{digits}}} VALUES ?b {{{digits}}} VALUES ?c {{{digits}}} }}"
    with QueryRunner(sample_graph, 300) as runner, ThreadPoolExecutor(1) as client:
        task = client.submit(runner.run_for, Caller(lane), Query(sparql, "text/csv"))
        until(lambda: lane.slow._waiting)
        lane.slow.leave()
        assert int(task.result()[0].body.split()[1]) == sum(range(100)) * 100**2
    assert lane.slow.try_enter()


def test_places_are_given_in_order_and_none_is_lost():
    places, order = Places(1, 3), []

    def visit(number):
        places.enter(float("inf"), bool)
        order.append(number)
        places.leave()

    assert places.try_enter()
    for deadline, gone in ((0, bool), (float("inf"), lambda: True)):
        with pytest.raises(BusyError):
            places.enter(deadline, gone)
    with ThreadPoolExecutor(3) as visitors:
        for number in range(3):
            visitors.submit(visit, number)
            until(lambda number=number: len(places._waiting) > number)
        with pytest.raises(BusyError):
            visit(3)
        places.leave()
    assert (order, places.try_enter(), places.try_enter()) == ([0, 1, 2], True, False)


def test_rebuilding_drops_no_request(app_of, sample_graph, tmp_path):
    graph = shutil.copytree(sample_graph, tmp_path / "graph")
    app, folder, finished, seen = app_of(graph), GraphFolder(graph), Event(), set()
    bases = {folder.manifest().generation: folder.manifest().base_iri}

    def keep_asking():
        while not finished.wait(0.01):
            response = app.test_client().get(
                "/sparql?format=csv&query=SELECT * { ?a a schema:ScholarlyArticle }"
            )
            assert response.status_code == 200, response.text
            (base,) = {article.partition("article/")[0] for article in response.text.split()[1:]}
            seen.add(
                (response.headers["Scholarkg-Generation"], base, len(response.text.split()) - 1)
            )

            assert app.test_client().get("/queries/top-software").status_code == 200

    first = folder.store()
    with ThreadPoolExecutor(3) as clients:
        asking = [clients.submit(keep_asking) for _ in range(3)]
        try:
            for base in ("https://one.example/", "https://two.example/", None):
                until(lambda: len(seen) >= len(bases) or any(each.done() for each in asking))
                if base:
                    scholarkg.build([], graph, base_iri=base)
                    bases[folder.manifest().generation] = base
        finally:
            finished.set()
    assert [each.result() for each in asking] == [None] * 3
    assert seen == {(generation, base, 40) for generation, base in bases.items()}
    assert not first.exists()


def test_a_damaged_store_is_the_servers_fault(app_of, sample_graph, tmp_path):
    graph = shutil.copytree(sample_graph, tmp_path / "graph")
    (GraphFolder(graph).store() / "CURRENT").write_text("damaged")
    with QueryRunner(graph) as runner, pytest.raises(StoreError, match=str(tmp_path)):
        runner.run(Query("ASK {}"))
    response = app_of(graph).test_client().get("/sparql?query=ASK{}")
    assert (response.status_code, str(tmp_path) in response.text) == (500, False)
