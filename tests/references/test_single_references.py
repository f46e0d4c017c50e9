"""References that stand alone, and what only looks like one. All of it is synthetic."""

import pytest

BEFORE = "The method has been in use for some time, and its limits are well understood."
AFTER = "We follow it here, except that our samples were kept in the dark until they were weighed."
LATIN = (
    "Okafor N, Brandt S. Flooding frequency and root growth in cordgrass. Wetl Sci. 2015;8:33-47."
)
BOOK = "Edith Dunmore, The Patient Classroom (London: Harbour Books, 2014), pp. 45–67."
GOST = (
    "Ветров А. П. Оценка влажности почв степной зоны // Вестник почвоведения. – 2012. – № 3. – "
    "С. 41–52."
)


@pytest.mark.parametrize("reference", [LATIN, BOOK, GOST])
def test_a_reference_in_running_text(found, reference):
    assert found(f"{BEFORE} {reference} {AFTER}") == [("text", reference)]


def test_a_gost_reference_in_russian_prose(found):
    text = (
        f"Этот метод давно применяется в полевых исследованиях (см. {GOST[:-1]}). Мы следуем ему "
        "во всём, однако образцы хранились в темноте до самого взвешивания."
    )
    assert found(text) == [("text", GOST[:-1])]


@pytest.mark.parametrize("label", ["<sup>1</sup> ", "[^1]: ", "1 "])
def test_a_reference_in_a_footnote_keeps_its_label(found, label):
    text = f"{BEFORE} {AFTER}\n\n{label}{BOOK}\n\n{AFTER}"
    assert found(text) == [("footnote", label + BOOK)]


def test_the_words_that_lead_to_a_reference_are_no_part_of_it(found):
    assert found(f"{BEFORE} {AFTER}\n\n<sup>2</sup> See {BOOK}") == [("footnote", BOOK)]


LOOKALIKES = [
    "We used SPSS 20 (IBM Corp., Armonk, NY, 2011).",
    "This was shown before (Smith et al., 2010; Lee & Wu, 2012, p. 14; Marlow, 1999a).",
    "Data were analysed in R version 3.4.1 (R Core Team, 2017) with lme4 (Bates et al., 2015).",
    "Images were processed with ImageJ 1.48 (W. Rasband, NIH, Bethesda, MD, USA; "
    "http://example.org/ij/, 1997-2014).",
    "Analyses used Stata (StataCorp LP, College Station, TX, USA) and SAS 9.4 (SAS Institute "
    "Inc., Cary, NC, 2013).",
    "f(x) = a/(1 + b·x), g(x, y) = [x - y]/(x + y); h = f(g(1, 2)) - 0.5, (3)\n"
    "p(i, j) = q(i)/r(j), i = 1, ..., n; j = 1, ..., m. (4)",
    "Site Year Depth (cm) Mass (g)\nA. North 2011 10-20 4.1 (0.3)\nB. South 2012 20-30 5.2 (0.4)\n"
    "C. East 2013 30-40 6.0 (0.2)\nD. West 2014 40-50 7.7 (0.9)",
    "1 Dept. of Soil Science, Univ. of Eastmoor, 14 Mill Rd., Eastmoor, EM2 4QT, U.K.\n"
    "2 Inst. of Marine Research, P.O. Box 1870, N-5817 Vik, Norway. Tel.: +47-55-0100",
    "T. K. Marlow, R. Ibsen, L. Quade, N. Okafor, S. Brandt, P. Verhoef and H. Yamada",
    "Conceptualization: Tessa K. Marlow, Rune Ibsen.\nData curation: Lena Quade, Nia Okafor.\n"
    "Writing: Tessa K. Marlow, Sven Brandt.",
    "Авторы благодарят А. П. Ветрова, Н. И. Лосеву и С. В. Громова за помощь в работе в 2019 г.",
    "Адрес: 302000, г. Орёл, ул. Садовая, д. 35, корп. 2; тел. (4862) 00-00-00.",
]


@pytest.mark.parametrize("text", LOOKALIKES)
def test_what_only_looks_like_a_reference_is_none(found, text):
    assert found(text) == []
    assert found(f"{BEFORE}\n{text}\n{AFTER}") == []
    assert found(f"{BEFORE} {text} {AFTER}") == []
