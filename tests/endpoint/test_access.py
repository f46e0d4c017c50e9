"""Who may read a graph from a browser, and links behind a reverse proxy."""

import re

import pytest
from scholarkg import ScholarKGError
from scholarkg.kg.folder import GraphFolder

ASK, OTHER = "/sparql?query=ASK{}", "https://other.example"
PUBLIC = "https://kg.example/my/kg"


@pytest.mark.parametrize(
    ("options", "status", "allowed"),
    [
        ({}, 403, None),
        ({"url_prefix": "/kg"}, 403, None),
        ({"allow_origins": [f"{OTHER}.org", "http://other.example"]}, 403, None),
        ({"allow_origins": ["HTTPS://Other.example:443/"]}, 200, OTHER),
        ({"allow_origins": ["*"]}, 200, "*"),
        ({"private": False}, 200, "*"),
        ({"url_prefix": PUBLIC}, 200, "*"),
        ({"private": False, "allow_origins": ["https://third.example"]}, 200, None),
    ],
)
def test_which_sites_may_read(app_of, options, status, allowed):
    client = app_of(**options).test_client()
    wish = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    preflight = client.options("/sparql", headers={"Origin": OTHER, **wish})
    answer, listing, error = (
        client.get(path, headers={"Origin": OTHER})
        for path in (ASK, "/queries.json", "/sparql?query=x")
    )
    assert answer.status_code == listing.status_code == status
    for response in (preflight, answer, listing, error):
        assert response.headers.get("Access-Control-Allow-Origin") == allowed
    if allowed:
        assert preflight.status_code == 204
        assert "POST" in preflight.access_control_allow_methods
        assert "content-type" in preflight.access_control_allow_headers
        assert {"Scholarkg-Generation", "Scholarkg-Note"} <= set(
            answer.access_control_expose_headers
        )


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "rebound.example"}, 403),
        ({"Host": "127.0.0.1.rebound.example"}, 403),
        ({"Host": "[broken"}, 403),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document", "Origin": OTHER}, 403),
        ({"Sec-Fetch-Site": "same-origin", "Origin": "https://proxy.example"}, 200),
    ],
)
def test_a_private_graph_is_for_its_own_pages_and_for_links(ask, headers, status):
    assert ask(query="ASK {}", headers=headers).status == status


@pytest.mark.parametrize("path", ["/", ASK, "/sparql?query=x", "/no/such/page"])
def test_every_response_names_its_generation_and_keeps_to_this_host(ask, sample_graph, path):
    headers = ask(path).headers
    assert headers["Scholarkg-Generation"] == GraphFolder(sample_graph).manifest().generation
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "default-src 'self'" in headers["Content-Security-Policy"]


def test_a_page_can_set_its_own_policy(app_of):
    app = app_of()
    app.add_url_rule("/own", "own", lambda: ("", {"Content-Security-Policy": "sandbox"}))
    assert app.test_client().get("/own").headers.getlist("Content-Security-Policy") == ["sandbox"]


@pytest.mark.parametrize(
    ("url_prefix", "root"), [("/my/kg/", "http://localhost/my/kg"), (PUBLIC, PUBLIC)]
)
@pytest.mark.parametrize("passed", ["/my/kg", ""], ids=["kept", "stripped"])
def test_links_follow_the_prefix_and_no_forwarded_header(app_of, url_prefix, root, passed):
    client = app_of(url_prefix=url_prefix).test_client()
    forged = {"X-Forwarded-Host": "forged.example", "X-Forwarded-Prefix": "/forged"}
    assert client.get(passed + ASK).json["boolean"]
    assert (
        f"<{root}/sparql>"
        in client.get(f"{passed}/sparql", headers=forged | {"Accept": "text/turtle"}).text
    )
    links = re.findall(
        r'(?:href|src|action)="(/[^"]*)', client.get(f"{passed}/", headers=forged).text
    )
    assert links
    assert all(link.startswith("/my/kg/") for link in links)


@pytest.mark.parametrize(
    ("options", "status"), [({}, 200), ({"private": False}, 403), ({"url_prefix": "/kg"}, 403)]
)
def test_only_a_visitor_at_this_machine_may_try_a_text(app_of, options, status):
    assert app_of(**options).test_client().get("/try").status_code == status


def test_behind_a_proxy_it_answers_to_the_public_name_and_no_other(app_of):
    client = app_of(url_prefix=PUBLIC).test_client()
    assert client.get(ASK, headers={"Host": "kg.example"}).status_code == 200
    assert client.get(ASK, headers={"Host": "rebound.example"}).status_code == 403


@pytest.mark.parametrize(
    "options",
    [
        {"url_prefix": "kg"},
        {"url_prefix": "//other.example"},
        {"url_prefix": "/kg/../x"},
        {"url_prefix": "https://kg.example/kg?x"},
        {"allow_origins": ["other.example"]},
        {"allow_origins": [f"{OTHER}/page"]},
        {"allow_origins": ["null"]},
    ],
)
def test_a_malformed_option_is_refused(app_of, options):
    with pytest.raises(ScholarKGError, match="write it as"):
        app_of(**options)
