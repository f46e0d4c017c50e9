import gzip
import json
import shutil

import pytest
import scholarkg
from scholarkg.extractors.software.extractor import WEIGHTS
from scholarkg.kg.decisions import Decision
from scholarkg.kg.folder import GraphFolder

TITLE = "A synthetic study of quadrats in imaginary meadows"
ARTICLES = "SELECT ?format { ?a a schema:ScholarlyArticle ; scholarkg:readFrom ?format }"


def jats(title=TITLE, body="Data were analysed with SPSS 20.", **ids):
    listed = "".join(f'<article-id pub-id-type="{k}">{v}</article-id>' for k, v in ids.items())
    return (
        f"<article><front><article-meta>{listed}<title-group><article-title>{title}"
        f"</article-title></title-group></article-meta></front><body><p>{body}</p></body></article>"
    )


@pytest.fixture
def add(tmp_path):
    """Writes files, and builds them into one graph."""

    def build(files, **options):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return scholarkg.build([tmp_path / n for n in files], tmp_path / "graph", **options)

    return build


@pytest.fixture
def graph(tmp_path):
    return tmp_path / "graph"


def test_a_paper_counts_once_and_the_richest_form_wins(add, graph, select):
    assert add({"PMC12.1.txt": "Data were analysed with Stata 12."}).extracted == 1
    richer = add({"a.xml": jats(doi="https://doi.org/10.5555/A", pmc="12")})
    assert (richer.extracted, richer.articles) == (1, 1)
    copies = {
        "b.xml.gz": gzip.compress(jats(doi="10.5555/a", pmcid="PMC12").encode()),
        "PMC12.2.txt": "Another text of it.",
    }
    again = add(copies)
    assert (again.extracted, again.known, again.generation) == (0, 2, richer.generation)
    assert select(graph, ARTICLES) == [("jats",)]
    assert [row[1] for row in scholarkg.query(graph, "top-software").rows] == ["SPSS"]


def test_a_title_joins_only_a_copy_without_identifiers(add):
    assert add({"a.xml": jats(doi="10.5555/a"), "a.md": f"# {TITLE}\n\nSome text."}).articles == 1
    assert add({"b.xml": jats(doi="10.5555/b")}).articles >= 2


@pytest.mark.parametrize(
    "name", ["https://doi.org/10.5555/A", "pmc12", "34", "article/doi/10.5555/a"]
)
def test_remove_drops_a_paper_with_all_its_copies(add, graph, name):
    add({"a.xml": jats(doi="10.5555/a", pmc="12", pmid="34"), "PMC12.1.txt": "A copy."})
    add({"b.txt": "Another paper."})
    summary = scholarkg.build([], graph, remove=[name, "10.5555/none"])
    assert (summary.removed, summary.articles, summary.not_found) == (1, 1, ["10.5555/none"])
    assert scholarkg.query(graph, "top-software").rows == []
    assert add({"a.xml": jats(doi="10.5555/a", pmc="12", pmid="34")}).extracted == 1


def test_a_build_that_reads_nothing_leaves_the_graph_as_it_was(add, graph):
    before = add({"a.xml": jats()}).generation
    assert (
        add({"bad.xml": "<article><front>"}, base_iri="https://other.example/").generation is None
    )
    assert GraphFolder(graph).manifest().generation == before


def test_a_folder_that_holds_something_else_is_not_touched(add, graph):
    graph.mkdir()
    (graph / "thesis.tex").write_text("mine")
    with pytest.raises(scholarkg.ScholarKGError, match="holds something other than a graph"):
        add({"a.xml": jats()})
    assert [path.name for path in graph.iterdir()] == ["thesis.tex"]


