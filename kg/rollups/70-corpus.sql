CREATE TABLE total_articles_by_year AS
SELECT concat_ws('|', domain, journal, document_type) AS key, year AS inYear, count(*) AS articles
FROM selected GROUP BY domain, journal, document_type, year;

CREATE TABLE domain_counts AS
SELECT domain, count(*) AS articles, count(DISTINCT journal) AS journals
FROM in_domains LEFT JOIN article_journals USING (article) GROUP BY domain;

CREATE TABLE total_articles_by_domain AS
SELECT NULL::TEXT AS key, band(row_number() OVER (ORDER BY articles DESC, domain)) AS fromRank,
       domain AS ofDomain, articles, journals
FROM domain_counts;

CREATE TABLE total_top_journals AS
SELECT domain AS key, band(row_number() OVER (PARTITION BY domain ORDER BY count(*) DESC, journal)) AS fromRank,
       journal AS ofJournal, count(*) AS articles
FROM article_journals JOIN in_domains_and_all USING (article) GROUP BY domain, journal;

CREATE TABLE total_articles AS
SELECT concat_ws('|', domain, journal) AS key,
       band(row_number() OVER (PARTITION BY key ORDER BY year DESC NULLS LAST, article)) AS fromRank,
       article AS node
FROM selected WHERE document_type = 'all';

CREATE TABLE total_cited_in_corpus AS
SELECT NULL::TEXT AS key, band(row_number() OVER (ORDER BY corpus DESC, article)) AS fromRank, article AS node
FROM citation_counts WHERE corpus > 0;

-- Every finding under its entity, in the order of the articles and of their text.
CREATE TABLE total_findings AS
SELECT entity AS key, band(row_number() OVER (PARTITION BY entity ORDER BY article, start)) AS fromRank,
       mention AS node
FROM (
    SELECT entity, article, start, mention FROM linked_mentions
    UNION ALL SELECT entity, article, start, mention FROM linked_thanks
    UNION ALL SELECT resource, article, start, mention FROM url_mentions
);

CREATE TABLE statistics (rank, measure, count) AS VALUES
    (1, 'articles', (SELECT count(*) FROM articles)),
    (2, 'counted articles', (SELECT count(*) FROM counted WHERE domain = 'all')),
    (3, 'articles with software', (SELECT count(DISTINCT article) FROM any_uses)),
    (4, 'articles with a journal rank', (SELECT count(*) FROM article_ranks)),
    (5, 'articles with a citation count', (SELECT count(icite) FROM citation_counts)),
    (6, 'articles with an institution', (SELECT count(DISTINCT article) FROM writers WHERE kind = 'institution')),
    (7, 'journals', (SELECT count(*) FROM journals)),
    (8, 'journals in SCImago', (SELECT count(DISTINCT journal) FROM journal_years)),
    (9, 'publishers', (SELECT count(DISTINCT publisher) FROM journals)),
    (10, 'software', (SELECT count(*) FROM software_counts)),
    (11, 'software mentions', (SELECT count(*) FROM linked_mentions)),
    (12, 'software spellings', (SELECT count(*) FROM spellings WHERE entity LIKE 'software/%')),
    (13, 'funders', (SELECT count(DISTINCT entity) FROM funded)),
    (14, 'thanked persons', (SELECT count(*) FROM party_ranks WHERE kind = 'person')),
    (15, 'grants', (SELECT count(*) FROM grant_counts)),
    (16, 'artifacts', (SELECT count(*) FROM resources WHERE label <> 'other')),
    (17, 'URL mentions', (SELECT count(*) FROM url_mentions)),
    (18, 'references', (SELECT count(*) FROM refs)),
    (19, 'cited works', (SELECT count(*) FROM cited_works));

CREATE TABLE total_statistics AS
SELECT NULL::TEXT AS key, rank, measure AS text, count FROM statistics;
