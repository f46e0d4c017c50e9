"""Every PDF here is synthetic: drawn by the test, with invented text."""

import io
import random
from pathlib import Path

import pytest
import reportlab
from hypothesis import given
from hypothesis import strategies as st
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from scholarkg.extractors.readers.inputs import Input, UnreadableError
from scholarkg.extractors.readers.pdf import pages, read_pdf

ROMAN, BOLD = "Times-Roman", "Times-Bold"
TITLE = "Counting synthetic snails in imaginary ponds"
WORDS = ["snails", "were", "counted", "in", "each", "pond", "during", "spring", "and", "weighed"]
pdfmetrics.registerFont(TTFont("Vera", Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"))


def sentence(seed, words=60):
    return "The " + " ".join(random.Random(seed).choices(WORDS, k=words)) + "."


class Sheet:
    """A canvas that measures from the top. In a line's text, ^ starts and ends a superscript."""

    def __init__(self, **options):
        self.file = io.BytesIO()
        self.canvas = Canvas(self.file, pagesize=(600, 800), **options)

    def line(self, text, x=50, y=200, size=10, font=ROMAN):
        for index, part in enumerate(text.split("^")):
            scale, rise = (0.7, 0.35 * size) if index % 2 else (1, 0)
            self.canvas.setFont(font, size * scale)
            self.canvas.drawString(x, 800 - y + rise, part)
            x += pdfmetrics.stringWidth(part, font, size * scale)
        return self

    def lines(self, lines, x=50, y=200, size=10, step=12):
        for row, text in enumerate(lines):
            indent = 14 * text.startswith("\t")
            self.line(text.lstrip("\t"), x + indent, y + row * step, size)
        return self

    def paper(self):
        return self.line(TITLE, y=120, size=18, font=BOLD).lines(wrapped(sentence(0), 500))

    def next_page(self):
        self.canvas.showPage()
        return self

    def data(self):
        self.canvas.save()
        return self.file.getvalue()

    def read(self):
        return read_pdf(Input("synthetic.pdf", self.data()))


def wrapped(text, width=235, size=10):
    return simpleSplit(text, ROMAN, size, width)


def indented(text, width=235):
    first = wrapped(text, width - 14)[0]
    return ["\t" + first, *wrapped(text[len(first) :], width)]


def hanging(text, width=235):
    first = wrapped(text, width)[0]
    return [first, *("\t" + line for line in wrapped(text[len(first) :], width - 14))]


def blocks(document, *kinds):
    chosen = [block for block in document.blocks if not kinds or block.kind in kinds]
    return [block.of(document.text).replace("\n", " ") for block in chosen]


def set_in_columns(sheet, lines, lefts, rows, order=lambda cells: cells, each_page=None):
    per_page = rows * len(lefts)
    for page, start in enumerate(range(0, len(lines), per_page), 1):
        cells = [(*divmod(n, rows), text) for n, text in enumerate(lines[start:][:per_page])]
        for column, row, text in order(cells):
            sheet.lines([text], lefts[column], 130 + 12 * row)
        if each_page:
            each_page(page)
        sheet.next_page()
    return sheet


@pytest.mark.parametrize(("lefts", "width"), [([50], 500), ([50, 305], 235), ([40, 220, 400], 160)])
@pytest.mark.parametrize(
    "order",
    [list, reversed, lambda cells: sorted(cells, key=lambda cell: cell[1])],
    ids=["by column", "backwards", "by row"],
)
def test_paragraphs_come_out_whole_however_they_were_drawn(lefts, width, order):
    texts = [sentence(seed, 90) for seed in range(14)]
    lines = [line for text in texts for line in indented(text, width)]
    assert blocks(set_in_columns(Sheet(), lines, lefts, 23, order).read()) == texts


def test_running_heads_and_page_numbers_are_removed():
    sheet, text = Sheet(), sentence(1, 900)

    def furniture(page):
        sheet.line("Roe and Doe" if page % 2 else "J. Synthetic Res. 12 (2019)", y=40, size=8)
        sheet.line(f"Page {page + 1990}", 280, 770, 8)

    document = set_in_columns(sheet, wrapped(text), [50, 305], 11, each_page=furniture).read()
    assert blocks(document) == [text]
    assert document.metadata.date == "2019"


@pytest.mark.parametrize(("x", "every"), [(22, 1), (570, 1), (22, 5)])
def test_a_double_spaced_manuscript_loses_its_line_numbers(x, every):
    texts, sheet = [sentence(seed, 130) for seed in range(3)], Sheet()
    lines = [line for text in texts for line in indented(text, 500)]
    for number, line in enumerate(lines, 1):
        if number % every == 0:
            sheet.line(str(number), x, 100 + 24 * number)
        sheet.lines([line], y=100 + 24 * number)
    assert blocks(sheet.read()) == texts


def test_two_columns_lose_their_line_numbers():
    lines, sheet = wrapped(sentence(7, 300), 220), Sheet()
    for number, line in enumerate(lines):
        column, row = divmod(number, 22)
        x, y = 50 + 275 * column, 130 + 12 * row + 5 * column
        sheet.line(str(number + 1), x - 22, y, 7).line(line, x, y)
    assert blocks(sheet.read()) == [sentence(7, 300)]


def test_the_parts_of_a_paper_are_told_apart():
    cut = wrapped(sentence(3, 120))
    sheet = Sheet().line(TITLE, y=90, size=18, font=BOLD).line("Ann Roe^1^ and Bo Doe^2^", y=120)
    sheet.line("Abstract", y=150, size=12, font=BOLD).lines(wrapped(sentence(2), 500), y=166)
    sheet.line("1 Methods", y=240, size=12, font=BOLD).line("1.1 Ponds", y=260, font=BOLD)
    sheet.lines(cut[:8], y=274).line("Figure 1. A snail.", 305, 250, 8).lines(cut[8:], 305, 274)
    sheet.line("Acknowledgements", 305, 400, 12, BOLD).line("We thank C. Poe.", 305, 416)
    document = sheet.read()
    assert [(block.kind, block.section) for block in document.blocks] == [
        ("title", None),
        ("paragraph", None),
        ("heading", "Abstract"),
        ("abstract", "Abstract"),
        ("heading", "Methods"),
        ("heading", "Methods"),
        ("paragraph", "Methods"),
        ("caption", "Methods"),
        ("heading", "Acknowledgements"),
        ("acknowledgement", "Acknowledgements"),
    ]
    assert blocks(document, "paragraph") == ["Ann Roe¹ and Bo Doe²", sentence(3, 120)]
    assert document.metadata.title == TITLE


@pytest.mark.parametrize("label", ["", "{}. ", "[{}] "])
def test_each_entry_with_a_hanging_indent_is_a_block(label):
    entries = [f"{label.format(n)}Roe, A. ({1990 + n}) {sentence(n, 5 + n)}" for n in range(1, 25)]
    lines = [line for entry in entries for line in hanging(entry)]
    assert blocks(set_in_columns(Sheet(), lines, [50, 305], 17).read()) == entries


def test_numbers_set_apart_from_their_entries_are_not_line_numbers():
    sheet, y = Sheet(), 130
    for n in range(1, 9):
        lines = wrapped(sentence(n, 25))
        sheet.line(str(n), y=y).lines(lines, 75, y)
        y += 12 * len(lines)
    assert blocks(sheet.read()) == [f"{n} {sentence(n, 25)}" for n in range(1, 9)]


def test_a_word_cut_by_a_line_end_is_joined_onto_one_line():
    lines = [
        "The snails were all weighed and then ana-",
        "lysed with a tool that is set out on 112-",
        "119 here.",
    ]
    assert Sheet().lines(lines).read().text == (
        "The snails were all weighed and then analysed\n"
        "with a tool that is set out on 112-119\nhere.\n"
    )


@pytest.mark.parametrize(
    ("drawn", "written"),
    [
        ("with ImageJ^12^ and", "with ImageJ [12] and"),
        ("with SPSS 22.^3,5–7^ Then", "with SPSS 22. [3,5–7] Then"),
        ("with R^14^ and", "with R [14] and"),
        ("in 5 mm^2^ of 10^6^ cells", "in 5 mm² of 10⁶ cells"),
        ("at 3 s^-1^ with Ca^2+^ and ^13^C", "at 3 s⁻¹ with Ca²⁺ and ¹³C"),
        ("on the 4^th^ day, R^2^ was", "on the 4th day, R² was"),
    ],
)
def test_superscripts(drawn, written):
    document = Sheet().line(f"It was all done {drawn} so on.").read()
    assert document.text == f"It was all done {written} so on.\n"


def test_superior_figures_of_the_font_itself():
    document = Sheet().line("It was done with ImageJ¹² on 5 mm² of 10³ ponds.", font="Vera").read()
    assert document.text == "It was done with ImageJ [12] on 5 mm² of 10³ ponds.\n"


def test_a_line_of_nothing_but_a_superior_figure():
    assert Sheet().paper().line("²", y=500, font="Vera").read().text.endswith("\n\n2\n")


def test_a_footnote_and_its_marker():
    sheet = Sheet().paper().line("We used the SnailCount^1^ tool and another^7^ too.", y=300)
    document = sheet.line("^1^https://snails.example/count", y=700, size=8).read()
    (marker,), (note,) = document.markers, [b for b in document.blocks if b.kind == "footnote"]
    assert document.text[: marker.end].endswith("SnailCount [1]")
    assert (marker.of(document.text), marker.kind, marker.targets) == ("[1]", "footnote", [note.id])
    assert note.of(document.text) == "1 https://snails.example/count"


def test_links_cover_their_words_and_mend_a_wrapped_address():
    url = "https://snails.example/countall"
    first = "The code for all of this is at https://snails.example/count"
    sheet = Sheet().lines([first, "all and the data are in this archive for good."])

    def link(target, before, words, y):
        left, right = (50 + pdfmetrics.stringWidth(t, ROMAN, 10) for t in (before, before + words))
        sheet.canvas.linkURL(target, (left, 798 - y, right, 808 - y))

    link(url, "The code for all of this is at ", "https://snails.example/count", 200)
    link(url, "", "all", 212)
    link("https://data.example/1", "all and the data are in ", "this archive", 212)
    document = sheet.read()
    assert [(link.of(document.text), link.url) for link in document.links] == [
        (url, url),
        ("this archive", "https://data.example/1"),
    ]


def test_ligatures_and_accents_drawn_apart():
    sheet = Sheet().line("The \ufb01rst \ufb02ask", y=300, font="Vera")
    sheet.line("Mu").line("¨", 59.7).line("ller and ", 63.9)  # after its letter, as Distiller does
    sheet.line("Andr", y=250).line("´", 71.2, 250).line("e", 70.6, 250)  # before it, as TeX does
    assert sheet.read().text.split() == ["Müller", "and", "André", "The", "first", "flask"]


def test_a_dropped_capital():
    lines = wrapped(sentence(4)[1:], 480)
    sheet = Sheet().line("T", y=212, size=28).lines(lines[:2], 67.2).lines(lines[2:], y=224)
    assert blocks(sheet.read()) == [sentence(4)]


def test_a_watermark_is_dropped_and_a_turned_page_is_read():
    sheet = Sheet().lines(wrapped(sentence(5)))
    sheet.canvas.rotate(45)
    sheet.line("DRAFT", 400, 650, 60).next_page().canvas.rotate(90)
    sheet.lines(wrapped(sentence(6)), 100, 900)
    assert blocks(sheet.read()) == [sentence(5), sentence(6)]


@pytest.mark.parametrize(
    ("text", "y", "doi"),
    [
        ("https://doi.org/10.5555/Own.1", 40, "10.5555/own.1"),
        ("Synthetic Res. 2019, 8, 33; doi:10.5555/own.1", 770, "10.5555/own.1"),
        ("DOI: 10.5555/own(19)1", 160, "10.5555/own(19)1"),
        ("Citation: Roe A (2019) Counting snails. doi:10.5555/own.1.", 400, "10.5555/own.1"),
        ("We follow an earlier count (doi:10.5555/cited).", 400, None),
        ("Data are at https://doi.org/10.5555/dryad.1", 770, None),
        ("1. Poe C (2001) Slugs. doi:10.5555/cited", 770, None),
        ("Poe, C. Slugs. Synthetic Res. 2001. doi:10.5555/cited", 770, None),
        ("The original article can be found at https://doi.org/10.5555/cited", 770, None),
        ("https://doi.org/10.5555/nnnnnnn.nnnnnnn", 770, None),
    ],
)
def test_only_the_papers_own_doi_is_taken(text, y, doi):
    assert Sheet().paper().line(text, y=y, size=8).read().metadata.doi == doi


def test_two_dois_that_could_each_be_its_own_give_none():
    sheet = Sheet().paper().line("doi:10.5555/one", y=40).line("doi:10.5555/two", y=770)
    assert sheet.read().metadata.doi is None


def test_the_date_of_publication_and_not_of_submission():
    history = "Received 2 May 2018; Accepted 1 December 2018; Published 9 January 2019"
    assert Sheet().paper().line(history, y=400, size=8).read().metadata.date == "2019-01-09"


def test_the_journals_name_is_not_the_title():
    sheet = Sheet().line("Journal of Synthetic Research", y=60, size=24).paper()
    assert sheet.read().metadata.title == TITLE


def test_a_title_broken_by_sense_is_whole():
    sheet = Sheet().line("Snail censuses:", y=98, size=18, font=BOLD).paper()
    assert sheet.read().metadata.title == f"Snail censuses: {TITLE}"


def scan():
    sheet = Sheet()
    sheet.canvas.rect(50, 50, 400, 600, fill=1)
    return sheet.data()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (scan, "no text layer"),
        (lambda: Sheet(encrypt="secret").paper().data(), "needs a password"),
        (lambda: Sheet().paper().data()[:600], "broken or cut short"),
        (lambda: b"", "broken or cut short"),
        (lambda: Sheet().lines(["#$%& '()*+ !#,-./ 0123"] * 20).data(), "which letters"),
    ],
)
def test_what_cannot_be_read_says_why(make, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_pdf(Input("synthetic.pdf", make()))


def test_too_many_pages(monkeypatch):
    monkeypatch.setattr(pages, "MAX_PAGES", 1)
    with pytest.raises(UnreadableError, match="has 2 pages, and the limit is 1"):
        Sheet().paper().next_page().paper().read()


def assert_well_formed(document):
    texts = [block.of(document.text) for block in document.blocks]
    assert document.text == "\n\n".join(texts) + "\n"
    assert all(line and line == line.strip() for text in texts for line in text.split("\n"))
    for span in (*document.links, *document.markers):
        assert any(block.start <= span.start < span.end <= block.end for block in document.blocks)


SCRAPS = [
    "Figure 1.",
    "ana-",
    "x^2^",
    "^1^",
    "Roe^1^",
    "-",
    "´",
    "https://a.org/",
    "7",
    " ",
    "References",
]


@given(
    st.lists(
        st.tuples(
            st.lists(st.sampled_from([*WORDS, *SCRAPS]), min_size=1, max_size=8).map(" ".join),
            st.sampled_from([20, 50, 64, 305]),
            st.integers(2, 65).map(lambda row: 12 * row),
            st.sampled_from([7, 10, 20]),
        ),
        max_size=25,
    )
)
def test_any_page_gives_a_well_formed_document(scraps):
    sheet = Sheet().paper()
    for scrap in scraps:
        sheet.line(*scrap)
    assert_well_formed(sheet.read())


def test_real_papers(corpora):
    for name, doi, date in [
        ("010ad052b5", "10.1371/journal.ppat.1000176", "2008-10-10"),
        ("1a4e37aa55", "10.1186/1471-2105-15-237", "2014-07-09"),
        ("1adab26eb1", "10.3390/v8020033", "2016-02-02"),
    ]:
        document = read_pdf(Input(name, (corpora / "pdf" / f"{name}.pdf").read_bytes()))
        assert_well_formed(document)
        assert (document.metadata.doi, document.metadata.date) == (doi, date)
