"""The JATS reader. Every article here is synthetic, except those from the `corpora` fixture."""

from itertools import pairwise
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.document import Author, Award, Journal, Work
from scholarkg.extractors.readers import identifiers
from scholarkg.extractors.readers.formats import read
from scholarkg.extractors.readers.inputs import Input
from scholarkg.extractors.readers.sources import find_files, unpack

REFERENCES = "".join(
    f'<ref id="r{n}"><label>{n}</label><mixed-citation>Work {n}.</mixed-citation></ref>'
    for n in range(1, 13)
)


def article(body="<p>Text.</p>", meta="", back="", front="", after="", name="a.xml"):
    xml = f"""<!DOCTYPE article PUBLIC "-//NLM//DTD JATS//EN" "JATS-archivearticle1.dtd">
    <article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article"
      xmlns:mml="http://www.w3.org/1998/Math/MathML">
    <front><article-meta>{meta}</article-meta>{front}</front>
    <body>{body}</body><back>{back}</back>{after}</article>"""
    return read(Input(name, xml.encode()))


def blocks(document):
    return [(block.kind, block.of(document.text)) for block in document.blocks]


def cite(number, text=None):
    return f'<xref ref-type="bibr" rid="r{number}">{text or number}</xref>'


def dated(attribute, year, month="", day=""):
    parts = f"<day>{day}</day><month>{month}</month><year>{year}</year>"
    return f"<pub-date {attribute}>{parts}</pub-date>"


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        (dated('pub-type="ppub"', 2020, 2) + dated('pub-type="epub"', 2019, 12, 5), "2019-12-05"),
        (dated('date-type="pub"', 2019, 9, 31), "2019-09"),
        (dated('date-type="pub"', 2019, "March", 3), "2019-03-03"),
        (dated('date-type="pub"', 2019, 13, 3), "2019"),
        ("<pub-date><season>Spring</season><year>2018</year></pub-date>", "2018"),
        (dated('pub-type="ppub"', 2019) + dated('pub-type="epub"', 2019, 6, 1), "2019-06-01"),
        (
            dated('pub-type="collection"', 2019, 1) + dated('pub-type="epub"', 2019, 2, 7),
            "2019-02-07",
        ),
        (dated('pub-type="nihms-submitted"', 2017, 1, 1) + dated('pub-type="ppub"', 2018), "2018"),
        ('<pub-date iso-8601-date="2021-02-30"/>', "2021-02"),
        (dated("", "in press"), None),
    ],
)
def test_the_date_is_the_earliest_publication_as_precise_as_it_is_valid(dates, expected):
    assert article(meta=dates).metadata.date == expected


@pytest.mark.parametrize(
    ("type", "value", "field", "expected"),
    [
        ("pmc", "123", "pmcid", "PMC123"),
        ("pmcid", "PMC123", "pmcid", "PMC123"),
        ("pmcid-ver", "PMC123.2", "version", 2),
        ("pmid", " 456 ", "pmid", "456"),
        ("pmid", "0", "pmid", None),
        ("doi", "10.5555/ABC.1", "doi", "10.5555/abc.1"),
        ("doi", "https://doi.org/10.5555/abc%2F1", "doi", "10.5555/abc/1"),
        ("doi", "pending", "doi", None),
    ],
)
def test_identifiers_have_one_spelling(type, value, field, expected):
    metadata = article(meta=f'<article-id pub-id-type="{type}">{value}</article-id>').metadata
    assert getattr(metadata, field) == expected


def test_the_file_name_fills_in_but_never_overrules():
    named = article(name="x/PMC7.2.xml").metadata
    own = article(meta='<article-id pub-id-type="pmc">9</article-id>', name="PMC7.2.xml").metadata
    assert (named.pmcid, named.version, own.pmcid, own.version) == ("PMC7", 2, "PMC9", 0)
    assert article(name="PMC7_PMC9.xml.gz#1").metadata.pmcid is None


