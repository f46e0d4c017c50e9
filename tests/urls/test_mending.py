"""Finding addresses in running text. All texts are synthetic."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.spans import Layer, Span
from scholarkg.extractors.urls.mending import written_addresses


def found(text, entries=()):
    return list(written_addresses(text, Layer(entries)))


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("(see https://example.org/tool).", "https://example.org/tool"),
        ("(https://example.org/Tool_(2)).", "https://example.org/Tool_(2)"),
        ("“https://example.org/a”, they say", "https://example.org/a"),
        ("[https://example.org/a].Then", "https://example.org/a"),
        ("<https://example.org/a>;", "https://example.org/a"),
        ("at https://example.org/a.<sup>2</sup>", "https://example.org/a"),
        ("at https://example.org/a[^2]", "https://example.org/a"),
        ("at https://example.org/a[12].", "https://example.org/a"),
        ("at https://example.org/a.The rest", "https://example.org/a"),
        ("**https://example.org/my\\_tool**", "https://example.org/my_tool"),
        ("at www.example.org, and", "www.example.org"),
        ("at example.org/tool.", "example.org/tool"),
        ("Tool (example.org) is", "example.org"),
        ("from ftp://ftp.example.org/pub/a.tar.gz.", "ftp://ftp.example.org/pub/a.tar.gz"),
        ("at https://example.org/a?ids=1,2&b=3.", "https://example.org/a?ids=1,2&b=3"),
        ("Data, doi:10.5061/dryad.abc12.", "doi:10.5061/dryad.abc12"),
        # Split by spaces
        ("at https: //example.org/a for", "https://example.org/a"),
        ("at http:// www. example. org/a for", "http://www.example.org/a"),
        ("at https://example.org/ my_tool/v2 for", "https://example.org/my_tool/v2"),
        ("at https://example.org/my_ tool for", "https://example.org/my_tool"),
        ("at https://example.org/a. html for", "https://example.org/a.html"),
        ("at https://example.org/a? id=4 for", "https://example.org/a?id=4"),
        ("at https://example.org/ ~lee for", "https://example.org/~lee"),
        ("1 https://example.org/tools/ parser", "https://example.org/tools/parser"),
        ("at https://github.com/example/ parser and", "https://github.com/example/parser"),
        # Wrapped
        ("at https://example.org/long-\nname for", "https://example.org/long-name"),
        ("at https://example.org/a/\r\n  b/c.zip for", "https://example.org/a/b/c.zip"),
        ("at https://example\n.org/a for", "https://example.org/a"),
        ("at https://example.org/a\n/b for", "https://example.org/a/b"),
        (
            "https://doi.org/10\n.1000/j.abc.2020\n.01.004.",
            "https://doi.org/10.1000/j.abc.2020.01.004",
        ),
        ("https://doi.org/10.1000/\nabc.12.", "https://doi.org/10.1000/abc.12"),
        (
            "https://doi.org/10.1000/S0000-0000\n(20)30000-1.",
            "https://doi.org/10.1000/S0000-0000(20)30000-1",
        ),
        # Followed by words that are no part of it
        ("at https://example.org/ and elsewhere", "https://example.org/"),
        ("at https://example.org/a/ using\nthe defaults", "https://example.org/a/"),
        ("at https://example.org/a/ before\nthe run", "https://example.org/a/"),
        ("on the https://example.org/ website.", "https://example.org/"),
        ("at https://example.org. 12 samples", "https://example.org"),
        ("at https://example.org/a. RNA-seq data", "https://example.org/a"),
        ("at https://example.org/a. H1N1/09 data", "https://example.org/a"),
        ("at https://example.org/a. 1000 runs", "https://example.org/a"),
        ("at https://example.org/a/ 2019.", "https://example.org/a/"),
        ("at https://example.org/a/ 12/03/2019.", "https://example.org/a/"),
        ("at https://example.org/a/ (accessed 1 May)", "https://example.org/a/"),
        ("at https://example.org/a/\nResults\n", "https://example.org/a/"),
        ("at https://example.org/a-\n\nNext paragraph", "https://example.org/a-"),
        ("at https://github.com/example/ under a licence", "https://github.com/example/"),
        ("https://doi.org/10.1000/abc PMID: 12345", "https://doi.org/10.1000/abc"),
    ],
)
def test_an_address_comes_whole_and_alone(text, url):
    assert [link.url for link in found(text)] == [url]


@pytest.mark.parametrize(
    "text",
    [
        "Write to lee@cs.example.org or to www@example.org.",
        "Doses of 10.5000/kg and/or 3 mg/ml, in Node.js/ASP.NET.",
        "J. Synth. 1, 2 (2020). doi:10.1000/abc",
        "The http:// prefix and the WWW. Then",
    ],
)
def test_what_is_no_address(text):
    assert found(text) == []


def test_addresses_in_a_row_stay_apart():
    text = "http://example.org/a/ http://example.org/b,www.example.org/c/\n2 example.org/d/ example.org/e"
    assert [link.url.rstrip("/")[-2:] for link in found(text)] == ["/a", "/b", "/c", "/d", "/e"]


def test_an_address_ends_with_its_reference():
    text = "Tool. https://example.org/a/\n1000Genomes. Data."
    assert found(text, [Span(0, text.index("\n"))])[0].url == "https://example.org/a/"


PIECES = ["http://", "www.", "example", ".org", "/", " ", "\n", "(", ")", ".", "-", "10.5281/", "é"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_a_span_holds_just_its_address(text):
    end = 0
    for link in found(text):
        assert end <= link.start < link.end
        assert "".join(link.of(text).split()) == link.url
        end = link.end


@pytest.mark.parametrize(
    "unit", ["http://", "www.", "a.", "http://a.org/a- ", "http://a.org/)", ": /"]
)
def test_a_long_odd_run_spares_the_next_address(unit):
    text = unit * (40_000 // len(unit)) + "\n\nSee https://example.org/tool."
    assert found(text)[-1].url == "https://example.org/tool"


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize("first", ["10.5281/zenodo.12", "https://doi.org/10.5061/dryad.a1"])
def test_one_doi_does_not_continue_another(first, gap):
    second = "10.5281/zenodo.34"
    assert [link.url for link in found(first + gap + second)] == [first, second]
