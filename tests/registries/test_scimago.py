"""The journals here are synthetic."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from scholarkg import ScholarKGError
from scholarkg.kg.registries.scimago import Ranking, merged, read

BIOLOGY = "Biochemistry, Genetics and Molecular Biology"
TITLE = 'Révue "Échantillon"; Série B'
CELLS = {
    "Sourceid": ("11", "21100000022"),
    "Title": (f'"{TITLE}"', '"Sample &amp; Test"'),
    "Type": ("journal", "journal"),
    "Issn": ('"00001234, 1111222X"', '"00005678"'),
    "SJR": ("38,095", ""),
    "SJR Best Quartile": ("Q1", "-"),
    "H index": ("1204", "3"),
    "Publisher": ('"Société "Exemple""', '""'),
    "Categories": ('"Genetics (Q2); Genetics (clinical) (Q1)"', '"Software"'),
    "Areas": (f'"{BIOLOGY}; Medicine"', '"Computer Science"'),
}
FIRST = Ranking(
    "11",
    TITLE,
    ["0000-1234", "1111-222X"],
    2012,
    38.095,
    "Q1",
    1204,
    'Société "Exemple"',
    [("Genetics", BIOLOGY), ("Genetics (clinical)", "Medicine")],
    [BIOLOGY, "Medicine"],
)
SECOND = Ranking(
    "21100000022",
    "Sample & Test",
    ["0000-5678"],
    2012,
    None,
    None,
    3,
    None,
    [("Software", "Computer Science")],
    ["Computer Science"],
)
START, SJR = "Rank;Sourceid;Title;Type;Issn", "SJR;SJR Best Quartile;H index"
COUNTS = "Total Docs. (2012);Total Docs. (3years);Total Refs.;Ref. / Doc."
END = "Country;Region;Publisher;Coverage;Categories"
LAYOUTS = [
    f"{START};{SJR};{COUNTS};Country;Publisher;Categories",
    f"{START};{SJR};{COUNTS};Country;Publisher;Coverage;Categories",
    f"{START};{SJR};{COUNTS};{END}",
    f"{START};{SJR};{COUNTS};{END};Areas",
    f"{START};{SJR};{COUNTS};%Female;Overton;SDG;{END};Areas",
    f"{START};Publisher;{SJR};{COUNTS};%Female;Overton;SDG;{END};Areas",
    f"{START};Publisher;Open Access;Open Access Diamond;{SJR};{COUNTS};%Female;Overton;{END};Areas",
    f"{START};SJR;SJR Quartile;H index;{COUNTS};{END}",
]


def export(layout=LAYOUTS[3], **changed):
    cells = CELLS | {name: (cell, CELLS[name][1]) for name, cell in changed.items()}
    rows = ([cells.get(name, "79")[n] for name in layout.split(";")] for n in (0, 1))
    return "\n".join([layout, *map(";".join, rows)]) + "\n"


@pytest.fixture
def rankings(tmp_path):
    def of(content, name="scimagojr.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read(tmp_path / name)

    return of


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_journals(rankings, layout):
    assert rankings(export(layout)) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("delimiter", "encoding", "sjr", "issn", "h_index"),
    [
        (",", "utf-8-sig", "38.095", "5678", "1,204"),
        (",", "utf-8", "38,095", "5678.0", "1204.0"),
        (";", "cp1252", "38,095", "5.678", "1.204"),
        ("\t", "utf-16", "38.0950", "0000-5678", " 1204 "),
    ],
)
def test_a_spreadsheet_changes_nothing(rankings, delimiter, encoding, sjr, issn, h_index):
    text = io.StringIO()
    names = [
        "SOURCEID",
        "title",
        "ISSN",
        "sjr",
        "H Index",
        "Total docs. (2012)",
        "publisher",
        "categories",
        "",
    ]
    categories = CELLS["Categories"][0].strip('"')
    csv.writer(text, delimiter=delimiter).writerows(
        [
            ["Revues à vérifier, année dernière"],
            [],
            names,
            [21100000022, "Sample & Test", issn, "", 3, 1, "", "Software", ""],
            [""] * 9,
            [11, TITLE, "00001234, 1111222x", sjr, h_index, 1, FIRST.publisher, categories, ""],
        ]
    )
    assert rankings(text.getvalue().encode(encoding)) == [FIRST, SECOND]


def test_a_spreadsheet_that_expected_commas_changes_nothing(rankings):
    rows, text = [line.split(",") for line in export().splitlines()], io.StringIO()
    csv.writer(text).writerows(row + [""] * (6 - len(row)) for row in rows)
    assert rankings(text.getvalue()) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"SJR": "38095"}, "lost its decimal comma"),
        ({"SJR": "148"}, "lost its decimal comma"),
        ({"SJR": "148.0"}, "lost its decimal comma"),
        ({"SJR": "38,095.00"}, "not a number"),
        ({"SJR": "01. Mai"}, "not a number"),
        ({"Issn": "1,06E+07"}, "not a list of ISSNs"),
        ({"Issn": "1545450900664150"}, "not a list of ISSNs"),
        ({"Sourceid": "2,11E+10"}, "cannot be its sourceid"),
        ({"Type": "journal;more"}, "cut short or damaged"),
    ],
)
def test_lost_digits_are_refused_with_their_line(rankings, change, cause):
    with pytest.raises(ScholarKGError, match=rf"scimagojr\.csv.*line 2.*{cause}"):
        rankings(export(**change))


@pytest.mark.parametrize(("cell", "sjr"), [("104,065", 104.065), ("2", 2), ("0,1", 0.1)])
def test_high_and_round_values_are_no_lost_commas(rankings, cell, sjr):
    assert rankings(export(SJR=cell))[0].sjr == sjr


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no header"),
        ("<html>Just a moment</html>", "no header"),
        (LAYOUTS[0], "no journal"),
        (b"PK\x03\x04", "workbook"),
        (export()[:-40], "cut short"),
    ],
)
def test_other_files_are_refused(rankings, content, cause):
    with pytest.raises(ScholarKGError, match=cause):
        rankings(content)


def test_the_year_comes_from_the_header_else_the_name(rankings):
    assert rankings(export(), "scimagojr 2020.csv")[0].year == 2012
    undated = export().replace(" (2012)", "")
    assert rankings(undated, "scimagojr 2020  Subject Area - Medicine (1).csv")[0].year == 2020
    for name in ("scimagojr.csv", "2019-2020.csv"):
        with pytest.raises(ScholarKGError, match="gives one year"):
            rankings(undated, name)


def test_a_new_category_takes_its_domain_from_the_areas(rankings):
    new = {"Categories": '"Moss Studies (Q1); Modelling & Simulation"', "Areas": "mathematics"}
    assert rankings(export(**new))[0].categories == [
        ("Modeling and Simulation", "Mathematics"),
        ("Moss Studies", "Mathematics"),
    ]
    with pytest.raises(ScholarKGError, match="'Moss Studies' is unknown"):
        rankings(export(LAYOUTS[0], **new))


def test_subjects_are_united_and_newer_numbers_win():
    newer = replace(FIRST, sjr=2.0, quartile="Q2", categories=[("Law", "X")], domains=["X"])
    later = replace(FIRST, year=2013)
    assert merged([SECOND, later, FIRST], [newer]) == [
        replace(newer, categories=[*FIRST.categories, ("Law", "X")], domains=[*FIRST.domains, "X"]),
        later,
        SECOND,
    ]


def test_an_export_with_no_source_ids_joins_by_issn(rankings):
    old = rankings(export(LAYOUTS[0].replace("Sourceid;", ""), Issn='"ISSN 00001234, 1111222X"'))
    assert merged(old, [FIRST, SECOND]) == [FIRST, SECOND]


@given(st.lists(st.sampled_from(['"', "a", "b ", ", c", "; d", "(e)"]), max_size=6))
def test_unescaped_quotes_never_shift_the_columns(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "quotes.csv"
    path.write_text(export(Title=f'"x{"".join(pieces)}"'), "utf-8")
    assert replace(read(path)[0], title=TITLE) == FIRST


def test_real_exports(corpora):
    everything = []
    for path in sorted((corpora / "registries" / "scimago").iterdir()):
        found = read(path)
        assert len(found) == len(path.read_bytes().splitlines()) - 1
        # Each file is of one area. SCImago itself lists a few journals with no category of it.
        within = sum(path.stem.partition(" - ")[2] in each.domains for each in found)
        assert within > 0.995 * len(found)
        everything = merged(everything, found)
    immunology = [each for each in everything if "0732-0582" in each.issns]
    assert [(each.year, each.sjr) for each in immunology] == [(2006, 40.087), (2012, 38.095)]
