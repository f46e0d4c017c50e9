"""An export is whole or absent, and costs the user no file."""

import gzip
import os
import subprocess
import sys

import pytest
from scholarkg import ScholarKGError
from scholarkg.kg.exports import FORMATS, export

NAMES = {"nt": "g.nt.gz", "ttl": "g.ttl", "parquet": "t", "csv": "t", "graphml": "g.graphml.gz"}


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_replaces_an_earlier_one(
    sample_graph, enriched_graph, generation, tmp_path, format
):
    out = tmp_path / "new" / NAMES[format]
    first = export(sample_graph, format, out)
    assert export(enriched_graph, format, out) == first
    assert {path for path in tmp_path.rglob("*") if path.is_file()} == set(first)
    last = first[-1].read_bytes()
    assert generation.encode() in (gzip.decompress(last) if out.suffix == ".gz" else last)


@pytest.mark.parametrize(
    ("format", "theirs", "out", "message"),
    [
        ("ttl", "mine.ttl", "mine.ttl", "not an earlier export"),
        ("nt", "mine.nt.gz", "mine.nt.gz", "not an earlier export"),
        ("graphml", "mine.graphml", "mine.graphml", "not an earlier export"),
        ("csv", "articles.csv", ".", "articles.csv exists and is not an earlier export"),
        ("csv", "scholarkg-csv.json", ".", "not an earlier export"),
        ("nt", "notes", ".", "is a folder"),
        ("parquet", "notes", "notes", "is a file"),
        ("nt", "notes", "notes/g.nt", "Not a directory"),
        ("xlsx", "notes", "g.xlsx", "try nt, ttl"),
    ],
)
def test_other_files_are_left_alone(sample_graph, tmp_path, format, theirs, out, message):
    (tmp_path / theirs).write_text("the user's own")
    before = contents(tmp_path)
    with pytest.raises(ScholarKGError, match=message):
        export(sample_graph, format, tmp_path / out)
    assert contents(tmp_path) == before


def test_tables_share_a_folder_but_an_edited_one_is_the_users(sample_graph, tmp_path):
    (tmp_path / "analysis.R").write_text("1")
    written = export(sample_graph, "csv", tmp_path) + export(sample_graph, "parquet", tmp_path)
    assert set(tmp_path.iterdir()) == {*written, tmp_path / "analysis.R"}
    with (tmp_path / "urls.csv").open("a") as file:
        file.write("checked\n")
    before = contents(tmp_path)
    with pytest.raises(ScholarKGError, match=r"urls\.csv exists"):
        export(sample_graph, "csv", tmp_path)
    assert contents(tmp_path) == before


def test_a_pipe_is_not_replaced(sample_graph, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(ScholarKGError, match="left as it is"):
        export(sample_graph, "nt", tmp_path / "pipe")


@pytest.mark.parametrize("format", ["nt", "csv"])
def test_the_graphs_own_files_are_refused(sample_graph, tmp_path, format):
    (tmp_path / "link").symlink_to(sample_graph)
    for name in (
        *(path.name for path in sample_graph.iterdir()),
        "generations/new",
        "records.sqlite-wal",
    ):
        with pytest.raises(ScholarKGError, match="graph's own"):
            export(sample_graph, format, tmp_path / "link" / name)


@pytest.mark.parametrize("out", ["it's [a]*?", "s3://bucket/t", "~/t", "t.gz"])
def test_any_name_is_a_local_path(sample_graph, tmp_path, monkeypatch, out):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    export(sample_graph, "csv", out)
    assert (tmp_path / out.removeprefix("~/") / "articles.csv").read_text().startswith("article,")


@pytest.mark.parametrize("format", ["nt", "csv", "graphml"])
def test_a_full_disk_leaves_the_earlier_export(sample_graph, enriched_graph, tmp_path, format):
    out = tmp_path / "out"
    export(sample_graph, format, out)
    before = contents(tmp_path)
    code = (
        "import resource, sys; from scholarkg.kg.exports import export;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)); export(*sys.argv[1:])"
    )
    arguments = [sys.executable, "-B", "-c", code, enriched_graph, format, out]
    said = subprocess.run(arguments, capture_output=True, text=True, timeout=120).stderr
    assert "ScholarKGError: cannot export to" in said and "File too large" in said
    assert contents(tmp_path) == before
