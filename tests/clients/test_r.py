"""examples/scholarkg.R against a real server."""

import re
import shutil
import socket
import ssl
import subprocess
from threading import Thread

import pytest
import scholarkg
from scholarkg.kg.folder import GraphFolder
from scholarkg.queries import canned_queries
from scholarkg.server import create_app
from werkzeug.serving import make_server

CLASSES = {"iri": "character", "text": "character", "integer": "integer", "number": "numeric"}


@pytest.fixture
def r(rscript, examples, address, tmp_path):
    """Runs R code in which `url` is the server's, and gives the lines that it printed."""

    def run(code, url=address, **environment):
        head = "source(commandArgs(TRUE)[1]); url <- commandArgs(TRUE)[2]\n"
        (tmp_path / "test.R").write_text(head + code, "utf-8")
        return rscript(
            tmp_path / "test.R", examples / "scholarkg.R", url, **environment
        ).splitlines()

    return run


def test_every_canned_query_has_its_declared_types(r):
    printed = r("""for (name in scholarkg_queries(url)$name) {
      rows <- suppressWarnings(scholarkg_run(url, name), classes = "scholarkg_missing_data")
      writeLines(paste(c(name, names(rows), vapply(rows, class, "")), collapse = " "))
    }""")
    assert [line.split() for line in printed] == [
        [name, *query.columns, *map(CLASSES.get, query.columns.values())]
        for name, query in canned_queries().items()
    ]


def test_the_manuals_example_gives_the_commands_answer(r, examples, address, sample_graph):
    manual = (examples.parent / "docs" / "clients.md").read_text("utf-8")
    code = re.search(r"```r\nsource.*?\nurl.*?\n(.*?)```", manual, re.DOTALL)[1]
    printed = r(f"""invisible({{ {code} }})
      shares <- scholarkg_run(paste0(url, "/sparql/"), "software-share-by-year", software = top$name)
      stopifnot(setequal(shares$software, top$software), nrow(scholarkg_run(url, "top-artifacts", class = "data", limit = 1e5)) > 0)
      writeLines(c(attr(top, "generation"), paste(top$name, top$articles)))""")
    rows = scholarkg.query(sample_graph, "top-software", years="2015-2020", limit=5).rows
    assert printed == [GraphFolder(sample_graph).about().id, *(f"{n} {a}" for _, n, a in rows)]


@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
def test_values_are_exact_and_typed(r, locale):
    printed = r(
        r"""
      is <- function(terms, expected) {
        found <- scholarkg_query(url, sprintf("SELECT ?x { VALUES ?x { %s } }", terms))$x
        if (!identical(found, expected)) cat(terms, "gave", deparse(found), "\n")
      }
      is('"NA" "" UNDEF "007" "=1" "true" "<a>" <urn:a>', c("NA", "", NA, "007", "=1", "true", "<a>", "urn:a"))
      is('"é 中 😀"@fr " a "', c("\u00e9 \u4e2d \U1f600", " a "))
      is('"é\\t\\r\\n\\"\\\\n\\u0001\\u2028"', "\u00e9\t\r\n\"\\n\u0001\u2028")
      is("1 UNDEF -2", c(1L, NA, -2L))
      is("99999999999", 99999999999)
      is('1 2.5 1e-3 "INF"^^xsd:double', c(1, 2.5, 0.001, Inf))
      is("true UNDEF false", c(TRUE, NA, FALSE))
      is('"2020"^^xsd:gYear', 2020L)
      is('"2020-02-29"^^xsd:date UNDEF', as.Date(c("2020-02-29", NA)))
      is('"2020-01-01T10:00:00+02:00"^^xsd:dateTime', as.POSIXct("2020-01-01 08:00", "UTC"))
      is('"2020-02-29"^^xsd:date "2020-02"^^xsd:gYearMonth', c("2020-02-29", "2020-02"))
      is('1 "one"^^xsd:integer', c("1", "one"))
      is("", character())
      long <- paste("ASK { FILTER(false) } #", strrep("x", 500000))
      cat(scholarkg_query(url, long)$answer, unlist(scholarkg_query(url, 'CONSTRUCT { <urn:a> <urn:b> "c .\\td" } {}')))
    """,
        LC_ALL=locale,
    )
    assert printed == ["FALSE urn:a urn:b c .\td"]


def test_errors_and_notes_are_the_servers(r):
    with socket.socket() as unused, socket.create_server(("127.0.0.1", 0)) as silent:
        unused.bind(("127.0.0.1", 0))
        calls = {
            'scholarkg_query(url, "CLEAR ALL")': "error .*read-only",
            'scholarkg_run(url, "top-sofware")': "error .*top-software",
            'scholarkg_run(url, "software-versions", software = "SPSSé&x")': "error .*SPSSé&x",
            'scholarkg_run(url, "top-software", 3)': "error name each parameter",
            'scholarkg_run(url, "top-software", domain = NA)': "error domain is empty",
            'scholarkg_run(url, "completeness-by-citations")': "missing_data .*--icite",
            'scholarkg_queries("g")': "error g is not an address",
            f'scholarkg_queries("http://127.0.0.1:{unused.getsockname()[1]}")': "error no answer",
            f'scholarkg_queries("http://127.0.0.1:{silent.getsockname()[1]}", 1)': "error .*in 1 seconds",
        }
        tell = "condition = function(c) writeLines(paste(class(c)[1], conditionMessage(c)))"
        printed = r("\n".join(f"tryCatch({call}, {tell})" for call in calls))
    for line, expected in zip(printed, calls.values(), strict=True):
        assert re.match(f"scholarkg_{expected}", line)


@pytest.mark.skipif(
    not all(map(shutil.which, ["curl", "openssl"])), reason="needs curl and openssl"
)
def test_https_behind_a_prefix(r, sample_graph, tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    app = create_app(sample_graph, url_prefix="/kg")
    server = make_server("127.0.0.1", 0, app, ssl_context=context)
    Thread(target=server.serve_forever).start()
    try:
        printed = r(
            """writeLines(scholarkg_run(url, "top-software", limit = 2)$name)
            tryCatch(scholarkg_query(url, "CLEAR ALL"), error = function(e) cat(conditionMessage(e)))""",
            f"https://127.0.0.1:{server.port}/kg/sparql",
            CURL_CA_BUNDLE=str(certificate),
            no_proxy="127.0.0.1",
        )
    finally:
        server.shutdown()
        app.extensions["scholarkg"].close()
    assert printed[:2] == [
        row[1] for row in scholarkg.query(sample_graph, "top-software", limit=2).rows
    ]
    assert "read-only" in printed[2]
