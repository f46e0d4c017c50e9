import socket
from functools import partial

import pytest
import urllib3
from scholarkg.kg.web.hosting import hosting
from scholarkg.server import create_app


@pytest.fixture(scope="session")
def server(sample_graph):
    """The real server, on loopback."""
    with hosting(partial(create_app, sample_graph, 300), "127.0.0.1", 0) as host:
        yield host


@pytest.fixture(scope="session")
def ask(server):
    def request(path="/sparql", method="GET", headers=None, body=None, **fields):
        content = {"fields": fields} if fields else {"body": body}
        return urllib3.request(
            method, server.address + path, headers=headers, retries=False, timeout=120, **content
        )

    return request


@pytest.fixture
def app_of(sample_graph):
    """Makes applications with other options, for Flask's test client."""
    apps = []

    def make(graph=sample_graph, **options):
        apps.append(create_app(graph, **options))
        return apps[-1]

    yield make
    for app in apps:
        app.extensions["scholarkg"].close()


@pytest.fixture
def trap():
    """The host and port of a socket of ours that nothing may connect to."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"127.0.0.1:{listener.getsockname()[1]}"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.fixture(scope="session")
def endless():
    return "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"