def test_a_later_format_is_refused(add, graph):
    add({"a.xml": jats()})
    (graph / "scholarkg.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(scholarkg.ScholarKGError, match="has format 99"):
        add({"a.xml": jats()})


def test_a_second_build_is_refused(graph, command, sample):
    with GraphFolder(graph).building(None):
        assert "another build is writing" in command("build", sample, "--graph", graph).stderr


def test_the_base_iri_is_kept_and_can_be_changed(add, graph, select):
    def iris():
        return {s.split("/")[2] for (s,) in select(graph, "SELECT DISTINCT ?s { ?s ?p ?o }")}

    add({"a.xml": jats(doi="10.5555/a|b&lt;/../c")}, base_iri="https://one.example/kg")
    add({"b.txt": "Another paper."})
    assert iris() == {"one.example"}
    assert scholarkg.build([], graph, base_iri="https://two.example/").extracted == 0
    assert iris() == {"two.example"}


def test_only_loses_nothing_and_what_is_missing_is_added_later(add, graph):
    add({"a.xml": jats()}, only=["references"])
    with pytest.warns(UserWarning, match="no software.*--only"):
        assert scholarkg.query(graph, "software-versions", software="SPSS").rows == []
    assert add({"a.xml": jats()}).extracted == 1
    assert add({"a.xml": jats()}, only=["references"]).extracted == 0
    assert len(scholarkg.query(graph, "top-software").rows) == 1


def test_other_models_redo_the_papers_given_and_count_the_rest(add, tmp_path):
    add({"a.xml": jats(doi="10.5555/a"), "b.xml": jats(doi="10.5555/b")})
    own = shutil.copytree(WEIGHTS, tmp_path / "models" / "software")
    (own / "tokenizer.json.gz").write_bytes(
        gzip.compress(gzip.decompress((own / "tokenizer.json.gz").read_bytes()) + b" ")
    )
    (tmp_path / "b.xml").unlink()
    summary = add({"a.xml": jats(doi="10.5555/a")}, models=tmp_path / "models")
    assert (summary.extracted, summary.stale, summary.articles) == (1, 1, 2)
    (own / "gate.onnx").unlink()
    with pytest.raises(scholarkg.ScholarKGError, match=r"lacks gate\.onnx"):
        add({"a.xml": jats()}, models=tmp_path / "models")


def test_an_interrupted_build_keeps_what_it_extracted(sample, graph):
    def interrupt(done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        scholarkg.build([sample], graph, only=["references"], progress=interrupt)
    summary = scholarkg.build([sample], graph, only=["references"])
    assert summary.known >= 15
    assert summary.known + summary.extracted == summary.articles == 40


@pytest.mark.parametrize("order", [("a.xml", "b.xml"), ("b.xml", "a.xml")])
def test_what_only_a_poorer_copy_tells_is_kept(add, graph, select, order):
    date = "<pub-date><year>2011</year></pub-date></article-meta>"
    files = {
        "a.xml": jats(doi="10.5555/a", body="The longer copy, in which SPSS 20 was used."),
        "b.xml": jats("Another title", "Short.", doi="10.5555/a").replace("</article-meta>", date),
    }
    for name in order:
        add({name: files[name]}, only=["references"])
    assert select(graph, "SELECT ?t ?y { [] schema:name ?t ; scholarkg:year ?y }") == [
        (TITLE, 2011)
    ]


@pytest.mark.parametrize("name", ["~g", "md:g", "g[1]*", "it's a=1 %41 é"])
def test_the_name_of_a_graph_folder_is_only_a_name(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.xml").write_text(jats())
    scholarkg.build(["a.xml"], name, only=["references"])
    scholarkg.build([], name, decisions=[Decision("merge", "software", "SPSS", "PASW")])
    assert scholarkg.query(name, "list-articles").rows[0][1] == TITLE
    assert {path.name for path in tmp_path.iterdir()} == {"a.xml", name}


@pytest.mark.parametrize("name", ["g?", "g\\b", "g\udce9"])
def test_a_name_that_cannot_be_used_is_refused_before_any_work(tmp_path, sample, name):
    with pytest.raises(scholarkg.ScholarKGError, match="cannot be kept at"):
        scholarkg.build([sample], tmp_path / name)
    assert list(tmp_path.iterdir()) == []