def test_front_matter():
    document = article(
        meta="""<title-group><article-title>On <italic>moss</italic></article-title></title-group>
        <contrib-group><contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-000x</contrib-id>
          <name><surname>Vale</surname><given-names>Ida</given-names></name>
          <xref ref-type="aff" rid="a1">1</xref></contrib>
        <contrib><collab>The Moss Group<contrib-group><contrib><name><surname>Member</surname>
          </name></contrib></contrib-group></collab></contrib>
        <contrib contrib-type="editor"><name><surname>Editor</surname></name></contrib>
        </contrib-group>
        <aff id="a1"><label>1</label><institution>Fen Institute</institution>
        <country>Peru</country></aff>
        <permissions><license><license-p>Free to reuse.</license-p></license></permissions>
        <kwd-group><kwd>moss</kwd></kwd-group>
        <funding-group><award-group><funding-source><institution-wrap>
          <institution-id>10.13039/1</institution-id><institution>Bog Trust</institution>
        </institution-wrap></funding-source><award-id>B-1</award-id></award-group></funding-group>""",
        front="""<journal-meta><journal-title>Mosses</journal-title>
        <issn pub-type="ppub">12345678</issn>
        <issn publication-format="electronic">8765-432x</issn></journal-meta>""",
    )
    assert document.metadata.authors == [
        Author("Vale", "Ida", "0000-0000-0000-000X", ["Fen Institute, Peru"]),
        Author("The Moss Group", group=True),
    ]
    assert document.metadata.journal == Journal("Mosses", "1234-5678", "8765-432X")
    assert document.metadata.keywords == ["moss"]
    assert document.awards == [Award("Bog Trust", "10.13039/1", ["B-1"])]
    assert document.text == "On moss\n\nText.\n\nBog Trust: B-1"


@pytest.mark.parametrize(
    ("markup", "printed", "numbers"),
    [
        (f"<sup>{cite(12)}</sup>", " [12]", [12]),
        (cite(12, "<sup>12</sup>"), " [12]", [12]),
        (cite(12), " [12]", [12]),
        (f"<sup>{cite(3)},{cite(5)}–{cite(7)}</sup>", " [3,5–7]", [3, 5, 6, 7]),
        (f"<sup>{cite(3)}</sup><sup>–</sup><sup>{cite(5)}</sup>", " [3–5]", [3, 4, 5]),
        (f"<sup>{cite(1)}{cite(2)}</sup>", " [1,2]", [1, 2]),
        (f"<sup>[{cite(4)}]</sup>", " [4]", [4]),
        ("<sup>2,3</sup>", " [2,3]", [2, 3]),
        (f" [{cite(3, '3-5')}]", " [3-5]", [3, 4, 5]),
        (f" {cite(3, '[3]')}–{cite(5, '[5]')}", " [3]–[5]", [3, 4, 5]),
        (f" ({cite(2, 'Vale, 2001')})", " (Vale, 2001)", [2]),
    ],
)
def test_a_citation_leaves_the_name_whole_and_names_its_range(markup, printed, numbers):
    document = article(
        f"<p>We used Image<italic>J</italic>{markup} here.</p>",
        back=f"<ref-list>{REFERENCES}</ref-list>",
    )
    assert blocks(document)[0] == ("paragraph", f"We used ImageJ{printed} here.")
    assert [marker.targets for marker in document.markers] == [[f"r{n}" for n in numbers]]


def test_exponents_are_no_citations():
    document = article(
        "<p>R<sup>2</sup> per cm<sup>3</sup></p>", back=f"<ref-list>{REFERENCES}</ref-list>"
    )
    assert (blocks(document)[0][1], document.markers) == ("R2 per cm3", [])


def test_formulas_leave_no_source_and_entities_give_their_characters():
    document = article(
        r"""<p>&alpha;&agr;&ndash;&nosuch; with <inline-formula><alternatives>
        <tex-math>\documentclass{minimal}</tex-math><mml:math><mml:mi>R</mml:mi></mml:math>
        </alternatives></inline-formula> set &#x1;<![CDATA[&mu;]]> &amp;c</p>"""
    )
    assert document.text == "αα–\ufffd with set &mu; &c"


