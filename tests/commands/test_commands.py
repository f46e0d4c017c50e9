import csv
import io
import json
import re
from pathlib import Path

import pytest
from scholarkg.cli import app
from scholarkg.queries import canned_queries
from typer.main import get_command

ROOT = Path(__file__).parents[2]
BAD = {
    "empty.xml": ("", "empty"),
    "words.xml": ("just words", "not XML"),
    "cut.xml": ("<article><front><article-meta>", "truncated|cut|ends"),
    "page.xml": ("<!DOCTYPE html><html><body>Not found</body></html>", "HTML"),
    "other.xml": ("<recipe><step/></recipe>", "not an article|recipe"),
    "deep.xml": ("<article>" + "<p>" * 5000 + "</p>" * 5000 + "</article>", "nest|deep"),
}


@pytest.fixture
def mixed(tmp_path):
    (tmp_path / "papers").mkdir()
    for name, (content, _) in BAD.items():
        (tmp_path / "papers" / name).write_text(content)
    (tmp_path / "papers" / "good.txt").write_text("𝒳 was fitted in Stata 14 (StataCorp).\u2028\n")
    return tmp_path / "papers"


def test_bad_files_are_named_and_the_rest_is_built(command, mixed, tmp_path):
    done = command("build", mixed, "--graph", tmp_path / "graph")
    assert (done.returncode, done.stdout) == (0, "")
    for name, (_, cause) in BAD.items():
        assert re.search(rf"{name}: .*({cause})", done.stderr), done.stderr
    assert "holds 1 article" in done.stderr
    assert command("build", mixed, "--graph", tmp_path / "graph", "--strict").returncode == 1
    assert command("build", mixed / "cut.xml", "--graph", tmp_path / "graph").returncode == 1


def test_extract_prints_the_record_and_never_merges_copies(command, mixed):
    (mixed / "same.txt").write_bytes((mixed / "good.txt").read_bytes())
    first, second = map(json.loads, command("extract", mixed).stdout.splitlines())
    assert [first["source"], second["source"]] == [str(mixed / "good.txt"), str(mixed / "same.txt")]
    assert first["text"] == (mixed / "good.txt").read_text()
    assert first["urls"] == first["acknowledged"] == first["references"] == []
    (mention,) = first["software"]
    assert first["text"][mention["start"] : mention["end"]] == mention["text"] == "Stata"
    assert (mention["software_type"], mention["mention_type"]) == ("Application", "Usage")
    assert [(d["kind"], d["text"]) for d in mention["details"]] == [
        ("Version", "14"),
        ("Developer", "StataCorp"),
    ]
    assert [(r["kind"], r["from"]["text"], r["to"]["text"]) for r in first["relations"]] == [
        ("Version_of", "14", "Stata"),
        ("Developer_of", "StataCorp", "Stata"),
    ]


def test_query_formats_agree(command, sample_graph):
    def output(form):
        arguments = "top-software", "--param", "limit=3", "--format", form
        return command("query", "--graph", sample_graph, *arguments).stdout

    rows = list(csv.DictReader(io.StringIO(output("csv"))))
    bindings = json.loads(output("json"))["results"]["bindings"]
    assert list(rows[0]) == ["software", "name", "articles"]
    assert rows == [{key: term["value"] for key, term in row.items()} for row in bindings]
    assert [line.split() for line in output("table").splitlines()[2:]] == [
        list(row.values()) for row in rows
    ]


def test_a_query_from_a_file_and_text_that_stays_text(command, sample_graph, tmp_path):
    (tmp_path / "q.rq").write_text('\ufeffSELECT ("=1+1" AS ?f) (-1 AS ?n) ("[bold]x" AS ?m) {}')
    arguments = "query", "--graph", sample_graph, tmp_path / "q.rq"
    assert command(*arguments, "--format", "csv").stdout == "f,n,m\n'=1+1,-1,[bold]x\n"
    assert "[bold]x" in command(*arguments).stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["top-sofware"], "try top-software"),
        (["top-software", "--param", "limt=3"], "try limit"),
        (["top-software", "--param", "limit=3}"], "whole number"),
        (["top-software", "--param", "mention_type=usge"], "try Usage"),
        (["software-versions", "--param", "software=SPPS"], "try SPSS"),
        (["top-software", "--param", "limit=3", "--param", "limit=4"], "one value"),
    ],
)
def test_a_wrong_query_gets_the_nearest_right_one(command, sample_graph, arguments, message):
    done = command("query", "--graph", sample_graph, *arguments)
    assert done.returncode == 1
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_a_second_value_never_replaces_the_first(command, sample_graph):
    done = command("review", "--graph", sample_graph, "--split", "A", "B", "--split", "C", "D")
    assert done.returncode == 2
    assert "only once" in done.stderr


def test_a_query_without_its_data_names_the_option(command, sample_graph):
    done = command("query", "--graph", sample_graph, "completeness-by-citations", "--format", "csv")
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 1)
    assert "--icite FILE" in done.stderr


def test_the_docs_name_only_real_commands_and_options_and_every_query():
    pages = {path.name: path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
    commands = get_command(app).commands
    lines = re.findall(r"(?:^|`)scholarkg (\w+)([^`#\n]*)", "\n".join(pages.values()), re.MULTILINE)
    shown = [(name, rest) for name, rest in lines if "--" in rest or name in commands]
    assert {name for name, _ in shown} == set(commands)
    for name, rest in shown:
        options = {option for parameter in commands[name].params for option in parameter.opts}
        assert set(re.findall(r"--[\w-]+", rest)) <= options, (name, rest)
    assert [name for name in canned_queries() if f"`{name}`" not in pages["queries.md"]] == []
