import csv
import io
import os
import pty

import pytest
import scholarkg
from scholarkg.kg import lookup
from scholarkg.kg.decisions import Decision, overruled
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.review import read_sheet, rejection, restoration, sheet

LONG, SHORT = "Example Research Trust of Utopia", "Example Trust of Utopia"
LABELS = "SELECT ?l { ?e rdfs:label ?l ; skos:hiddenLabel [] } GROUP BY ?e ?l"


@pytest.fixture
def graph(graph_of, record):
    thanks = f"=We thank {{{LONG}|funder}} and {{{SHORT}|funder}}"
    return graph_of(
        record("a", thanks + " {Ada Example|person} {SPSS} {IBM SPSS} {Quuxify} {1.0|Version}"),
        record("b", thanks + " {A. Example|person} {SPSS} {Zorblat}"),
    )


@pytest.fixture
def labels(graph, select):
    return lambda: {label for (label,) in select(graph, LABELS)}


def test_doubts_come_most_consequential_first_with_sentences(graph):
    first, second = [each for each in scholarkg.review(graph) if each.kind != "software"]
    assert ({first.name, first.other}, first.merged, first.articles) == ({LONG, SHORT}, False, 2)
    assert (second.name, second.other, second.articles) == ("A. Example", "Ada Example", 1)
    assert LONG in first.sentence


@pytest.mark.parametrize(
    ("delimiter", "encoding", "above"),
    [(",", "utf-8-sig", ""), (";", "cp1252", "Checked on Monday\r\n\r\n"), ("\t", "utf-16", "")],
)
def test_answers_survive_a_spreadsheet_and_later_builds(
    graph, labels, command, tmp_path, delimiter, encoding, above
):
    path = tmp_path / "review.csv"
    assert command("review", "--graph", graph, "--export", path).returncode == 0
    rows = list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))
    assert rows[1][6].startswith("'=")
    rows[1][0], rows[1][2] = " Yes", "1-Sep"
    with path.open("w", encoding=encoding, newline="") as file:
        file.write(above)
        csv.writer(file, delimiter=delimiter).writerows([*rows, []])
    assert command("review", "--graph", graph, "--answers", path).returncode == 0
    (tmp_path / "more.txt").write_text("This synthetic note has nothing in it.")
    assert scholarkg.build([tmp_path / "more.txt"], graph).extracted == 1
    assert len(labels() & {LONG, SHORT}) == 1
    assert all(each.kind != "organization" for each in scholarkg.review(graph))


def test_an_unclear_answer_names_its_row(graph, tmp_path):
    path = tmp_path / "review.csv"
    path.write_text(sheet(scholarkg.review(graph)).replace("\n,", "\nmaybe,", 1))
    with pytest.raises(scholarkg.ScholarKGError, match="row 2: answer yes or no, not 'maybe'"):
        read_sheet(path)


def test_export_never_overwrites_answers(graph, command, tmp_path):
    (tmp_path / "review.csv").write_text("an afternoon's work")
    assert command("review", "--graph", graph, "--export", tmp_path / "review.csv").returncode == 1
    assert (tmp_path / "review.csv").read_text() == "an afternoon's work"


def test_answers_at_the_prompt(graph, labels, command):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"y\nq\n")
    assert "Kept 1 decision" in command("review", "--graph", graph, stdin=terminal).stderr
    assert len(labels() & {LONG, SHORT}) == 1


def test_split_merge_reject_and_restore(graph, labels, command, select):
    def review(*arguments):
        done = command("review", "--graph", graph, *arguments)
        assert done.returncode == 0, done.stderr

    review("--split", "IBM SPSS", "SPSS", "--reject", "quuxify")
    assert {"IBM SPSS", "SPSS"} <= labels()
    assert "Quuxify" not in labels()
    assert not select(graph, "SELECT * { [] nif:isString '1.0' }")
    review("--restore", "Quuxify", "--merge", "IBM SPSS", "SPSS")
    assert "Quuxify" in labels()
    assert "IBM SPSS" not in labels()
    (mention,), _ = select(graph, "SELECT ?m { ?m nif:isString 'SPSS' } ORDER BY DESC(?m)")
    review("--reject", mention)
    assert {articles for *_, articles in scholarkg.query(graph, "top-software").rows} == {1}
    assert "no paper" in command("review", "--graph", graph, "--reject", "Nothing").stderr


