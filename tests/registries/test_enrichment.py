"""Registries through `build`. The papers, their authors and the registries are synthetic."""

import json
import shutil

import pytest
import scholarkg
from scholarkg.kg.folder import GraphFolder

ORCID = "0000-0000-0000-001X"
LISTED, UNRANKED, UNLISTED = "9999-0011", "9999-0022", "9999-0033"
AT_SAMPLE = "Department of Moss, University of Sample, Leeds, UK"
PAPERS = {
    "early": {"year": 2001, "pmid": 1, "orcid": ORCID, "place": AT_SAMPLE},
    "tie": {"year": 2012, "pmid": 2, "orcid": ORCID, "given": "A.", "place": AT_SAMPLE},
    "late": {"year": 2013, "place": "University of Sample, Lagos, Nigeria"},
    "undated": {"year": None},
    "unranked": {"year": 2010, "issn": UNRANKED},
    "unlisted": {"year": 2010, "issn": UNLISTED},
}
GENETICS = "Biochemistry, Genetics and Molecular Biology"
ARTICLE = "?article a schema:ScholarlyArticle ; schema:name ?name"
RANKS = f"SELECT ?name ?sjr {{ {ARTICLE} ; scholarkg:journalInformation/skg:rank ?sjr }}"
COUNTS = f"SELECT ?name ?count {{ {ARTICLE} ; skg:citationCount ?count }}"
DOMAINS = f"SELECT ?name ?domain {{ {ARTICLE} ; scholarkg:domain/schema:name ?domain }}"


def paper(folder, name, year, issn=LISTED, pmid="", orcid="", given="Ada", place="Utopia"):
    folder.mkdir(exist_ok=True)
    date = f"<pub-date pub-type='epub'><year>{year}</year></pub-date>" if year else ""
    (folder / f"{name}.xml").write_text(
        f"""<article article-type="research-article"><front>
        <journal-meta><journal-title>Journal {issn}</journal-title><issn pub-type="epub">{issn}</issn></journal-meta>
        <article-meta><article-id pub-id-type="doi">10.5555/{name}</article-id>
        <article-id pub-id-type="pmid">{pmid}</article-id>
        <article-categories><subj-group subj-group-type="discipline"><subject>Mosses</subject></subj-group></article-categories>
        <title-group><article-title>{name}</article-title></title-group>
        <contrib-group><contrib contrib-type="author"><contrib-id contrib-id-type="orcid">{orcid}</contrib-id>
        <name><surname>Example</surname><given-names>{given}</given-names></name><aff>{place}</aff>
        </contrib></contrib-group>{date}</article-meta></front>
        <body><p>Statistical analyses were performed using SPSS version 22.</p></body></article>"""
    )
    return folder


def scimago(folder, year, sjr, categories):
    path = folder / f"scimagojr {year} {categories[:4]}.csv"
    path.write_text(
        "Rank;Sourceid;Title;Issn;SJR;SJR Best Quartile;H index;Publisher;Categories\n"
        f'1;1;"Another title";"11110000, {LISTED.replace("-", "")}";{sjr};Q2;70;"Mock Press";"{categories}"\n'
        f'2;2;"Unranked";"{UNRANKED.replace("-", "")}";;-;1;"";"Law"\n'
    )
    return path


def registries(folder):
    (folder / "icite.csv").write_text(
        "pmid,doi,citation_count\n1,,12\n2,,0\n3,10.5555/LATE,5\n4,10.5555/undated,\n5,10.5555/new,9\n"
    )
    place = {"name": "Leeds", "country_code": "GB", "country_name": "United Kingdom"}
    entry = {
        "id": "https://ror.org/000000011",
        "names": [{"value": "University of Sample", "types": ["ror_display"]}],
        "locations": [{"geonames_details": place}],
    }
    (folder / "ror.json").write_text(json.dumps([entry]))
    return {
        "scimago": [
            scimago(folder, 2010, "1,500", "Oncology (Q2)"),
            scimago(folder, 2010, "1,500", "Genetics (Q3)"),
            scimago(folder, 2014, "38,095", "Oncology (Q2)"),
            scimago(folder, 2013, "", "Oncology"),
        ],
        "icite": folder / "icite.csv",
        "ror": folder / "ror.json",
    }


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """A graph with no registries, whose papers are gone."""
    folder = tmp_path_factory.mktemp("plain")
    for name, facts in PAPERS.items():
        paper(folder / "papers", name, **facts)
    assert scholarkg.build([folder / "papers"], folder / "graph", workers=1).articles == len(PAPERS)
    shutil.rmtree(folder / "papers")
    return folder / "graph"


@pytest.fixture(scope="module")
def enrichment(plain, tmp_path_factory):
    """That graph enriched by files that are gone too, and the summary of that build."""
    graph = shutil.copytree(plain, tmp_path_factory.mktemp("enriched") / "graph")
    files = tmp_path_factory.mktemp("files")
    summary = scholarkg.build([], graph, **registries(files))
    shutil.rmtree(files)
    return graph, summary


@pytest.fixture
def graph(enrichment):
    return enrichment[0]


@pytest.fixture
def copy(graph, tmp_path):
    return shutil.copytree(graph, tmp_path / "graph")


