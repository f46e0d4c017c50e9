import pytest
from scholarkg.extractors.readers.pdf.wraps import Joint, Wraps

PAPER = ["the wild type and a dose-dependent effect, with cells in a cross-linked gel", "in a tube"]


def mended(end, start, paper=PAPER, url=None):
    joint = Wraps(paper).joint(end, start, url)
    return {Joint.APART: f"{end} ", Joint.WHOLE: end, Joint.UNHYPHENATED: end[:-1]}[joint] + start


@pytest.mark.parametrize(
    ("end", "start", "whole"),
    [
        ("ana-", "lysed", "analysed"),
        ("Bio-", "conductor,", "Bioconductor,"),
        ("dose-", "dependent", "dose-dependent"),
        ("time-", "dependent", "time-dependent"),
        ("wild-", "type", "wild-type"),
        ("non-", "linear", "non-linear"),
        ("re-", "enter", "re-enter"),
        ("DNA-", "binding", "DNA-binding"),
        ("Mann-", "Whitney", "Mann-Whitney"),
        ("IL-", "6", "IL-6"),
        ("112-", "119.", "112-119."),
        ("112–", "119.", "112–119."),
        ("pre-", "and", "pre- and"),
        ("-", "then", "- then"),
        ("https://snails.example/snail-", "count", "https://snails.example/snail-count"),
        ("https://", "snails.example", "https://snails.example"),
        ("(http://www.snails.", "org).", "(http://www.snails.org)."),
        ("https://snails.example/", "roe/count.", "https://snails.example/roe/count."),
        ("doi:10.5555/", "abc", "doi:10.5555/abc"),
        ("doi:10.", "5555/abc", "doi:10.5555/abc"),
        ("doi:10.5555/j.syn.", "2019.01", "doi:10.5555/j.syn.2019.01"),
        ("https://snails.example/", "and", "https://snails.example/ and"),
        ("https://snails.example/count.", "The", "https://snails.example/count. The"),
        ("https://snails.example/count.", "12.", "https://snails.example/count. 12."),
        ("https://a.example/x", "https://b.example/y", "https://a.example/x https://b.example/y"),
    ],
)
def test_what_a_line_end_cut(end, start, whole):
    assert mended(end, start) == whole


def test_the_papers_own_spelling_decides():
    assert mended("Graph-", "Pad", ["we used GraphPad"]) == "GraphPad"
    assert mended("scikit-", "learn", ["we used scikit-learn"]) == "scikit-learn"


def test_a_paper_that_breaks_no_words_keeps_its_hyphens():
    assert mended("scikit-", "learn", ["it is well-", "known that"] * 8) == "scikit-learn"


def test_a_link_shows_that_a_hyphen_is_not_part_of_the_address():
    url = "https://snails.example/counting"
    assert mended("https://snails.example/count-", "ing", url=url) == url
