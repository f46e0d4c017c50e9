-- Subject headings are not mixed with SCImago's domains, since they name other things.
CREATE TABLE domain_names AS
SELECT article, coalesce(domain, 'domain/unclassified') AS domain, coalesce(name, 'Unclassified') AS name
FROM articles LEFT JOIN (
    SELECT DISTINCT article, domain, domain_name AS name
    FROM article_journals JOIN journal_subjects USING (journal)
    UNION
    FROM subjects WHERE 'scimago' NOT IN (FROM supplied)
) USING (article);

CREATE TABLE in_domains AS SELECT DISTINCT article, domain FROM domain_names;

CREATE TABLE domains AS
SELECT domain, first(name ORDER BY times DESC, name) AS name
FROM (SELECT domain, name, count(*) AS times FROM domain_names GROUP BY ALL) GROUP BY domain;

CREATE VIEW article_domains AS SELECT article, name AS domain FROM in_domains JOIN domains USING (domain);

CREATE VIEW in_domains_and_all AS FROM in_domains UNION ALL SELECT article, 'all' FROM articles;

-- Each article under every choice of domain or journal, and of document type, that selects it.
-- A share of software is taken of the articles that are `in_shares`.
CREATE TABLE selected AS
WITH places AS (
    SELECT article, domain, 'all' AS journal FROM in_domains_and_all
    UNION ALL SELECT article, 'all', journal FROM article_journals
)
SELECT article, year, has_body AND software_read AS in_shares, domain, journal,
       unnest(list_distinct(['all', type, CASE WHEN is_counted(type, has_body) THEN 'counted' END])) AS document_type
FROM articles JOIN places USING (article);

-- What a share is taken of unless the user chooses otherwise.
CREATE TABLE counted AS
SELECT article, year, domain, software_read, urls_read, thanks_read
FROM articles JOIN in_domains_and_all USING (article) WHERE is_counted(type, has_body);

-- Ventiles are formed within a domain, so an article has one for each of its domains. The two newest
-- years have had too little time to be cited.
CREATE TABLE ventiles AS
WITH journal_ventiles AS (
    SELECT journal, domain, year AS ranking_year,
           ventile(rank() OVER (PARTITION BY domain, year ORDER BY sjr),
                   count(*) OVER (PARTITION BY domain, year)) AS ventile
    FROM journal_years JOIN (SELECT DISTINCT journal, domain FROM journal_subjects) USING (journal)
    WHERE sjr IS NOT NULL
), cited AS (
    SELECT article, domain, year, unnest(['icite', 'corpus']) AS scale, unnest([icite, corpus]) AS citations
    FROM counted JOIN citation_counts USING (article)
    WHERE domain <> 'all' AND year < (SELECT max(year) - 1 FROM articles)
)
SELECT 'journal-rank' AS scale, article, domain, ventile
FROM article_ranks JOIN journal_ventiles USING (journal, ranking_year)
UNION ALL
SELECT scale, article, domain,
       ventile(rank() OVER (PARTITION BY scale, domain, year ORDER BY citations),
               count(*) OVER (PARTITION BY scale, domain, year))
FROM cited WHERE citations IS NOT NULL;

CREATE TABLE counted_ventiles AS
SELECT scale, article, unnest(and_all(domain)) AS domain, ventile
FROM ventiles JOIN counted USING (article, domain) WHERE software_read;
