"""The extractor with its shipped weights. All papers are synthetic."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.document import Block, Document, Link
from scholarkg.extractors.readers.formats import read
from scholarkg.extractors.readers.inputs import Input
from scholarkg.extractors.urls.extractor import UrlExtractor

ARTICLE = """<article xmlns:xlink="http://www.w3.org/1999/xlink"><front><article-meta>
<article-id pub-id-type="doi">10.1000/synthetic</article-id></article-meta></front><body>
<p>Reads were trimmed. We aligned them with the
<ext-link ext-link-type="uri" xlink:href="https://example.org/x">Zorbal</ext-link> software.
Earlier work agrees <xref ref-type="bibr" rid="a">[1]</xref>.
We downloaded the rainfall data set <xref ref-type="bibr" rid="b">[2]</xref>.
Trees were drawn with the Arbora program <xref ref-type="bibr" rid="c">[3]</xref>.
See https://doi.org/10.1000/synthetic.g001.</p></body><back><ref-list>
<ref id="a"><mixed-citation>Lee A. Rain. 2020. https://doi.org/10.1000/rain</mixed-citation></ref>
<ref id="b"><mixed-citation>Wu B. Rainfall. https://doi.org/10.5061/dryad.x1</mixed-citation></ref>
<ref id="c"><mixed-citation>Arbora software. https://example.org/arbora</mixed-citation></ref>
</ref-list></back></article>"""


@pytest.fixture(scope="module")
def extract():
    return UrlExtractor()


def paper(text, name="synthetic.txt"):
    return read(Input(name, text.encode()))


@pytest.mark.parametrize(
    ("text", "label", "role"),
    [
        ("Our source code is available at https://github.com/example/zorbal.", "tool", "produced"),
        ("Images were analysed using the Zorbal software (http://example.org/z).", "tool", "used"),
        ("We release our annotated corpus at https://example.org/corpus.", "data", "produced"),
        ("Sequences were downloaded from the Zorb database (example.org/db).", "data", "used"),
        (
            "For a discussion, see the blog post at https://example.org/blog/a.html.",
            "other",
            "named",
        ),
    ],
)
def test_label_and_role(extract, text, label, role):
    (mention,) = extract(paper(text))
    assert (mention.label, mention.role, mention.place) == (label, role, "body")
    assert max(mention.scores, key=mention.scores.get) == label
    assert sum(mention.scores.values()) == pytest.approx(1, abs=0.002)


@pytest.mark.parametrize(("marker", "label"), [("<sup>1</sup>",) * 2, ("[^1]", "[^1]:")])
@pytest.mark.parametrize(
    "sentence", ["We tag it with the Zorbal tagger.{}", "We use Zorbal{} to tag it."]
)
def test_a_footnote_has_the_sentence_that_points_to_it(extract, marker, label, sentence):
    sentence = sentence.format(marker)
    text = f"The text is short. {sentence} Results follow.\n\n{label} https://example.org/ zorbal\n"
    (mention,) = extract(paper(text))
    assert mention.sentence.of(text) == sentence
    assert (mention.url, mention.place) == ("https://example.org/zorbal", "footnote")
    assert (mention.label, mention.title) == ("tool", "Zorbal")


def test_a_footnote_that_nothing_points_to_has_its_own_sentence(extract):
    text = "Some text.\n\n<sup>4</sup> It is old. See https://example.org/A. Html for more."
    (mention,) = extract(paper(text))
    assert mention.sentence.of(text) == "See https://example.org/A."


def test_links_and_references_of_an_article(extract):
    document = paper(ARTICLE, "synthetic.xml")
    linked, figure, cited, deposit, program = extract(document)
    assert (linked.of(document.text), linked.url) == ("Zorbal", "https://example.org/x")
    assert (linked.label, linked.title) == ("tool", "Zorbal")
    assert (figure.label, figure.citation) == ("other", False)
    assert (cited.label, cited.citation, cited.place) == ("other", True, "reference")
    assert (deposit.label, deposit.citation) == ("data", False)
    assert deposit.sentence.of(document.text) == "We downloaded the rainfall data set [2]."
    assert (program.label, program.title) == ("tool", "Arbora")


def test_a_markdown_link_counts_once(extract):
    text = (
        "We use [Zorbal](https://example.org/z) and [https://example.org/b](https://example.org/b)."
    )
    urls = [mention.url for mention in extract(paper(text, "synthetic.md"))]
    assert urls == ["https://example.org/z", "https://example.org/b"]


def test_the_text_completes_a_link_that_stops_at_a_line_end(extract):
    text = "See https://example.org/a-\nb/c. Write to us."
    links = [Link(4, 26, "https://example.org/a-"), Link(41, 43, "mailto:us@example.org")]
    document = Document("synthetic", "pdf", text, [Block(0, len(text), "paragraph")], links=links)
    assert [mention.url for mention in extract(document)] == ["https://example.org/a-b/c"]


def test_a_result_does_not_depend_on_other_papers(extract):
    document = paper("We use Zorbal (https://example.org/z).")
    extract(paper(ARTICLE, "synthetic.xml"))
    assert extract(document) == UrlExtractor()(document)


def test_a_huge_sentence_keeps_all_its_urls(extract):
    text = " ".join(f"word https://example.org/{number}" for number in range(300))
    assert len(extract(paper(text))) == 300


PIECES = [
    "https://example.org/a",
    "www.example.org",
    "<sup>1</sup>",
    "[^1]",
    "\n\n",
    " ",
    ". ",
    "§",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map("".join))
def test_odd_text_gives_sound_mentions(extract, odd):
    document = paper("A synthetic paper with a few words in it and then " + odd.replace("\0", ""))
    mentions = extract(document)
    for mention in mentions:
        assert 0 <= mention.start < mention.end <= len(document.text)
        assert 0 <= mention.sentence.start < mention.sentence.end <= len(document.text)
        if mention.place == "body":
            assert mention.sentence.start <= mention.start < mention.end <= mention.sentence.end
