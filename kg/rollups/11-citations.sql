-- Whatever gives a PMID or a title beside a DOI tells which DOI the others mean.
CREATE VIEW described AS
SELECT doi_path, pmid, title_key, year FROM refs
UNION ALL
SELECT CASE WHEN doi IS NOT NULL THEN article[9:] END, pmid, title_key, year FROM articles;

CREATE TABLE by_pmid AS
SELECT pmid, min(doi_path) AS by_pmid FROM described
WHERE pmid IS NOT NULL AND doi_path IS NOT NULL GROUP BY pmid HAVING min(doi_path) = max(doi_path);

-- A title and year lead to a work if they come with one DOI and one other PMID at most.
CREATE TABLE by_title AS
WITH identified AS (
    SELECT title_key, year, coalesce(doi_path, by_pmid) AS known_doi,
           CASE WHEN known_doi IS NULL THEN pmid END AS lone_pmid, pmid
    FROM described LEFT JOIN by_pmid USING (pmid)
    WHERE title_key IS NOT NULL AND coalesce(doi_path, pmid) IS NOT NULL
)
SELECT title_key, year, coalesce(min(known_doi), 'pmid/' || min(pmid)) AS by_title,
       min(lone_pmid) AS lone_pmid
FROM identified GROUP BY ALL
HAVING min(known_doi) IS NOT DISTINCT FROM max(known_doi)
   AND (min(lone_pmid) IS NULL OR min(pmid) = max(pmid));

CREATE TABLE by_pmid_and_title AS
SELECT lone_pmid AS pmid, min(by_title) AS by_pmid_and_title FROM by_title
WHERE lone_pmid IS NOT NULL AND by_title LIKE 'doi/%'
GROUP BY ALL HAVING min(by_title) = max(by_title);

-- An article's year online and its year in print often differ by one. A title decides only where
-- the reference and the article do not both have a DOI.
CREATE TABLE corpus_titles AS
SELECT title_key, cited_year AS year, min(article) AS titled, count(doi) > 0 AS has_doi
FROM (SELECT article, title_key, doi, unnest([year - 1, year, year + 1]) AS cited_year FROM articles)
GROUP BY ALL HAVING count(*) = 1;

-- `cited` is the article of the corpus that a reference means, if there is one.
CREATE TABLE citations AS
WITH identified AS (
    SELECT refs.*,
           coalesce(doi_path, by_pmid, by_pmid_and_title, 'pmid/' || pmid, by_title,
                    'title/' || md5(title_key || year)[:24], 'text/' || content) AS work
    FROM refs
    LEFT JOIN by_pmid USING (pmid)
    LEFT JOIN by_pmid_and_title USING (pmid)
    LEFT JOIN by_title USING (title_key, year)
)
SELECT identified.article, id, work, doi, pmid, coalesce(title, text) AS title, text IS NULL AS parsed, year,
       coalesce(by_work.article, with_pmid.article,
                CASE WHEN NOT (has_doi AND work LIKE 'doi/%') THEN titled END) AS cited
FROM identified
LEFT JOIN identifiers AS by_work ON by_work.identifier = work
LEFT JOIN identifiers AS with_pmid ON with_pmid.identifier = 'pmid/' || pmid
LEFT JOIN corpus_titles USING (title_key, year)
WHERE cited IS DISTINCT FROM identified.article;

CREATE TABLE cited_works AS
SELECT work, coalesce(min(title) FILTER (parsed), min(title)) AS title,
       min(year) AS year, min(doi) AS doi, min(pmid) AS pmid
FROM citations WHERE cited IS NULL GROUP BY work;

-- An article that iCite does not know has no count, which is not a count of 0.
CREATE TABLE citation_counts AS
SELECT articles.article, coalesce(by_pmid.citations, by_doi.citations) AS icite,
       coalesce(citing, 0) AS corpus
FROM articles
LEFT JOIN (SELECT pmid, max(citations) AS citations FROM icite GROUP BY pmid) AS by_pmid USING (pmid)
LEFT JOIN (SELECT doi, max(citations) AS citations FROM icite GROUP BY doi) AS by_doi USING (doi)
LEFT JOIN (
    SELECT cited, count(DISTINCT article) AS citing FROM citations WHERE cited IS NOT NULL GROUP BY cited
) ON cited = articles.article;
