"""The shipped models on synthetic papers; every name in them is a placeholder."""

import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.acknowledgements.extractor import AcknowledgementExtractor
from scholarkg.extractors.acknowledgements.findings import KINDS, SUPPORT
from scholarkg.extractors.readers.formats import read
from scholarkg.extractors.readers.inputs import Input

THANKS = (
    "We thank Dr. Jane Placeholder for helpful discussions and John Doe for technical assistance. "
    "This work was supported by the Example Science Foundation (ESF) under grant XY-123456."
)
EXPECTED = [
    ("person", "Jane Placeholder"),
    ("person", "John Doe"),
    ("funder", "Example Science Foundation"),
    ("grant", "XY-123456"),
]
PROSE = (
    "The samples were dried overnight and weighed on the following day. The results support the "
    "view that growth depends on light, as the second experiment also showed."
)


@pytest.fixture(scope="module")
def extractor():
    return AcknowledgementExtractor()


@pytest.fixture(scope="module")
def extract(extractor):
    def run(text, name="synthetic.txt"):
        document = read(Input(name, text.encode()))
        return document, *extractor(document)

    return run


def listed(found):
    return [(each.kind, " ".join(each.text.split())) for each in found]


def jats(meta="", back=""):
    return (
        "<article><front><article-meta><title-group><article-title>Synthetic</article-title>"
        f"</title-group>{meta}</article-meta></front><body><p>{PROSE}</p></body>"
        f"<back>{back}</back></article>"
    )


def test_a_lone_paragraph_gives_all_fields(extract):
    _, passages, found = extract(THANKS)
    assert listed(found) == EXPECTED
    jane, john, funder, grant = found
    assert (jane.support, john.support) == (["conceptual"], ["technical"])
    assert (funder.acronym, funder.organization_class) == ("ESF", "funding agency")
    assert grant.funder == funder.start
    assert jane.sentence.of(THANKS).endswith("technical assistance.")
    assert [p.support for p in passages] == [["financial", "technical", "conceptual"]]


@pytest.mark.parametrize(
    "form",
    [
        "Introduction\n\n{prose}\n\nAcknowledgements\n\n{thanks}\n\nAppendix\n\n{prose}",
        "# Introduction\n\n{prose}\n\n**Acknowledgments.** {thanks}",
        "Introduction\n\n{prose}\n\n{prose}\n\n{thanks}\n",
        "Introduction\n\n{prose}<sup>1</sup>\n\n<sup>1</sup> {thanks}\n\n{prose}",
    ],
)
def test_passages_in_plain_text(extract, form):
    document, passages, found = extract(form.format(prose=PROSE, thanks=THANKS))
    assert listed(found) == EXPECTED
    assert [p.of(document.text).removeprefix("<sup>1</sup> ") for p in passages] == [THANKS]


def test_wrapped_lines_are_merged(extract):
    text = textwrap.fill(f"{PROSE} {PROSE}", 60) + "\n" + textwrap.fill(THANKS, 60)
    _, passages, found = extract(text)
    assert listed(found) == EXPECTED
    assert [p.of(text).split() for p in passages] == [THANKS.split()]


def test_tei(extract):
    tei = (
        '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text>'
        f'<body><div><p>{PROSE}</p></div></body><back><div type="acknowledgement">'
        f"<div><p>{THANKS}</p></div></div></back></text></TEI>"
    )
    assert listed(extract(tei, "synthetic.xml")[2]) == EXPECTED


def test_markup_gives_ids_and_ties_grants(extract):
    awards = "".join(
        f"<award-group><funding-source><institution-wrap><institution-id>{id}</institution-id>"
        f"<institution>{name}</institution></institution-wrap></funding-source>"
        f"<award-id>{grant}</award-id></award-group>"
        for id, name, grant in (("id-1", "Example Trust", "A-11"), ("id-2", "Dummy Fund", "B-22"))
    )
    statement = "Funded by the Example Trust and the Dummy Fund (grants A-11 and B-22)."
    meta = (
        f"<funding-group>{awards}<funding-statement>{statement}</funding-statement></funding-group>"
    )
    found = extract(jats(meta), "synthetic.xml")[2]
    funders = {each.start: each.funder_id for each in found if each.kind == "funder"}
    ties = {each.text: funders[each.funder] for each in found if each.kind == "grant"}
    assert ties == {"A-11": "id-1", "B-22": "id-2"}


def funding(*awards):
    groups = "".join(
        f'<award-group><funding-source href="{id}">{name}</funding-source>'
        f"<award-id>{grant}</award-id></award-group>"
        for id, name, grant in awards
    )
    return f"<funding-group>{groups}</funding-group>"


def test_awards_only_in_the_markup_are_listed_once(extract):
    meta = funding(
        ("id-1", "Funding Council of Example (FCE)", "A-11"),
        ("id-1", "Funding Council of Example (FCE)", "#A-12 and A-13"),
        ("id-2", "Dummy Fund", "Travel Award"),
    )
    _, passages, found = extract(jats(meta), "synthetic.xml")
    assert [(each.text, each.funder_id, each.funder) for each in found] == [
        ("Funding Council of Example", "id-1", None),
        *((grant, None, found[0].start) for grant in ("A-11", "A-12", "A-13")),
        ("Dummy Fund", "id-2", None),
    ]
    assert found[0].acronym == "FCE"
    assert [passage.support for passage in passages] == [["financial"]] * 2


