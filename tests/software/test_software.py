"""The shipped models on synthetic sentences."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.document import Block, Document
from scholarkg.extractors.sentences import split_sentences
from scholarkg.extractors.software.decoding import completed, joined
from scholarkg.extractors.software.extractor import SoftwareExtractor
from scholarkg.extractors.software.labels import NAME, SCHEME, Annotation
from scholarkg.extractors.spans import Span

USED = "Statistical analyses were performed using SPSS version 20 (IBM Corp., Armonk, NY)."


@pytest.fixture(scope="module")
def find():
    extractor = SoftwareExtractor()

    def run(text, kind="paragraph"):
        return extractor(Document("synthetic", "text", text, [Block(0, len(text), kind)]))

    return run


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("The counts were then summarized with an R script.", ["R"]),
        ("The two measures were correlated (R = 0.8, p < 0.01).", []),
        ("Firms with high R&D spending grew faster.", []),
        ("The ball python is a snake that feeds on small rodents.", []),
        ("The beam was dispersed by a prism and focused onto the slit.", []),
        ("Images were segmented with the software Zorblatix (version 2.1).", ["Zorblatix"]),
        (
            "Reads were mapped with STAR and quantified with featureCounts.",
            ["STAR", "featureCounts"],
        ),
    ],
)
def test_names_are_told_by_their_context(find, text, names):
    assert [mention.text for mention in find(text)[0]] == names


def test_types_details_and_relations(find):
    mentions, relations = find(
        "Here we present Quuxify, a new tool for counting moss. Quuxify is freely available at "
        "https://example.org/quuxify under the GPL. "
        "Mixed models were fitted with the lme4 package in R version 3.6.1."
    )
    assert [(m.text, m.mention_type) for m in mentions] == [
        ("Quuxify", "Creation"),
        ("Quuxify", "Deposition"),
        ("lme4", "Usage"),
        ("R", "Usage"),
    ]
    assert [m.software_type for m in mentions[2:]] == ["PlugIn", "ProgrammingEnvironment"]
    assert {(r.kind, r.source.text, r.target.text) for r in relations} == {
        ("URL_of", "https://example.org/quuxify", "Quuxify"),
        ("License_of", "GPL", "Quuxify"),
        ("PlugIn_of", "lme4", "R"),
        ("Version_of", "3.6.1", "R"),
    }


@pytest.mark.parametrize(
    ("kinds", "names"),
    [
        ({"Bog Pad": "Application", "Quux": "Application"}, ["Bog Pad Quux"]),
        ({"Bog Pad": "Application", "Quux": "PlugIn"}, ["Bog Pad", "Quux"]),
        ({"Bog Pad": "Application", "BP": "Application"}, ["Bog Pad", "BP"]),
        (dict.fromkeys(["Bog", "Pad", "Quux"], "Application"), ["Bog", "Pad", "Quux"]),
    ],
)
def test_two_applications_side_by_side_are_one_name(kinds, names):
    text = " ".join(kinds)
    spans = [
        Annotation(text.index(name), text.index(name) + len(name), NAME, "Usage", kind)
        for name, kind in kinds.items()
    ]
    assert [span.of(text) for span in joined(text, spans)] == names


def test_a_name_written_apart_stays_whole(find):
    text = "Statistical analyses were done using Graph Pad Prism 5.0 (Graph Pad Software, USA)."
    (mention,) = find(text)[0]
    assert [each.text for each in (mention, mention.details[0])] == ["Graph Pad Prism", "5.0"]


def test_a_reference_gives_no_mentions(find):
    assert find(USED, kind="reference") == ([], [])


@pytest.mark.parametrize(
    "odd", ["ACGT" * 20_000, "word, " * 3_000, "\x00\u200b\ufffd 𝒳 \u0301" * 50], ids=len
)
def test_one_huge_or_odd_sentence_spares_the_others(find, odd):
    text = f"{USED} Then {odd} end. {USED}"
    assert [m.of(text) for m in find(text)[0]] == ["SPSS", "SPSS"]


def test_a_name_deep_in_a_long_sentence_keeps_its_place(find):
    text = "We measured " + "the height, " * 150 + "and analysed all of them using Stata software."
    assert [(m.start, m.text) for m in find(text)[0]] == [(text.index("Stata"), "Stata")]


@given(st.text(max_size=40), st.text(max_size=40))
def test_findings_are_ordered_spans_of_their_sentences(find, before, after):
    text = f"{before} using MATLAB 7.1 {after}"
    mentions, _ = find(text)
    assert [m.start for m in mentions] == sorted({m.start for m in mentions})
    for mention in mentions:
        for span in (mention, *mention.details):
            assert mention.sentence.start <= span.start < span.end <= mention.sentence.end
            assert span.of(text) == span.text


@given(st.text(st.sampled_from('Aa.? \n"()1•é𝒳'), max_size=60))
def test_sentences_lose_and_repeat_nothing(text):
    sentences = split_sentences(text, Span(0, len(text)))
    assert "".join("".join(s.of(text) for s in sentences).split()) == "".join(text.split())


@pytest.mark.parametrize("space", "\xa0\x85\u2009\u202f\u2028\u3000", ids=ascii)
def test_any_white_space_splits_as_a_space_does(space):
    text = "It is in class I . We thank A . Doe. Moss grows."
    whole = Span(0, len(text))
    assert split_sentences(text.replace(" .", f"{space}."), whole) == split_sentences(text, whole)


@given(st.lists(st.integers(0, SCHEME.tags - 1), max_size=12))
def test_any_tags_become_consistent_spans(tags):
    kinds = [None] * len(tags)
    for first, last, kind in SCHEME.spans(tags):
        assert all(tag == SCHEME.begin(kind) + 1 for tag in tags[first + 1 : last])
        kinds[first:last] = [kind] * (last - first)
    assert kinds == [SCHEME.kinds[(tag - 1) // 2] if tag else None for tag in tags]


def test_a_saved_forest_answers_as_scikit_learn_does(tmp_path):
    ensemble = pytest.importorskip("sklearn.ensemble")
    from scholarkg.extractors.forest import Forest

    rows = np.random.default_rng(0).integers(0, 9, (300, 4)).tolist()
    classes = [(row[0] + row[1] * row[2]) % 3 for row in rows[:200]]
    Forest.train(rows[:200], classes, n_estimators=9).save(tmp_path / "forest.npz")
    theirs = ensemble.RandomForestClassifier(9, random_state=0).fit(rows[:200], classes)
    ours = Forest.load(tmp_path / "forest.npz").predict(rows[200:])
    assert ours == pytest.approx(theirs.predict_proba(rows[200:]), abs=1e-3)


@pytest.mark.parametrize(
    ("text", "tagged", "whole"),
    [
        ("with lme4.", [(5, 8, NAME), (8, 9, "Version")], ["lme4"]),
        ("with SPM8.", [(5, 8, NAME), (8, 9, "Version")], ["SPM", "8"]),
        ("with plink1.9", [(5, 10, NAME), (10, 13, "Version")], ["plink", "1.9"]),
        ("(http://example.org/a).", [(1, 5, "URL")], ["http://example.org/a"]),
    ],
)
def test_a_span_that_stops_within_a_word_is_completed(text, tagged, whole):
    spans = completed(text, [Annotation(*each) for each in tagged])
    assert [span.of(text) for span in spans] == whole