def test_floats_follow_their_paragraph():
    document = article(
        """<sec><label>2</label><title>Methods</title><sec><title>Plots</title>
        <p>We drew it<fig><caption><p>A plot.</p></caption></fig> in R<xref rid="n">a</xref><fn
        id="n"><label>a</label><p>Version 4.</p></fn>.</p>
        <table-wrap><table><tr><td>SPSS</td><td><p>20</p><p>21</p></td></tr></table></table-wrap>
        </sec></sec>"""
    )
    assert blocks(document) == [
        ("heading", "Methods"),
        ("heading", "Plots"),
        ("paragraph", "We drew it in R a."),
        ("caption", "A plot."),
        ("footnote", "a Version 4."),
        ("table", "SPSS | 20 21"),
    ]
    assert {block.section for block in document.blocks} == {"Methods"}
    assert document.markers[0].targets == [document.blocks[4].id] == ["n"]


def test_statements_are_read_wherever_they_stand():
    document = article(
        "<boxed-text><p>Box.</p></boxed-text><list><list-item><p>Item.</p></list-item></list>",
        meta="""<abstract><p>Short.</p></abstract>
        <funding-group><funding-statement>Paid.</funding-statement></funding-group>
        <custom-meta-group><custom-meta><meta-name>Data Availability</meta-name>
        <meta-value>Data.</meta-value></custom-meta><custom-meta><meta-name>pmc-prop</meta-name>
        <meta-value>yes</meta-value></custom-meta></custom-meta-group>""",
        front="<notes><p>Code.</p></notes>",
        back="""<ack><p>Thanks.</p></ack><app-group><app><p>Appendix.</p></app></app-group>
        <fn-group><fn fn-type="financial-disclosure"><p>Grant.</p></fn></fn-group>""",
        after="<floats-group><fig><caption><p>Figure.</p></caption></fig></floats-group>",
    )
    assert blocks(document) == [
        ("abstract", "Short."),
        ("paragraph", "Box."),
        ("paragraph", "Item."),
        ("caption", "Figure."),
        ("funding", "Paid."),
        ("paragraph", "Data."),
        ("paragraph", "Code."),
        ("acknowledgement", "Thanks."),
        ("paragraph", "Appendix."),
        ("funding", "Grant."),
    ]


def award(funder, *grants):
    source = f"<funding-source>{funder}</funding-source>" if funder else ""
    ids = "".join(f"<award-id>{grant}</award-id>" for grant in grants)
    return f"<award-group>{source}{ids}</award-group>"


@pytest.mark.parametrize(
    ("awards", "said", "written"),
    [
        (award("Bog Trust", "B-1", "B-2"), "Thanks.", ["Bog Trust: B-1, B-2"]),
        (award("Bog Trust", "B-1") + award("Bog Trust", "B-2"), "Thanks.", ["Bog Trust: B-1, B-2"]),
        (award("Bog Trust") + award("", "F-1"), "Thanks.", ["Bog Trust", "F-1"]),
        (award("Bog Trust", "B-1"), "The Bog Trust paid (B-1).", []),
        (award("Bog Trust", "B-1"), "The Bog Trust paid (B-12).", ["Bog Trust: B-1"]),
    ],
)
def test_awards_that_the_statements_lack_are_written(awards, said, written):
    body = "The Bog Trust owns plots B-1 and B-2."
    meta = f"<funding-group>{awards}</funding-group>"
    document = article(f"<p>{body}</p>", meta, back=f"<ack><p>{said}</p></ack>")
    assert document.text == "\n\n".join([body, said, *written])
    assert blocks(document)[2:] == [("funding", words) for words in written]


def test_a_note_of_interests_is_known_by_its_type():
    notes = '<fn fn-type="conflict"><p>Shares.</p></fn><fn><p>Equal.</p></fn>'
    document = article(meta=f"<author-notes>{notes}</author-notes>")
    assert [block.section for block in document.blocks[1:]] == ["Competing interests", None]


def test_a_sub_article_is_not_the_article():
    document = article(
        after=f"""<sub-article><front-stub><contrib-group><contrib><name><surname>Referee</surname>
        </name></contrib></contrib-group></front-stub><body><p>Use Stata.</p></body>
        <back><ref-list>{REFERENCES}</ref-list></back></sub-article>"""
    )
    assert (document.text, document.metadata.authors, document.references) == ("Text.", [], [])


