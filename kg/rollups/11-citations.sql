-- Whatever gives a PMID or a title beside a DOI tells which DOI the others mean.
CREATE TABLE described AS
SELECT doi, pmid, title_key, year FROM refs
UNION
SELECT min(identifier[5:]) FILTER (identifier LIKE 'doi/%'),
       min(identifier[6:]) FILTER (identifier LIKE 'pmid/%'), title_key, year
FROM articles JOIN identifiers USING (article) GROUP BY article, title_key, year;

CREATE TABLE by_pmid AS
SELECT pmid, 'doi/' || min(doi) AS by_pmid FROM described GROUP BY pmid HAVING count(DISTINCT doi) = 1;

CREATE TABLE by_title AS
SELECT title_key, year, min(identifier) AS by_title
FROM (
    SELECT title_key, year, coalesce('doi/' || doi, by_pmid, 'pmid/' || pmid) AS identifier
    FROM described LEFT JOIN by_pmid USING (pmid)
)
GROUP BY ALL HAVING count(DISTINCT identifier) = 1;

CREATE TABLE identified_refs AS
SELECT refs.*,
       coalesce('doi/' || doi, by_pmid, 'pmid/' || pmid, by_title,
                'title/' || md5(title_key || year)[:24], 'text/' || content) AS work
FROM refs LEFT JOIN by_pmid USING (pmid) LEFT JOIN by_title USING (title_key, year);

-- An article's year online and its year in print often differ by one. A title decides only where
-- the reference and the article do not both have a DOI.
CREATE TABLE corpus_titles AS
SELECT title_key, cited_year AS year, min(article) AS titled, bool_or(has_doi) AS has_doi
FROM (
    SELECT article, title_key, unnest([year - 1, year, year + 1]) AS cited_year,
           article IN (SELECT article FROM identifiers WHERE identifier LIKE 'doi/%') AS has_doi
    FROM articles
)
GROUP BY ALL HAVING count(*) = 1;

-- `cited` is the article of the corpus that a reference means, if there is one.
CREATE TABLE citations AS
SELECT identified_refs.*,
       coalesce(by_work.article, with_pmid.article,
                CASE WHEN NOT (has_doi AND work LIKE 'doi/%') THEN titled END) AS cited
FROM identified_refs
LEFT JOIN identifiers AS by_work ON by_work.identifier = work
LEFT JOIN identifiers AS with_pmid ON with_pmid.identifier = 'pmid/' || pmid
LEFT JOIN corpus_titles USING (title_key, year)
WHERE cited IS DISTINCT FROM identified_refs.article;

CREATE TABLE cited_works AS
SELECT work, first(title ORDER BY title_key IS NULL, title) AS title, min(year) AS year, min(pmid) AS pmid
FROM citations WHERE cited IS NULL GROUP BY work;

CREATE TABLE citation_counts AS
SELECT articles.article, count(DISTINCT citations.article) AS citations
FROM articles LEFT JOIN citations ON cited = articles.article GROUP BY ALL;
