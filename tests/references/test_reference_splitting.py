"""What corrects the splitter's network, given made-up chances. Every cited work is synthetic."""

from itertools import pairwise

import numpy as np
import pytest
from scholarkg.extractors.references import pieces
from scholarkg.extractors.references.consistency import beginnings
from scholarkg.extractors.references.numbering import parted
from scholarkg.extractors.references.samples import Sample
from scholarkg.extractors.references.tokens import Tokens
from scholarkg.extractors.references.works import further_works

NAMES = ["Abara", "Brandt", "Costa", "Dunmore", "Ibsen", "Kessler", "Marlow", "Noor", "Pike"]
ENTRIES = [f"{name} J, Wu C (2011) Carbon in marshes,\nWetl Sci 8, 33" for name in NAMES]
NUMBERED = [f"[{number}] {entry}" for number, entry in enumerate(ENTRIES, 1)]


def split(entries, doubts):
    """The network is sure of each clause, but for those that open with a key of `doubts`."""
    text = "\n".join(entries)
    clauses = pieces.clauses(Tokens.of(text))
    starts = clauses.tokens.starts[clauses.bounds[:-1]]
    true = np.cumsum([0] + [len(entry) + 1 for entry in entries])
    chances = np.where(np.isin(starts, true), 0.999, 0.001)
    for opening, chance in doubts.items():
        chances[starts.tolist().index(text.index(opening))] = chance
    cuts = [*starts[beginnings(clauses, chances)], len(text)]
    return [text[start:stop].strip() for start, stop in pairwise(cuts)]


def test_a_label_within_a_count_begins_an_entry():
    assert split(NUMBERED, {"[4]": 0.0001}) == NUMBERED


def test_an_entry_within_a_count_is_not_cut_in_two():
    assert split(NUMBERED, {"Wetl": 0.999}) == NUMBERED


def test_a_work_on_its_own_line_under_one_number_stands_alone():
    entries = [*NUMBERED[:3], ENTRIES[-1], *NUMBERED[3:]]
    assert split(entries, {"Pike": 0.3}) == entries


def test_a_number_after_the_last_entry_does_not_extend_the_count():
    entries = [f"{number} {entry}" for number, entry in enumerate(ENTRIES, 1)]
    entries[-1] += ",\n10 pages"
    assert split(entries, {}) == entries


def test_line_numbers_are_no_labels():
    entries = [
        f"{2 * at + 1} " + entry.replace("\n", f"\n{2 * at + 2} ")
        for at, entry in enumerate(ENTRIES)
    ]
    assert split(entries, {}) == entries


def test_a_doubtful_line_that_opens_as_the_others_do_begins_an_entry():
    assert split(ENTRIES, {"Ibsen": 0.01}) == ENTRIES


def test_a_piece_unlike_the_others_and_without_a_date_stays_with_its_entry():
    assert split(ENTRIES, {"Wetl": 0.95}) == ENTRIES


def test_a_key_on_its_own_line_stays_with_its_entry():
    entries = [f"[{entry[:3]}11]\n{entry}" for entry in ENTRIES[:3]]
    assert split(entries, {"Brandt": 0.9999}) == entries


@pytest.mark.parametrize(
    "works",
    [
        ["[5] T. Marlow, Phys. Lett. B 12, 301 (1999);", "R. Ibsen, hep-ph/9912345."],
        ["Marlow T., Wetl. Sci., 8 (1982) 66;", "van Dam J., Wetl. Sci., 9 (1984) 215c."],
        ["T. Marlow, Nucl. Phys. B5, 62 (1998);", "Phys. Lett. B 4, 38 (1999)."],
        ["[1] D. Noor, PoS 7 (2015) 12.", "C. Pike and F. Wu, PoS 6 (2014) 2."],
        ["(4) (a) Noor, F.; Wu, C. Org. Lett. 1971, 2.", "(b) Pike, G. Org. Lett. 1975, 5."],
        ["b) F. Noor, Org. Lett. 1971, 2.", "c) G. Pike, Org. Lett. 1975, 5."],
        ["Noor, F.; Pike, G.; Wu, C. Org. Lett. 1971, 12, 205."],
        ["T. Marlow, Phys. Rev. D 7, 83 (2004); Erratum ibid. D 7, 109 (2005)."],
        ["T. Marlow, Phys. Rev. D 7, 83 (2004); R. Ibsen, private communication."],
        ["Noor F. Marshes. In: Proc. of Soils; 2005 Jun 3-5; Boston, MA. Leiden: Delta; 2006."],
    ],
)
def test_only_whole_works_are_parted_in_use_and_in_training(works):
    entry = " ".join(works)
    assert further_works(entry) == [entry.index(work) for work in works[1:]]
    labelled = parted(Sample("", [("reference", entry)]))
    assert [span.of(labelled.text) for span in labelled.spans("reference")] == works