FIELDS = (
    "<person-group><name><surname>Vale</surname><given-names>I</given-names></name>"
    "<name><surname>Orr</surname><given-names>B</given-names></name></person-group>"
    "<article-title>Moss</article-title><source>Bogs</source><year>2001</year><volume>4</volume>"
    '<fpage>5</fpage><lpage>9</lpage><pub-id pub-id-type="doi">10.5555/M</pub-id>'
)


@pytest.mark.parametrize(
    "citation",
    [
        *(f"<{tag}>{FIELDS}</{tag}>" for tag in ("element-citation", "mixed-citation", "citation")),
        f"""<citation-alternatives><element-citation>{FIELDS}</element-citation>
        <mixed-citation>{FIELDS}</mixed-citation></citation-alternatives>""",
    ],
)
def test_each_reference_comes_once_and_readable(citation):
    document = article(f'<ref-list><ref id="r"><label>1.</label>{citation}</ref></ref-list>')
    (reference,) = document.references
    printed = "1. Vale I, Orr B. Moss. Bogs. 2001. 4: 5–9. doi:10.5555/M"
    assert blocks(document) == [("reference", printed)]
    assert reference.of(document.text) == printed
    assert reference.work == Work(
        ["Vale I", "Orr B"], "Moss", "Bogs", 2001, "4", "5-9", "10.5555/m"
    )
    assert not document.has_body


def test_links_keep_their_address():
    document = article(
        """<p>See <ext-link xlink:href="https://example.org/a">the site</ext-link>,
        <ext-link ext-link-type="doi" xlink:href="10.5555/d">data</ext-link>,
        <ext-link ext-link-type="gen" xlink:href="AB1.2">AB1.2</ext-link></p>"""
    )
    assert [(link.of(document.text), link.url) for link in document.links] == [
        ("the site", "https://example.org/a"),
        ("data", "https://doi.org/10.5555/d"),
    ]


def assert_well_formed(document):
    assert document.text == "\n\n".join(block.of(document.text) for block in document.blocks)
    for span in (*document.blocks, *document.links, *document.markers, *document.references):
        assert span.of(document.text) == span.of(document.text).strip() != ""
    assert all(a.end <= b.start for a, b in pairwise(document.markers))
    ids = {reference.id for reference in document.references}
    assert all(ids >= set(m.targets) for m in document.markers if m.kind == "reference")


TAGS = "p sec title fig caption fn tr td sup italic list-item ref mixed-citation name label code"
STARTS = [*TAGS.split(), 'xref ref-type="bibr" rid="r1"', 'ext-link xlink:href="http://a.example"']
MARKUP = st.recursive(
    st.text("ab 1,–\n<", max_size=5).map(escape),
    lambda inner: st.builds(
        lambda start, parts: f"<{start}>{''.join(parts)}</{start.split()[0]}>",
        st.sampled_from(STARTS),
        st.lists(inner, max_size=4),
    ),
    max_leaves=25,
)


@given(MARKUP)
def test_any_nesting_gives_well_formed_layers(markup):
    assert_well_formed(article(markup, back=f"<ref-list>{REFERENCES}</ref-list>"))


def test_real_articles(corpora):
    files = find_files([corpora / "jats", corpora / "bundles", corpora / "tei"])
    for input in (each for file in files for each in unpack(file)):
        document = read(input)
        assert_well_formed(document)
        assert document.metadata.title, input.source
        assert "\\documentclass" not in document.text


def test_an_untagged_reference_still_gives_its_doi():
    entry = "<ref><mixed-citation>Vale I. Moss. doi:10.5555/M.</mixed-citation></ref>"
    assert article(back=f"<ref-list>{entry}</ref-list>").references[0].work == Work(doi="10.5555/m")


def test_a_placeholder_is_no_issn():
    assert [identifiers.issn(each) for each in ("0000-0000", "0000-0019")] == [None, "0000-0019"]
