"""The rows here are synthetic."""

import csv
import glob
import gzip
import io
import tracemalloc
import zipfile

import duckdb
import pytest
from scholarkg import ScholarKGError
from scholarkg.kg.registries import icite

HEADER = ["pmid", "doi", "title", "citation_count", "cited_by", "provisional"]
ROWS = [
    [1, "10.5555/ABC", 'A "quoted", two-line\ntitlé', 83, "2 3", "No"],
    [2, "", "Never cited", 0, "", "No"],
    [3, "10.5555/uncounted", "No count", "", "", "Yes"],
    ["4.0", "https://doi.org/10.5555/d", "Saved again", "1,204", "", "No"],
]
COUNTS = [(1, "10.5555/abc", 83), (2, None, 0), (4, "10.5555/d", 1204)]


def table(rows=(HEADER, *ROWS), encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def zipped(*names):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.writestr(name, table())
    return data.getvalue()


def stored(path):
    query = "FROM read_parquet(?, hive_partitioning = false) ORDER BY pmid"
    return duckdb.execute(query, [glob.escape(str(path.absolute()))]).fetchall()


@pytest.fixture
def counts(tmp_path):
    def of(content):
        (tmp_path / "icite.csv").write_bytes(content)
        number = icite.condense(tmp_path / "icite.csv", tmp_path / "kept")
        rows = stored(tmp_path / "kept")
        assert number == len(rows)
        return rows

    return of


@pytest.mark.parametrize(
    "content",
    [
        table(),
        table([["", *HEADER], *([n, *row] for n, row in enumerate(ROWS))]),
        table(
            [["Counts"], [], [n.upper() for n in HEADER], *ROWS, [""] * 6], "cp1252", delimiter=";"
        ),
        table(encoding="utf-16", delimiter="\t"),
        table(encoding="utf-8-sig", quoting=csv.QUOTE_ALL, lineterminator="\r"),
        gzip.compress(table()),
        zipped("icite_metadata.csv", "__MACOSX/._icite_metadata.csv"),
    ],
    ids=["plain", "numbered", "spreadsheet", "utf-16", "quoted", "gzip", "zip"],
)
def test_every_form_gives_the_same_counts(counts, content):
    assert counts(content) == COUNTS


def test_huge_fields_are_streamed(tmp_path, counts):
    counts(table())  # what is loaded once is not part of the peak
    rows = ([n, "", "", n, "12345678 " * 120_000, "No"] for n in range(1, 41))
    (tmp_path / "big.csv").write_bytes(table([HEADER, *rows]))
    tracemalloc.start()
    try:
        assert icite.condense(tmp_path / "big.csv", tmp_path / "kept") == 40
        assert tracemalloc.get_traced_memory()[1] < (tmp_path / "big.csv").stat().st_size / 2
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no header"),
        (b"citing,referenced\n1,2\n", "no header"),
        (table()[:-10], "line 6: unexpected end"),
        (table([HEADER]), "no row has a citation count"),
        (table()[:-5], "line 6: .* cut short"),
        (table([HEADER, ["1.2E+07", "", "", 1, "", ""]]), "line 2: .* not a PMID"),
        (table([HEADER, [1, "", "", -1, "", ""]]), "not a citation count"),
        (gzip.compress(table())[:-20], "ended before"),
        (zipped("a.csv", "b.csv"), "2 CSV files"),
        (zipped("a.csv")[:-30], "not a zip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_and_the_last_counts_stay(counts, tmp_path, content, cause):
    counts(table())
    with pytest.raises(ScholarKGError, match=rf"icite\.csv.*{cause}"):
        counts(content)
    assert stored(tmp_path / "kept") == COUNTS
    assert {path.name for path in tmp_path.iterdir()} == {"icite.csv", "kept"}


@pytest.mark.parametrize("folder", ["~", "g[1]*", "it's", "pmid=7"])
def test_a_path_is_only_a_path(tmp_path, monkeypatch, folder):
    monkeypatch.chdir(tmp_path)
    (here := (tmp_path / folder).relative_to(tmp_path)).mkdir()
    (here / "in.csv").write_bytes(table())
    icite.condense(here / "in.csv", here / "kept")
    assert stored(here / "kept") == COUNTS


def test_a_real_sample(corpora, counts):
    path = corpora / "registries" / "icite-sample.csv"
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file)
        expected = [(int(r["pmid"]), r["doi"] or None, int(r["citation_count"])) for r in rows]
    assert counts(path.read_bytes()) == sorted(expected)