def test_only_what_is_rejected_can_be_restored(graph, select):
    [(mention,)] = select(graph, "SELECT ?m { ?m nif:isString 'Zorblat' }")
    scholarkg.build([], graph, decisions=rejection(graph, "Quuxify"))
    with pytest.raises(scholarkg.ScholarKGError, match=r"'Quuxfy' is not rejected.*'Quuxify'"):
        restoration(graph, "Quuxfy")
    with pytest.raises(scholarkg.ScholarKGError, match="is not rejected"):
        restoration(graph, mention)
    [restored] = restoration(graph, "QUUXIFY")
    scholarkg.build([], graph, decisions=[restored, *rejection(graph, mention)])
    with pytest.raises(scholarkg.ScholarKGError, match="is not rejected"):
        restoration(graph, "Quuxify")
    assert [each.kind for each in restoration(graph, mention)] == ["mention"]


def test_a_rejection_that_would_change_nothing_is_refused(graph, select):
    [(version,)] = select(graph, "SELECT ?m { ?m nif:isString '1.0' }")
    with pytest.raises(scholarkg.ScholarKGError, match="has no mention"):
        rejection(graph, version)
    with pytest.raises(scholarkg.ScholarKGError, match="names no software"):
        rejection(graph, "Unclassified")


def test_rejecting_a_name_leaves_the_other_spellings_of_its_entity(graph, select):
    scholarkg.build([], graph, decisions=rejection(graph, "SPSS"))
    left = select(graph, "SELECT ?s { [] skg:software [] ; nif:isString ?s }")
    assert sorted(left) == [("IBM SPSS",), ("Quuxify",), ("Zorblat",)]


@pytest.mark.parametrize("named", ["spss", "ibmspss"])
def test_a_split_takes_a_merge_back_whole(named):
    entities = {"spss": "spss", "ibmspss": "spss", "pasw": "spss", "stata": "stata"}
    merge, split = ("merge", "spss", "stata"), ("split", "stata", named)
    assert set(overruled(entities, [merge]).values()) == {"stata"}
    assert overruled(entities, [merge, split]) == entities
    assert set(overruled(entities, [merge, split, merge]).values()) == {"stata"}


def test_a_merge_keeps_an_id_and_what_it_retires_redirects(graph_of, record, select):
    graph = graph_of(
        record(
            "a",
            "{Alpha Trust|funder|100000001} {A-1|grant} {Omega Fund|funder|100000002} {B-2|grant} {Gamma Council|funder}",
        ),
        decisions=[
            Decision("merge", "organization", "Alpha Trust", "Gamma Council"),
            Decision("merge", "organization", "Omega Fund", "Alpha Trust"),
        ],
    )
    kept = "organization/funder/100000001"
    assert select(graph, "SELECT ?h { [] scholarkg:acknowledges/scholarkg:handle ?h }") == [(kept,)]
    names = GraphFolder(graph).current() / lookup.FILE
    assert lookup.successor(names, "organization/funder/100000002") == kept
    assert lookup.successor(names, "organization/funder/100000002/grant/B2") == f"{kept}/grant/B2"


def test_persons_of_unlike_surnames_can_be_merged(graph_of, record, select):
    graph = graph_of(
        record("a", "{Ada Example|person} {Bo Example|person} {A. Example|person}"),
        record("b", "{Ada Synthetic|person}"),
        decisions=[Decision("merge", "person", "Ada Synthetic", "Ada Example")],
    )
    counts = "SELECT ?l ?n { [] a schema:Person ; rdfs:label ?l ; scholarkg:articles ?n }"
    assert sorted(select(graph, counts)) == [
        ("A. Example", 1),
        ("Ada Example", 2),
        ("Bo Example", 1),
    ]
    assert [(q.name, q.other) for q in scholarkg.review(graph)] == [("A. Example", "Ada Example")]
