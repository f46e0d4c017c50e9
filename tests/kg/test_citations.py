from scholarkg.extractors.document import Journal, Work

TITLE = "A synthetic study of quadrats in imaginary meadows"
CITES = "SELECT ?a ?b { ?x schema:citation ?y ; datacite:doi ?a . ?y a schema:ScholarlyArticle ; datacite:doi ?b }"


def test_references_lead_to_articles_by_doi_pmid_or_title_and_year(graph_of, record, select):
    graph = graph_of(
        record("cited", title=TITLE, pmid="1", date="2020-12", works=[Work(doi="10.5555/cited")]),
        record("doi", works=[Work(doi="10.5555/cited"), Work(pmid="1")]),
        record("pmid", works=[Work(pmid="1")]),
        record("title", works=[Work(title=TITLE.upper() + ".", year=2021)]),
        record("other-year", works=[Work(title=TITLE, year=2010)]),
        record("other-doi", works=[Work(title=TITLE, year=2020, doi="10.5555/preprint")]),
    )
    assert sorted(select(graph, CITES)) == [
        (f"10.5555/{name}", "10.5555/cited") for name in ("doi", "pmid", "title")
    ]
    counts = "SELECT ?n { [] datacite:doi '10.5555/cited' ; scholarkg:citationsInCorpus ?n }"
    assert select(graph, counts) == [(3,)]


def test_a_cited_work_is_one_node_and_no_article(graph_of, record, select):
    graph = graph_of(
        record("a", works=[Work(title=TITLE, year=2001, doi="10.5555/w<1>", pmid="7")]),
        record("b", works=[Work(pmid="7")]),
        record("c", works=[Work(title=TITLE, year=2001)]),
    )
    cited = "SELECT ?type (COUNT(*) AS ?n) { [] schema:citation ?w . ?w a ?type } GROUP BY ?w ?type"
    assert select(graph, cited) == [("http://schema.org/CreativeWork", 3)]


def test_one_title_and_year_join_a_doi_a_pmid_and_a_short_title_by_one_author(
    graph_of, record, select
):
    short = {"title": "Quadrats", "year": 1990}
    graph = graph_of(
        record(
            "a",
            works=[Work(title=TITLE, year=2001, doi="10.5555/w"), Work(["Synthetic A"], **short)],
        ),
        record(
            "b", works=[Work(title=TITLE, year=2001, pmid="7"), Work(["A. Synthetic"], **short)]
        ),
        record("c", works=[Work(pmid="7"), Work(["Imaginary B"], **short)]),
    )
    cited = "SELECT ?title (COUNT(*) AS ?n) { [] schema:citation ?w . ?w schema:name ?title } GROUP BY ?w ?title"
    assert sorted(select(graph, cited)) == [(TITLE, 3), ("Quadrats", 1), ("Quadrats", 2)]


def test_a_journal_is_one_whichever_issn_an_article_gives(graph_of, record, select):
    both = Journal("Synthetic Letters", "9999-9013", "9999-9021")
    forms = [both, Journal("Synth Lett", eissn=both.eissn), Journal("Synthetic letters"), both]
    graph = graph_of(*(record(str(n), journal=form) for n, form in enumerate(forms)))
    journals = "SELECT ?l (COUNT(*) AS ?n) { [] dct:isPartOf ?j . ?j rdfs:label ?l } GROUP BY ?j ?l"
    assert select(graph, journals) == [("Synthetic Letters", 4)]


def test_a_date_is_as_precise_as_it_is_known(graph_of, record, select):
    graph = graph_of(*(record(d, date=d) for d in ("2019", "2019-09", "2019-09-30")))
    dates = "SELECT (STRAFTER(STR(DATATYPE(?d)), '#') AS ?t) ?y { [] schema:datePublished ?d ; scholarkg:year ?y }"
    assert sorted(select(graph, dates)) == [("date", 2019), ("gYear", 2019), ("gYearMonth", 2019)]
