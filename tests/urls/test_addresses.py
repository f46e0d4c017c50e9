"""The normal form of an address. All addresses are synthetic."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import NamedNode
from scholarkg.extractors.urls.addresses import host, resource


@pytest.mark.parametrize(
    ("normal", "variant"),
    [
        ("example.org/Tool", "http://example.org/Tool"),
        ("example.org/Tool", "HTTPS://WWW.Example.org:443/Tool/"),
        ("example.org/Tool", "www.example.org/Tool.git"),
        ("example.org/Tool", "example.org//Tool/index.html#install"),
        ("example.org/Tool", "https://example.org/Tool?utm_source=paper"),
        ("example.org/~lee", "http://example.org/∼lee/"),
        ("example.org/~lee", "http://example.org/%7Elee"),
        ("example.org:8080/a?id=3", "http://user@example.org:8080/a?id=3"),
        ("example.org#/set/4", "https://example.org/#/set/4"),
        ("github.com/example/tool", "https://github.com/Example/Tool/tree/master"),
        ("doi.org/10.1000/abc", "http://dx.doi.org/10.1000/ABC"),
        ("doi.org/10.1000/abc", "https://doi.org/10.1000%2Fabc"),
        ("doi.org/10.1000/abc", "doi:10.1000/abc"),
        ("cran.r-project.org/package=tool", "cran.r-project.org/web/packages/tool/index.html"),
        ("example.org/a%20b%3Cc%7Cd", "example.org/a b<c|d"),
    ],
)
def test_variants_are_one_resource(normal, variant):
    assert resource(variant) == normal


def test_case_and_query_tell_resources_apart():
    urls = ["example.org/a", "example.org/A", "example.org/a?id=1", "example.org/a?id=2"]
    assert len(set(map(resource, urls))) == len(urls)


@given(st.text())
def test_any_text_has_a_normal_form_that_starts_with_its_host(text):
    assert resource(text).startswith(host(resource(text)))


@given(st.text())
def test_any_path_gives_a_valid_iri(path):
    iri = "https://" + resource("http://example.org/" + path)
    assert NamedNode(iri).value.startswith("https://example.org")
