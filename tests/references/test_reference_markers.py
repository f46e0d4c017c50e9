"""Markers tied to synthetic references."""

import pytest
from scholarkg.extractors.document import Reference, Work
from scholarkg.extractors.references.markers import find_markers
from scholarkg.extractors.spans import Span


def tied(body, entries, taken=()):
    """Each marker's words and targets; a reference's id is its position."""
    text, references = body, []
    for number, (entry, work) in enumerate(entries, 1):
        text += f"\n{entry}"
        references.append(Reference(len(text) - len(entry), len(text), "list", str(number), work))
    return [(m.of(text), "".join(m.targets)) for m in find_markers(text, references, taken)]


NUMBERED = [(f"[{number}] A work.", Work()) for number in range(1, 7)]
NAMED = [
    ("Lee A, Wu C (2010a) One.", Work(["Lee A", "Wu C"], year=2010)),
    ("Lee A, Wu C (2010b) Two.", Work(["Lee A", "Wu C"], year=2010)),
    ("Lee A (2012) Three.", Work(["Lee A"], year=2012)),
    ("Lee A, Pike G, Wu C (2012) Four.", Work(["Lee A", "Pike G", "Wu C"], year=2012)),
    ("van Müller J (1999) Five.", Work(["van Müller J"], year=1999)),
    ("R Core Team (2017) Six.", Work(["R Core Team"], year=2017)),
]


@pytest.mark.parametrize(
    ("body", "markers"),
    [
        ("As in [1] and [2, 4].", [("[1]", "1"), ("[2, 4]", "24")]),
        ("As in [1,3–5] and [2]-[4].", [("[1,3–5]", "1345"), ("[2]-[4]", "234")]),
        ("Как показано в [2, с. 15].", [("[2, с. 15]", "2")]),
        ("As in (1, 2) and (5).", [("(1, 2)", "12"), ("(5)", "5")]),
        ("As before.1,2 Others differ3.", [("1,2", "12"), ("3", "3")]),
        ("As before<sup>2-4</sup>.", [("<sup>2-4</sup>", "234")]),
        ("By [1, 2], equation (3) holds on [0, 1] and [2, 70].", [("[1, 2]", "12")]),
    ],
)
def test_numbers(body, markers):
    assert tied(body, NUMBERED) == markers


def test_keys():
    entries = [("[BM92] A work.", Work()), ("[DHR+ 11] Another.", Work())]
    assert tied("See [DHR+11, BM92] [sic].", entries) == [("[DHR+11, BM92]", "21")]


def test_a_list_that_lost_its_numbers_is_counted_only_if_the_count_fits():
    entries = [("A work.", Work())] * 3
    assert tied("See [1] and [2, 3].", entries) == [("[1]", "1"), ("[2, 3]", "23")]
    assert tied("See [1] and [2].", entries) == []


def test_a_footnote_marker_cites_no_reference():
    assert tied("As<sup>2</sup>.", NUMBERED, [Span(2, 14)]) == []


@pytest.mark.parametrize(
    ("body", "markers"),
    [
        ("(Lee and Wu, 2010b)", [("Lee and Wu, 2010b", "2")]),
        ("(Lee & Wu 2010a,b)", [("Lee & Wu 2010a,b", "12")]),
        ("As Lee et al. (2012) say", [("Lee et al. (2012)", "4")]),
        ("(Lee, 2012; van Muller,\n1999)", [("Lee, 2012", "3"), ("van Muller,\n1999", "5")]),
        ("(Lee 2010a, 2012)", [("Lee 2010a", "1"), ("2012", "3")]),
        ("in R (R Core Team, 2017)", [("R Core Team, 2017", "6")]),
        ("Lee was born in 2012 (Pike, 1999).", []),
    ],
)
def test_authors_and_years(body, markers):
    assert tied(body, NAMED) == markers
