"""The tables, held to the records, the triples and the manual."""

import csv
import io
import re

import duckdb
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scholarkg.kg.answers import Table
from scholarkg.kg.exports import export
from scholarkg.kg.exports.tidy import for_spreadsheets

BASE = "https://scholarkg.example.org/"
SPACES = "".join(filter(str.isspace, map(chr, range(0x3100))))


@pytest.fixture(scope="module")
def folder(enriched_graph, tmp_path_factory):
    out = tmp_path_factory.mktemp("tables")
    export(enriched_graph, "parquet", out)
    export(enriched_graph, "csv", out)
    return out


@pytest.fixture(scope="module")
def read(folder):
    with duckdb.connect() as db:
        yield lambda table, columns="*": db.read_parquet(str(folder / f"{table}.parquet")).project(
            columns
        )


def from_csv(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def test_the_manual_has_every_table_and_column_in_order(
    folder, read, manual, empty_graph, tmp_path
):
    sections = re.findall(r"^### (\w+)\n(.*?)(?=^#)", manual, re.MULTILINE | re.DOTALL)
    assert {name for name, _ in sections} == {file.stem for file in folder.glob("*.parquet")}
    export(empty_graph, "csv", tmp_path)
    for name, text in sections:
        documented = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|([^|]*)", text, re.MULTILINE)))
        assert read(name).columns == documented
        assert (tmp_path / f"{name}.csv").read_text().splitlines()[0] == ",".join(documented)


def test_each_finding_of_the_records_is_one_row_with_its_sentence(read, records):
    def expected(layer, *fields):
        return sorted(
            (f"{BASE}article/doi/{record.metadata.doi}", each.start, each.end, each.sentence.of(record.text), *(getattr(each, f) for f in fields))
            for record in records
            for each in getattr(record, layer)
            if not getattr(each, "citation", False)
        )  # fmt: skip

    def found(table, columns):
        return sorted(read(table, f'article, start, "end", sentence, {columns}').fetchall())

    assert found("mentions", "spelling, mention_type, software_type") == expected(
        "software", "text", "mention_type", "software_type"
    )
    assert found("urls", "written, address, class, role") == expected(
        "urls", "url", "resource", "label", "role"
    )
    assert found("acknowledgements", "spelling, kind") == expected("acknowledged", "text", "kind")
    assert sorted(read("articles", "doi, date, document_type, has_body").fetchall()) == sorted(
        (r.metadata.doi, r.metadata.date, r.metadata.type, r.has_body) for r in records
    )


@pytest.mark.parametrize(
    ("table", "columns", "sparql"),
    [
        ("articles", "article, title, journal, citations", "SELECT ?a ?t ?j ?c { ?a a schema:ScholarlyArticle ; schema:name ?t OPTIONAL { ?a dct:isPartOf ?j } OPTIONAL { ?a skg:citationCount ?c } }"),
        ("articles", "article, unnest(domains)", "SELECT ?a ?d { ?a a schema:ScholarlyArticle ; scholarkg:domain/rdfs:label ?d }"),
        ("mentions", "mention, software, name", "SELECT ?m ?s ?n { ?m skg:software ?s . ?s rdfs:label ?n }"),
        ("software", "software, articles, mentions, first_year", "SELECT ?s (COUNT(DISTINCT ?a) AS ?n) (COUNT(?m) AS ?k) (MIN(COALESCE(?y, 9999)) AS ?f) { ?a schema:mentions ?m . ?m skg:software ?s OPTIONAL { ?a scholarkg:year ?y } } GROUP BY ?s"),
        ("urls", "mention, resource", "SELECT ?m ?r { ?m a scholarkg:UrlMention ; scholarkg:resource ?r }"),
        ("acknowledgements", 'mention, coalesce("grant", party)', "SELECT ?m ?p { ?m a scholarkg:Acknowledgement ; scholarkg:party|scholarkg:grant ?p }"),
        ("references", "article, work, in_corpus", "SELECT ?a ?w (EXISTS { ?w a schema:ScholarlyArticle } AS ?in) { ?a schema:citation ?w }"),
    ],
)  # fmt: skip
def test_the_tables_agree_with_the_triples(read, select, enriched_graph, table, columns, sparql):
    rows = set(read(table, columns.replace("first_year", "coalesce(first_year, 9999)")).fetchall())
    assert rows and rows == set(select(enriched_graph, sparql))


def test_csv_is_parquet_made_inert(folder, read, generation):
    def plain(cell):
        return (
            "; ".join(cell)
            if isinstance(cell, list)
            else str(cell).lower()
            if isinstance(cell, bool)
            else cell
        )

    for file in folder.glob("*.parquet"):
        table = read(file.stem)
        expected = Table(table.columns, [list(map(plain, row)) for row in table.fetchall()]).csv()
        assert from_csv(file.with_suffix(".csv").read_bytes().decode()) == from_csv(expected)
        stated = duckdb.execute(
            "SELECT key, value FROM parquet_kv_metadata(?)", [str(file)]
        ).fetchall()
        assert (b"scholarkg_generation", generation.encode()) in stated
    assert "'=HYPERLINK" in (folder / "articles.csv").read_text("utf-8")


@given(st.lists(st.text(SPACES + "=+-@'a\u200b\x01", min_size=1, max_size=4), min_size=1))
@example([f"{space}=1" for space in SPACES])
def test_the_same_text_is_made_inert_as_in_a_querys_csv(texts):
    duckdb.execute("CREATE OR REPLACE TEMP TABLE texts AS SELECT unnest(?::TEXT[]) AS x", [texts])
    table = duckdb.sql(for_spreadsheets(duckdb, "FROM texts"))
    expected = from_csv(Table(["x"], [[text] for text in texts]).csv())[1:]
    assert list(map(list, table.fetchall())) == expected
