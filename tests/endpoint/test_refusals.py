"""Nothing is written, and no outside call is made."""

import pytest

SIZE = "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }"


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { SERVICE %s { ?s ?p ?o } }",
        "ASK{sErViCe#x\nSILENT%s{}}",
        "SELECT * { \\u0053ERVI\\U00000043E %s {} }",
        "SELECT * { VALUES ?x { %s } FILTER(1<2)SERVICE?x#>\n{} }",
        "PREFIX : %s PREFIX SERVICE: <urn:> SELECT * { SERVICE:a {} }",
        "PREFIX : %s PREFIX truesehhhce: <urn:> SELECT * { ?s ?p trueservice:a {} }",
        "SELECT * { FILTER EXISTS { SERVICE %s {} } }",
        "DESCRIBE ?s { { SELECT ?s { SERVICE %s { ?s ?p ?o } } } }",
        "LOAD %s",
    ],
)
def test_no_outside_call_is_made(ask, trap, query):
    response = ask(query=query % f"<http://{trap}/>")
    assert (response.status, b"refused" in response.data) == (400, True)


@pytest.mark.parametrize(
    ("query", "value"),
    [
        (
            'SELECT ?service { BIND ("SERVICE <urn:a> {}" AS ?service) } # service',
            "SERVICE <urn:a> {}",
        ),
        ("SELECT (<urn:service> AS ?service) (1 AS ?SERVICE) (2 AS ?sehhhce) {}", "urn:service"),
        ("PREFIX service: <urn:> SELECT (service:service AS ?service) {}", "urn:service"),
        (r"SELECT ('\\u0073 \u0073ervice' AS ?service) {}", r"\u0073 service"),
    ],
)
def test_the_word_service_is_fine_elsewhere(ask, query, value):
    (row,) = ask(query=query).json()["results"]["bindings"]
    assert row["service"]["value"] == value


@pytest.mark.parametrize(
    "update", ["DELETE WHERE { ?s ?p ?o }", "# a service\nPREFIX a: <urn:> clear all"]
)
def test_updates_are_refused(ask, update):
    before = ask(query=SIZE).json()
    for response in (
        ask(query=update),
        ask(update=update),
        ask(method="POST", update=update),
        ask(method="POST", headers={"Content-Type": "application/sparql-update"}, body=update),
    ):
        assert (response.status, b"read-only" in response.data) == (400, True)
    assert ask(query=SIZE).json() == before
