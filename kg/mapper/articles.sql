-- What the corpus and the registries add to articles, their authors and their journals.

CREATE VIEW rdf_articles AS
SELECT articles.article, journal AS "dct:isPartOf @node",
       is_counted(type, has_body) AS "scholarkg:isCounted",
       icite AS "skg:citationCount", corpus AS "scholarkg:citationsInCorpus",
       journal || '/' || ranking_year AS "scholarkg:journalInformation @node"
FROM articles JOIN citation_counts USING (article)
LEFT JOIN article_journals USING (article) LEFT JOIN article_ranks USING (article, journal);

CREATE VIEW rdf_article_domains AS SELECT article, domain AS "scholarkg:domain @node" FROM in_domains;

CREATE VIEW rdf_journals AS
SELECT journal, 'bibo:Journal' AS "rdf:type @term", title AS "schema:name",
       coalesce(journals.publisher, newest.publisher) AS "dct:publisher",
       issns AS "bibo:issn", eissns AS "bibo:eissn", h_index AS "skg:H-Index"
FROM journals LEFT JOIN (
    SELECT journal, arg_max(h_index, year) AS h_index, arg_max(publisher, year) AS publisher
    FROM journal_years GROUP BY journal
) AS newest USING (journal);

CREATE VIEW rdf_journal_years AS
SELECT journal || '/' || year, 'skg:JournalInformation' AS "rdf:type @term",
       year AS "dct:date", sjr AS "skg:rank", quartile AS "skg:bestQuartile"
FROM journal_years;

CREATE VIEW rdf_journal_information AS
SELECT journal, journal || '/' || year AS "skg:hasJournalInformation @node" FROM journal_years;

CREATE VIEW rdf_journal_subjects AS
SELECT DISTINCT journal, category AS "dct:subject @node" FROM journal_subjects;

CREATE VIEW rdf_categories AS
SELECT category, 'skos:Concept' AS "rdf:type @term",
       min(category_name) AS "schema:name", min(category_name) AS "rdfs:label",
       list_sort(list(DISTINCT domain)) AS "skos:hasTopConcept @node"
FROM journal_subjects WHERE category IS NOT NULL GROUP BY category;

CREATE VIEW rdf_domains AS
SELECT domain, 'scholarkg:Domain' AS "rdf:type @term", name AS "schema:name" FROM domains;

CREATE VIEW rdf_authors AS
SELECT author, 'schema:Person' AS "rdf:type @term", given AS "schema:givenName",
       family AS "schema:familyName", 'https://orcid.org/' || orcid AS "schema:sameAs @iri"
FROM orcid_authors;

CREATE VIEW rdf_author_affiliations AS
SELECT DISTINCT 'author/orcid/' || orcid, affiliation AS "schema:affiliation @node"
FROM authors JOIN affiliations USING (author) WHERE orcid IS NOT NULL;

CREATE VIEW rdf_affiliations AS
SELECT DISTINCT affiliation, 'schema:Organization' AS "rdf:type @term", name AS "schema:name" FROM affiliations;

CREATE VIEW rdf_affiliation_parents AS
SELECT affiliation, entity AS "schema:parentOrganization @node" FROM affiliation_parts JOIN unambiguous_names USING (key)
UNION
SELECT affiliation, institution FROM affiliation_places WHERE institution IS NOT NULL;

CREATE VIEW rdf_countries AS
SELECT affiliation, country AS "schema:addressCountry @node" FROM affiliation_places WHERE country IS NOT NULL
UNION
SELECT institution, country FROM institutions;

CREATE VIEW rdf_citations AS
SELECT DISTINCT article, coalesce(cited, 'work/' || work) AS "schema:citation @node" FROM citations;

CREATE VIEW rdf_software_citations AS
SELECT DISTINCT detail, coalesce(cited, 'work/' || work) AS "cito:cites @node"
FROM citing_details JOIN citations USING (article, id);

CREATE VIEW rdf_works AS
SELECT 'work/' || work, 'schema:CreativeWork' AS "rdf:type @term", title AS "schema:name",
       year AS "scholarkg:citedYear", doi AS "datacite:doi",
       CASE WHEN doi IS NULL THEN pmid END AS "datacite:pmid"
FROM cited_works;