def test_a_consortiums_awards_are_all_tied(extract):
    awards = [(f"id-{n}", f"Dummy Fund {n}", f"A-{n}") for n in range(500)]
    found = extract(jats(funding(*awards)), "synthetic.xml")[2]
    assert [grant.funder for grant in found[1::2]] == [funder.start for funder in found[::2]]
    assert len(found) == 1000


def test_the_markup_adds_only_what_the_authors_left_out(extract):
    meta = funding(("id-1", "The Example Science Foundation", "Z-99"))
    found = extract(jats(meta, f"<ack><p>{THANKS}</p></ack>"), "synthetic.xml")[2]
    assert listed(found) == [*EXPECTED, ("grant", "Z-99")]
    assert (found[2].funder_id, found[-1].funder) == ("id-1", found[2].start)


@pytest.mark.parametrize(
    "form",
    [
        '<fn-group><fn fn-type="conflict"><p>{}</p></fn></fn-group>',
        "<sec><title>Competing interests</title><p>{}</p></sec>",
        "<ack><p>Conflict of interest. {}</p></ack>",
    ],
)
def test_a_declaration_of_interests_names_only_this_works_funder(extract, form):
    def found(words):
        return listed(extract(jats(back=form.format(words)), "synthetic.xml")[2])

    funder = "Example Science Foundation"
    assert found(f"JD is supported by a grant from the {funder}.") == []
    assert found(f"This work was supported by a grant from the {funder}.") == [("funder", funder)]


def test_disclosures_amid_the_funding_are_left_out(extract):
    disclosed = "JD received research support from the Dummy Fund. He is a consultant for Sample."
    assert listed(extract(f"Funding\n\n{THANKS} {disclosed}")[2]) == EXPECTED


def test_a_journals_reviewers_are_not_thanked_by_the_authors(extract):
    note = "Bogs thanks Alex Dummy for their contribution to the peer review of this work."
    assert listed(extract(f"Acknowledgements\n\n{THANKS} {note}")[2]) == EXPECTED


def test_an_author_is_not_thanked(extract):
    meta = (
        '<contrib-group><contrib contrib-type="author"><name><surname>Doe</surname>'
        "<given-names>John</given-names></name></contrib></contrib-group>"
    )
    found = extract(jats(meta, f"<ack><p>{THANKS}</p></ack>"), "synthetic.xml")[2]
    assert listed(found) == [each for each in EXPECTED if each[1] != "John Doe"]


@pytest.mark.parametrize(
    "text",
    [
        PROSE,
        "Jane Placeholder of the University of Example first described the effect in 1990.",
        "Thanks to the Placeholder Transform, the Example Theorem has a short proof.",
        "The Example Science Foundation was set up in 1950 and has its seat in Exampleton.",
        "The authors received no funding for this work.",
        "The funders had no role in study design, data collection, or the decision to publish.",
        "Funding\n\nThe authors received no funding from the Example Science Foundation.",
        "Acknowledgements\n\nNot applicable.",
    ],
)
def test_nobody_is_thanked(extract, text):
    assert extract(text)[1:] == ([], [])


def test_a_grant_without_a_funder_gets_none(extract):
    found = extract("This work was supported by grant no. XY-123456.")[2]
    assert [(each.kind, each.text, each.funder) for each in found] == [("grant", "XY-123456", None)]


@pytest.mark.parametrize(
    ("person", "place"), [("A. B.", "University of C"), ("Jane Doe", "University of Example")]
)
def test_an_affiliation_is_not_thanked(extract, person, place):
    found = extract(f"We thank {person} of the {place} for her comments.")[2]
    assert [(each.text, each.affiliation) for each in found] == [(person, place)]


def test_a_huge_odd_sentence_spares_the_rest(extract):
    found = extract(f"Acknowledgements\n\n{THANKS}\n\n{'x' * 30_000} {'☃ (' * 3000}")[2]
    assert listed(found) == EXPECTED


_ODD = st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=8)
_PIECES = [*THANKS.split(". "), "Funding", "(", ")", "A. B.", "\n", "\n\n", "\r\n", "-", "\u200b"]


@given(st.lists(st.sampled_from(_PIECES) | _ODD, max_size=12).map(" ".join))
def test_findings_are_ordered_spans_of_the_text(extract, text):
    document, passages, found = extract("We thank " + text)
    funders = {each.start for each in found if each.kind == "funder"}
    for spans in (passages, found):
        assert all(a.end <= b.start for a, b in pairwise(spans))
    for each in found:
        assert each.text == each.of(document.text) != ""
        assert each.kind in KINDS and set(each.support) <= set(SUPPORT)
        assert each.sentence.start <= each.start < each.end <= each.sentence.end
        assert any(p.start <= each.start and each.end <= p.end for p in passages)
        assert each.funder is None or each.funder in funders