def test_the_summary_counts_matches_and_no_extraction(enrichment):
    _, summary = enrichment
    assert (summary.extracted, summary.articles) == (0, 6)
    assert {"scimago", "icite", "ror"} <= set(summary.supplied)
    expected = {
        "journals": 3,
        "journals in SCImago": 2,
        "articles with a journal rank": 4,
        "articles with a citation count": 3,
        "articles with an institution": 2,
    }
    assert {measure: summary.statistics[measure] for measure in expected} == expected


def test_a_journal_has_the_terms_of_softwarekg(graph, select):
    journal = f'[] dct:isPartOf ?j . ?j a bibo:Journal ; bibo:eissn "{LISTED}"'
    years = f"""SELECT DISTINCT ?h ?publisher ?year ?sjr ?quartile {{ {journal} ; skg:H-Index ?h ;
        dct:publisher ?publisher ; skg:hasJournalInformation [ a skg:JournalInformation ;
        dct:date ?year ; skg:rank ?sjr ; skg:bestQuartile ?quartile ] }} ORDER BY ?year"""
    assert select(graph, years) == [
        (70, "Mock Press", 2010, 1.5, "Q2"),
        (70, "Mock Press", 2014, 38.095, "Q2"),
    ]
    subjects = f"""SELECT DISTINCT ?category ?domain {{ {journal} ; dct:subject
        [ a skos:Concept ; schema:name ?category ; skos:hasTopConcept/schema:name ?domain ] }}"""
    assert sorted(select(graph, subjects)) == [("Genetics", GENETICS), ("Oncology", "Medicine")]


def test_an_article_takes_the_nearest_year_that_has_a_rank(graph, select):
    assert dict(select(graph, RANKS)) == {
        "early": 1.5,
        "tie": 1.5,
        "late": 38.095,
        "undated": 38.095,
    }


def test_domains_replace_subject_headings(plain, graph, select):
    assert set(select(plain, DOMAINS)) == {(name, "Mosses") for name in PAPERS}
    assert set(select(graph, DOMAINS)) == {
        *((name, domain) for name in list(PAPERS)[:4] for domain in (GENETICS, "Medicine")),
        ("unranked", "Social Sciences"),
        ("unlisted", "Unclassified"),
    }


def test_an_unknown_count_is_not_zero(plain, graph, select):
    assert select(plain, COUNTS) == []
    assert sorted(select(graph, COUNTS)) == [("early", 12), ("late", 5), ("tie", 0)]


def test_only_an_orcid_merges_authors(plain, select):
    authors = f"SELECT (COUNT(*) AS ?n) {{ {ARTICLE} ; schema:author ?a }} GROUP BY ?a ORDER BY ?n"
    assert select(plain, authors) == [(1,), (1,), (1,), (1,), (2,)]


@pytest.mark.parametrize(
    ("by", "expected"),
    [
        ("institution", [("University of Sample", 2)]),
        ("country", [("United Kingdom", 2), ("Nigeria", 1)]),
    ],
)
def test_affiliations_lead_to_institutions_and_countries(graph, by, expected):
    rows = scholarkg.query(graph, "software-users", software="SPSS", by=by).rows
    assert [(name, articles) for _, name, articles in rows] == expected


def test_later_papers_are_enriched_too(copy, tmp_path, select):
    papers = paper(tmp_path / "papers", "new", 2020, place=AT_SAMPLE)
    summary = scholarkg.build([papers], copy, workers=1)
    assert (summary.extracted, summary.statistics["articles with an institution"]) == (1, 3)
    assert dict(select(copy, COUNTS)) == {"early": 12, "tie": 0, "late": 5, "new": 9}
    assert dict(select(copy, RANKS))["new"] == 38.095


def test_later_rankings_add_and_later_counts_replace(copy, tmp_path, select):
    (tmp_path / "icite.csv").write_text("pmid,doi,citation_count\n2,,7\n")
    more = [scimago(tmp_path, 2002, "0,250", "Oncology"), scimago(tmp_path, 2014, "3", "Oncology")]
    scholarkg.build([], copy, scimago=more, icite=tmp_path / "icite.csv")
    assert select(copy, COUNTS) == [("tie", 7)]
    assert dict(select(copy, RANKS)) == {"early": 0.25, "tie": 1.5, "late": 3, "undated": 3}


@pytest.mark.parametrize("option", ["scimago", "icite", "ror"])
def test_a_wrong_file_changes_nothing(copy, tmp_path, option):
    (tmp_path / "wrong.csv").write_text("id,name\n1,a\n")
    before = GraphFolder(copy).about().id
    given = {"scimago": scimago(tmp_path, 2002, "0,250", "Law"), option: tmp_path / "wrong.csv"}
    with pytest.raises(scholarkg.ScholarKGError, match=r"wrong\.csv"):
        scholarkg.build([], copy, **given)
    assert scholarkg.build([], copy).generation == before


@pytest.mark.parametrize("option", ["scimago", "icite", "ror"])
def test_a_missing_file_is_named(graph, tmp_path, option):
    with pytest.raises(scholarkg.ScholarKGError, match=r"absent\.csv: No such file"):
        scholarkg.build([], graph, **{option: tmp_path / "absent.csv"})
