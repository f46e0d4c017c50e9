"""The reader of plain text and Markdown, on synthetic texts."""

import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.document import Author
from scholarkg.extractors.readers.formats import read
from scholarkg.extractors.readers.inputs import Input

PARAGRAPHS = [
    "We counted the shoots of each moss on every plot. The counts were then analysed with "
    "GraphPad Prism and with a mixed model that treats the plot as a random effect. It fit.",
    "Images of the leaves were taken under a microscope and measured in ImageJ by two people "
    "who did not know which plot a given leaf had come from. They agreed.",
]


def paper(text, name="a.txt"):
    return read(Input(name, text.encode()))


def blocks(text):
    return [(block.kind, block.of(text)) for block in paper(text).blocks]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["é", "Müller’s “R” at 5 °C – 3 µm\r\nNext.\r\n"])
def test_the_text_is_the_content_unchanged(text, encoding):
    assert read(Input("a.txt", text.encode(encoding))).text == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("The set x ~{ab~} y is closed.", "ascii"),
        ("Данные были обработаны в программе, написанной авторами этой статьи.", "cp1251"),
    ],
)
def test_the_encoding_is_told_from_the_bytes(text, encoding):
    assert read(Input("a.txt", text.encode(encoding))).text == text


PIECES = st.sampled_from([*"aA1.é中 \t\r\n#|`-=[]^():", "<sup>", "</sup>", "\n```\n", "\n# "])


@given(st.lists(PIECES, max_size=60).map("".join))
def test_any_text_gives_ordered_trimmed_blocks(rest):
    document = paper("A" + rest)
    assert document.text == "A" + rest
    assert all(a.end <= b.start for a, b in pairwise(document.blocks))
    assert all(b.of(document.text) == b.of(document.text).strip() != "" for b in document.blocks)


def test_one_sentence_is_a_paper():
    assert blocks("We used R") == [("paragraph", "We used R")]
    assert paper("We used R").metadata.title is None


@pytest.mark.parametrize(
    "lines",
    [
        PARAGRAPHS,
        ["We used R.", "mrBayes ran for a day.", "It is free [3]."],
        ["The code is at https://example.org/moss", "We wrote it in Python."],
    ],
)
def test_a_line_for_each_paragraph_or_sentence(lines):
    assert blocks("\n".join(lines)) == [("paragraph", line) for line in lines]


@given(st.integers(40, 120), st.sampled_from(["\n", "\r\n", "\r"]))
def test_a_wrapped_paragraph_is_one_block(width, newline):
    wrapped = [newline.join(textwrap.wrap(each, width)) for each in PARAGRAPHS]
    assert blocks((newline * 2).join(wrapped)) == [("paragraph", each) for each in wrapped]


def test_wrapped_text_without_blank_lines_parts_at_short_lines_and_headings():
    one, two = (textwrap.fill(each, 70) for each in PARAGRAPHS)
    assert blocks(f"Methods\n{one}\n{two}\nAcknowledgements\nWe thank Bo.") == [
        ("heading", "Methods"),
        ("paragraph", one),
        ("paragraph", two),
        ("heading", "Acknowledgements"),
        ("acknowledgement", "We thank Bo."),
    ]


MARKDOWN = """# On moss

## Abstract

Short.

## Methods

### Tools

We used [Mossy](https://example.org/a_(b)).[^1] ![plot](https://example.org/p.png)

| Tool | Version |
|---|---|
| R | 4 |

```
# no heading
```

**Funding:** The Bog Trust paid.

[^1]: It is free.
"""


def test_markdown():
    document = paper(MARKDOWN, "a.md")
    assert [(b.kind, b.section, b.of(MARKDOWN)[:12]) for b in document.blocks] == [
        ("title", None, "On moss"),
        ("heading", "Abstract", "Abstract"),
        ("abstract", "Abstract", "Short."),
        ("heading", "Methods", "Methods"),
        ("heading", "Methods", "Tools"),
        ("paragraph", "Methods", "We used [Mos"),
        ("table", "Methods", "| Tool | Ver"),
        ("table", "Methods", "| R | 4 |"),
        ("paragraph", "Methods", "# no heading"),
        ("funding", "Methods", "**Funding:**"),
        ("footnote", "Methods", "[^1]: It is "),
    ]
    assert document.metadata.title == "On moss"
    assert [link.url for link in document.links] == ["https://example.org/a_(b)"]
    assert [(m.of(MARKDOWN), m.targets) for m in document.markers] == [("[^1]", ["1"])]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_front_matter_is_metadata_and_in_no_block(newline):
    header = "title: 'Moss: a study'\ndoi: 10.5555/M\ndate: 2020-02-30\nauthor: [Ida Vale]"
    text = f"---\n{header}\n---\nIn R.".replace("\n", newline)
    metadata = paper(text).metadata
    assert (metadata.title, metadata.doi, metadata.date) == (
        "Moss: a study",
        "10.5555/m",
        "2020-02",
    )
    assert metadata.authors == [Author("Vale", "Ida")]
    assert blocks(text) == [("paragraph", "In R.")]


def test_footnotes_numbered_anew_on_each_page_stay_apart():
    document = paper(
        "A.<sup>1</sup>\n\n<sup>1</sup> One.\n\nB<sup>1</sup> m<sup>2</sup>.\n\n<sup>1</sup> Two."
    )
    notes = {block.id: block.of(document.text)[-4:] for block in document.blocks if block.id}
    assert [notes[marker.targets[0]] for marker in document.markers] == ["One.", "Two."]


@pytest.mark.parametrize(
    ("text", "doi"),
    [
        ("# On moss\n\nDOI: 10.5555/own\n\nWe used R.", "10.5555/own"),
        ("On moss\nhttps://doi.org/10.5555/own\n\nWe used R.", "10.5555/own"),
        ("We used R (doi:10.5555/other).", None),
        ("Our data are at:\n\nhttps://doi.org/10.5555/other\n\nMore.", None),
        ("Our data are at\n\nhttps://doi.org/10.5555/other\n\nMore.", None),
        ("Vale I (2001) Moss\n\ndoi:10.5555/other\n\nMore.", None),
        ("# Correction to: On moss\n\ndoi:10.5555/other\n\nWe erred.", None),
        ("References\n\ndoi:10.5555/other\n\nMore.", None),
        ("# On moss\n\ndoi:10.5281/zenodo.1\n\nWe used R.", None),
        ("https://doi.org/10.5555/other", None),
    ],
)
def test_only_a_doi_that_is_surely_the_papers_own_is_taken(text, doi):
    assert paper(text).metadata.doi == doi


def test_real_files_keep_their_text(corpora):
    for path in sorted((corpora / "software/somesci/PLoS_methods").glob("*.txt")):
        text = path.read_bytes().decode()
        lines = [line.strip() for line in text.split("\n") if line.strip()]
        assert not lines or [words for _, words in blocks(text)] == lines, path
