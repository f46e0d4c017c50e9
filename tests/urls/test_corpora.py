"""The corpus readers and the measures, on a synthetic corpus."""

import csv
import json
from itertools import count

import pytest
from reportlab.pdfgen.canvas import Canvas
from scholarkg.extractors.urls.corpora import part_of, read_examples
from scholarkg.extractors.urls.evaluation import evaluate

PAPER = next(f"P{n}" for n in count() if part_of(f"P{n}") == "devel")
PASSAGE = next(
    text
    for n in count()
    if part_of(text := f"it has {n} parts.our code is at https://example.org/code.") == "devel"
)
ROWS = [
    ("We parse with the Zorbal parser [Cite_Footnote_1] .", "1 http://example.org/a", "Method"),
    ("We train on the Zorb corpus [Cite_Footnote_2] .", "2 http://example.org/a", "Material"),
    ("The address of this page is missing [Cite] .", "", "補足資料"),
]


@pytest.fixture
def corpus(tmp_path):
    for folder in ("urls", "pdf"):
        (tmp_path / folder).mkdir()
    with (tmp_path / "urls/acl-url-citations.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        columns = ["citation-paragraph", "citation-info", "role", "url", "type", "function"]
        writer.writerow([*columns, "citation-id"])
        writer.writerows([*row, "http://example.org/a", "", "Use", f"{PAPER}_0"] for row in ROWS)
    rows = [{"text": PASSAGE, "label": "author-provided-software"}]
    (tmp_path / "urls/OADS_Train.json").write_text(json.dumps(rows))
    canvas = Canvas(str(tmp_path / "pdf/synthetic.pdf"))
    canvas.drawString(72, 500, "The program is at https://example.org/printed for all to use.")
    canvas.drawString(72, 486, "It has a manual, which these words lead to.")
    canvas.linkURL("https://example.org/printed", (170, 497, 320, 510))
    canvas.linkURL("https://example.org/hidden", (72, 483, 200, 495))
    canvas.save()
    return tmp_path


def test_passages_come_as_a_user_would_give_them(corpus):
    first, *_, oads = read_examples(corpus, "devel")
    assert first.document.text == (
        "We parse with the Zorbal parser<sup>1</sup>.\n\n<sup>1</sup> http://example.org/a\n"
    )
    assert "parts. Our code" in oads.document.text
    assert read_examples(corpus, "train") == read_examples(corpus, "test") == []


def test_a_url_that_is_not_found_counts_against_the_score(corpus):
    scores = {score.measure: score for score in evaluate(corpus, part="devel")}
    assert scores["URL label, ACL, macro"].f1 == pytest.approx(2 / 3)
    recovered = scores["URLs recovered whole from PDF text"]
    assert (recovered.recall, recovered.support) == (1, 1)
