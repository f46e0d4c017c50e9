"""The rules that follow the tagger, on synthetic sentences whose names are marked as {kind:name}."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.acknowledgements.boundaries import acronym_of, bare
from scholarkg.extractors.acknowledgements.classes import organization_class
from scholarkg.extractors.acknowledgements.disclosures import has_disclosures, without_disclosures
from scholarkg.extractors.acknowledgements.grants import funder_of
from scholarkg.extractors.acknowledgements.headings import heading_end
from scholarkg.extractors.acknowledgements.labels import SCHEME, Name
from scholarkg.extractors.acknowledgements.lines import split_lines
from scholarkg.extractors.acknowledgements.repairs import repaired
from scholarkg.extractors.acknowledgements.roles import is_author, is_thanked, names_author
from scholarkg.extractors.acknowledgements.statements import statements
from scholarkg.extractors.acknowledgements.support import support_of
from scholarkg.extractors.document import Author, Document, Metadata
from scholarkg.extractors.spans import Span

KINDS = {"P": "person", "F": "funder", "O": "organization", "G": "grant", "A": "affiliation"}


def marked_names(marked):
    text, *rest = re.split(r"\{(\w):(.*?)\}", marked)
    names = []
    for kind, words, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        names.append(Name(len(text), len(text) + len(words), KINDS[kind]))
        text += words + after
    return text, names


def parse(marked):
    text, names = marked_names(marked)
    return text, list(statements(text, Span(0, len(text)), names))


@pytest.mark.parametrize(
    ("marked", "thanked"),
    [
        ("{P:Doe} thanks {P:Roe} of the {O:Example Lab}.", ["Roe"]),
        ("{P:Doe} and {P:Roe} were supported by {F:Fund}.", ["Fund"]),
        ("We acknowledge a {F:Fund} grant {G:A1} to {P:Doe}.", ["Fund", "A1"]),
        ("{P:Doe} provided the samples.", ["Doe"]),
        ("Talks with {P:Doe} ({A:Lab}) are gratefully acknowledged.", ["Doe"]),
        ("We are grateful to {F:Fund}, to {F:Trust} and to {P:Doe}.", ["Fund", "Trust", "Doe"]),
        ("{P:Doe} is acknowledged for her help.", ["Doe"]),
        ("We thank the {O:Core} at the {O:Example University}.", ["Core"]),
        ("Funded by {F:Fund}, which had no role in the design.", ["Fund"]),
        ("{F:Fund} had no role in the design.", []),
        ("The views expressed are not those of {F:Fund} or {O:Example Lab}.", []),
        ("{P:Doe} has received honoraria from {F:Dummy Inc}.", []),
        ("The {O:Example Lab} is supported by {F:Fund}.", ["Fund"]),
        ("The {F:Example Lab} received funds from {F:Fund}.", ["Fund"]),
        ("We thank our group: {P:A}, {F:Lab}; {P:B}, {O:Core}; {P:C}; {P:D}.", [*"ABCD"]),
        ("We thank: {P:A}, {A:Lab}; {P:B}, {A:Lab}; {F:X} for money.", [*"ABX"]),
    ],
)
def test_who_is_thanked(marked, thanked):
    text, (sentence,) = parse(marked)
    assert [
        n.of(text) for at, n in enumerate(sentence.names) if is_thanked(sentence, at)
    ] == thanked


@pytest.mark.parametrize(
    ("marked", "funders"),
    [
        ("Funded by {F:X} ({G:1}, {G:2}) and {F:Y} ({G:3}).", ["X", "X", "Y"]),
        (
            "Funded by grant {G:1} from {F:X} and grants {G:2} and {G:3} from {F:Y}.",
            ["X", "Y", "Y"],
        ),
        ("Funded by grant {G:1} and by the {F:X}.", [None]),
        ("Funded by the {F:Fund}. Grant number: {G:1}.", ["Fund"]),
        ("Funded by the {F:Fund}. The second author holds grant {G:1}.", [None]),
    ],
)
def test_grants_go_to_their_funders(marked, funders):
    text, sentences = parse(marked)
    found = [
        funder_of(sentence, at, previous)
        for previous, sentence in zip([None, *sentences], sentences, strict=False)
        for at, name in enumerate(sentence.names)
        if name.kind == "grant"
    ]
    assert [name and name.of(text) for name in found] == funders


@pytest.mark.parametrize(
    ("marked", "kinds"),
    [
        (
            "We thank {P:A} and {P:B} for data and {P:C} for editing.",
            "technical technical editorial",
        ),
        ("For comments we thank {P:A} and {P:B}.", "conceptual conceptual"),
        ("We value the advice of {P:A} and the encouragement of {P:B}.", "conceptual moral"),
        ("{P:A} provided useful feedback.", "conceptual"),
        ("We thank seminar participants at {O:A}.", "presentational"),
    ],
)
def test_kinds_of_support(marked, kinds):
    _, (sentence,) = parse(marked)
    found = [support_of(sentence, at) for at in range(len(sentence.names))]
    assert found == [[kind] for kind in kinds.split()]


def test_sentences_end_where_the_splitter_is_misled():
    text, found = parse(
        "We thank Drs.{P:J. Doe} for help.This was funded by a grant to A.B. We agree."
    )
    assert [each.span.of(text) for each in found] == [
        "We thank Drs.J. Doe for help.",
        "This was funded by a grant to A.B.",
        "We agree.",
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("J.Q.D.", True), ("J. Doe", True), ("Jane Doe", True), ("John Doe", False), ("Doe", False)],
)
def test_own_authors(name, expected):
    assert is_author(name, [Author("Doe", "Jane Q.")]) is expected


@pytest.mark.parametrize(
    ("kind", "written", "expected"),
    [
        ("person", "Prof. Dr. Jane Doe, PhD", "Jane Doe"),
        ("person", "Drew Doe's", "Drew Doe"),
        ("funder", "the Example Trust (ET),", "Example Trust"),
        ("funder", "Example Trust (Exampleland)", "Example Trust (Exampleland)"),
        ("grant", "(No. 12(B))", "12(B)"),
    ],
)
def test_boundaries(kind, written, expected):
    assert bare(written, Name(0, len(written), kind)).of(written) == expected


@pytest.mark.parametrize(
    ("after", "acronym"), [("(ET)", "ET"), ("(ET, 1)", "ET"), ("(J.D.)", None), ("(USA)", None)]
)
def test_acronyms(after, acronym):
    assert acronym_of(f"Example Trust {after}", Span(0, 13)) == acronym


@pytest.mark.parametrize(
    ("name", "kind", "expected"),
    [
        ("Placeholder Devices GmbH", "funder", "company"),
        ("University of Example", "funder", "educational institution"),
        ("Example Ministry of Science", "funder", "funding agency"),
        ("Example Imaging Facility", "organization", "other"),
    ],
)
def test_classes(name, kind, expected):
    assert organization_class(name, kind) == expected


@pytest.mark.parametrize(
    ("line", "rest"),
    [
        ("5. ACKNOWLEDGMENTS", ""),
        ("Acknowledgements We thank", "We thank"),
        ("Funding sources: None", "None"),
        ("Funding for this work", "Funding for this work"),
    ],
)
def test_headings(line, rest):
    assert line[heading_end(line) :] == rest


@given(st.text("ab \n\r\t", max_size=400))
def test_lines_hold_every_letter_once(text):
    lines = [line.of(text) for line in split_lines(text, Span(0, len(text)))]
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert not any("\n" in line for line in lines)


@given(st.text("aZ1 .,()\"'", min_size=1, max_size=20), st.sampled_from(SCHEME.kinds))
def test_a_bare_name_is_a_trimmed_part(text, kind):
    name = bare(text, Name(0, len(text), kind))
    assert name is None or (name.of(text) == name.of(text).strip(" .,") != "")


@pytest.mark.parametrize(
    ("marked", "names"),
    [
        ("{F:Example Trust} ({F:ET})", ["Example Trust"]),
        ("{F:Example Union's Seventh Framework Programme}", ["Example Union"]),
        ("{F:Ministry of} {F:Examples}", ["Ministry of Examples"]),
        ("{F:Jane} and {F:John Doe Foundation}", ["Jane and John Doe Foundation"]),
        ("{O:Imaging Core at Example University}", ["Imaging Core"]),
        ("{G:NIH R01 XX000000 (JD)}", ["NIH", "R01 XX000000"]),
        ("{F:Ministry of A, B and Ministry of C}", ["Ministry of A, B", "Ministry of C"]),
        ("{F:JD: Example Trust Graduate Research Fellowship}", ["Example Trust"]),
        ("{G:NIH-R01-XX00000} and {O:two Anonymous Referees}", ["NIH", "R01-XX00000"]),
        ("{F:Example Prize}, {G:2007}", ["Example Prize"]),
        ("{P:Jane Doe}'s laboratory", ["Jane Doe's laboratory"]),
        ("{F:E.S.F}. grant {G:A1 (J.D}.) and trial {G:NCT00000000}", ["E.S.F.", "A1"]),
    ],
)
def test_repairs(marked, names):
    text, tagged = marked_names(marked)
    assert [name.of(text) for name in repaired(text, Span(0, len(text)), tagged)] == names


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("It paid for the work of {F:JD}.", True),
        ("Funded by {F:JD}.", False),
        ("{F:JD} {G:1}", False),
    ],
)
def test_an_authors_initials_are_no_funder(marked, expected):
    text, (sentence,) = parse(marked)
    document = Document("", "jats", text, [], Metadata(authors=[Author("Doe", "Jane")]))
    assert names_author(document, sentence, 0) is expected


def test_a_long_roll_loses_no_name():
    text, found = parse("We thank " + "{P:Jane Doe}, " * 500 + "for data.")
    assert sum(is_thanked(s, at) for s in found for at in range(len(s.names))) == 500
    assert "".join(each.span.of(text) for each in found) == text


@pytest.mark.parametrize(
    ("marked", "credited"),
    [
        ("Funded by {F:X} alone. He has received research grants from {F:Y} and {F:Z}.", "X"),
        (
            "Funded by {F:X} alone. {P:A} receives royalties from {F:Y} and owns stock in {O:Z}.",
            "X",
        ),
        ("{P:A} was supported by {F:X} ({G:1}) and has received speaker fees from {F:Y}.", "X"),
        ("{P:A} was supported by {F:X} ({G:1}) and has received grants from {F:Y}.", "X"),
        ("{P:A} reports grants from {F:Y} too. {P:A} is funded by {F:Z} outside this work.", ""),
        ("{P:A} received funding from {F:Y} too. She is a consultant to {O:Z}.", ""),
        (
            "Funded by {F:X} alone. Competing interests: these. {P:A} received {F:Y} funds.",
            "X",
        ),
        ("She consults for {O:Z} too. This study received funding from {F:X}.", "X"),
        ("She consults for {O:Z} too. She received funding from {F:X} (grant {G:1}).", "X"),
        ("{P:A} received funding from {F:X} alone. Competing interests: none.", "X"),
        ("{P:A} has received grants from {F:X} for this work.", "X"),
        ("This project has received grants from {F:X} and {F:Y}.", "XY"),
        ("We thank {F:X}, which waived its royalties.", "X"),
    ],
)
def test_disclosures_of_interest_name_no_funder(marked, credited):
    text, sentences = parse(marked)
    kept = without_disclosures(sentences, has_disclosures(sentences))
    names = [n for each in kept for at, n in enumerate(each.names) if is_thanked(each, at)]
    assert "".join(name.of(text) for name in names if name.kind != "grant") == credited
