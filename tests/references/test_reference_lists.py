"""Lists in many layouts. Every text and every cited work here is synthetic."""

import textwrap

import pytest

BODY = (
    "Tidal marshes store carbon in their soils, and the rate at which they do so depends on how "
    "often they are flooded. We sampled twelve sites along the estuary and compared them with "
    "the earlier surveys. The results suggest that drainage matters more than temperature does."
)
AFTER = (
    "Appendix A\nThe cores were dried for two days and then weighed again. Samples that had lost "
    "more than half of their mass were set aside, and are not part of the analysis."
)
VANCOUVER = [
    "Marlow TK, Ibsen R, Quade L. Carbon burial in drained tidal marshes of the northern coast. "
    "J Coast Ecol. 2011;14(2):101-118.",
    "Okafor N, Brandt S. Flooding frequency and root growth in cordgrass. Wetl Sci. 2015;8:33-47.",
    "Verhoef P. Soils of the Estuary. 2nd ed. Leiden: Delta Press; 2004.",
    "Yamada H, Costa MF, Lindqvist E, et al. A survey of sediment supply to salt marshes. "
    "Estuar Res. 2019;52:e1044. doi:10.5555/er.2019.1044",
]
APA = [
    "Abara, J., & Whitlock, C. D. (2009). Reading aloud in the second year of school. Journal of "
    "Early Literacy, 21(3), 211–230.",
    "Dunmore, E. (2014). The patient classroom. Harbour Books.",
    "Kessler, A. B., Noor, F., & Pike, G. (2017). Vocabulary growth and shared attention. Child "
    "Language Review, 9, 1–19.",
    "Sandoval, R. (2001). Learning to listen. In M. Trent (Ed.), Essays on teaching (pp. 45–67). "
    "London: Fenwick.",
]
RUSSIAN_BODY = (
    "В работе рассматривается задача оценки влажности почвы по данным наземных наблюдений. "
    "Показано, что предложенный метод позволяет уменьшить ошибку прогноза, если ряд измерений "
    "достаточно длинный. Полученные результаты могут быть использованы при планировании полива."
)
GOST = [
    "Ветров А. П., Лосева Н. И. Оценка влажности почв степной зоны // Вестник почвоведения. – "
    "2012. – Т. 18, № 3. – С. 41–52.",
    "Громов, С. В. Основы полевых измерений : учеб. пособие / С. В. Громов. – М. : Колос, 2007. – "
    "284 с.",
    "Дьякова Е. Н. Модели водного режима: автореф. дис. … канд. техн. наук. СПб., 2015. 22 с.",
    "Атлас почв области [Электронный ресурс]. – URL: http://example.org/atlas (дата обращения: "
    "14.03.2020).",
]


def labelled(entries, label="{}. "):
    return [label.format(number) + entry for number, entry in enumerate(entries, 1)]


def wrap(text, width=72):
    return "\n".join(
        textwrap.fill(line, width, break_on_hyphens=False) for line in text.split("\n")
    )


LAYOUTS = {
    "a paragraph a line": lambda text: text,
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "wrapped": wrap,
    "wrapped, with CRLF": lambda text: wrap(text).replace("\n", "\r\n"),
    "wrapped, with blank lines": lambda text: wrap(text.replace("\n", "\n\n"), 50),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("headed", [True, False])
@pytest.mark.parametrize(
    ("body", "heading", "entries"),
    [
        (BODY, "References", labelled(VANCOUVER)),
        (BODY, "## References", labelled(VANCOUVER, "[{}] ")),
        (BODY, "Works Cited", APA),
        (RUSSIAN_BODY, "Список литературы", labelled(GOST)),
    ],
    ids=["numbered", "bracketed", "author-year", "gost"],
)
def test_a_list_is_split_with_its_labels_and_without_its_heading(
    found, layout, headed, body, heading, entries
):
    text = "\n".join([body, *[heading] * headed, *entries])
    assert found(LAYOUTS[layout](text)) == [("list", entry) for entry in entries]


def test_a_list_ends_where_the_appendix_starts(found):
    text = wrap("\n".join([BODY, "References", *APA, AFTER]))
    assert [entry for _, entry in found(text)] == APA


def test_a_list_on_one_line_is_split(found):
    entries = labelled(VANCOUVER, "[{}] ")
    assert [entry for _, entry in found(" ".join([BODY, "References", *entries]))] == entries


def test_a_reference_across_a_page_break_has_two_spans_and_one_work(extract):
    head = "Marsh carbon and drainage"
    pages = [
        f"{head}\n{wrap(BODY)}\n11",
        f"{head}\n{wrap(BODY)}\nReferences\n" + wrap("\n".join(labelled(VANCOUVER))),
    ]
    text = "\n".join(pages).replace("to salt\nmarshes", "to salt marshes")
    before, after = text.split("sediment")
    document = extract(f"{before.rstrip()}\n12\n{head}\nsediment{after}\n13\n")
    first, second = document.references[-2:]
    assert first.id == second.id
    assert first.of(document.text).endswith("A survey of")
    assert second.of(document.text).startswith("sediment")
    assert first.work.title == "A survey of sediment supply to salt marshes"
    assert second.work is None


def test_each_chapter_cites_its_own_list(extract):
    prose = [BODY, AFTER.partition("\n")[2], "That was shown before [2].", BODY]
    chapters = [
        "\n".join([f"\nChapter {n}\n", *prose, "References", *entries])
        for n, entries in [(1, labelled(VANCOUVER, "[{}] ")), (2, labelled(APA, "[{}] "))]
    ]
    document = extract(wrap("\n".join(chapters)))
    years = {reference.id: reference.work.year for reference in document.references}
    assert len(years) == 8
    assert [years[marker.targets[0]] for marker in document.markers] == [2015, 2014]


def test_works_under_one_number_are_parted(found):
    works = [
        "[5] T. Marlow, Phys. Lett. B 12, 301 (1999);",
        "R. Ibsen, Nucl. Phys. A 7, 45 (2001).",
    ]
    text = "\n".join([BODY, "References", *labelled(VANCOUVER, "[{}] "), " ".join(works)])
    assert [entry for _, entry in found(text)][-2:] == works
