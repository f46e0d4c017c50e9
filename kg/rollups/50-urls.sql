CREATE TABLE resources AS
WITH classed AS (
    SELECT entity AS resource, first(value_key ORDER BY confidence DESC, value_key = 'other', value_key) AS label
    FROM confidences WHERE relation = 'UrlClass' GROUP BY entity
), titled AS (
    SELECT resource, first(title ORDER BY times DESC, title) AS title
    FROM (SELECT resource, title, count(*) AS times FROM urls WHERE title IS NOT NULL GROUP BY ALL)
    GROUP BY resource
), owned AS (
    SELECT resource, first(entity ORDER BY times DESC, entity) AS software
    FROM (
        SELECT resource, entity, count(*) AS times
        FROM urls JOIN entities ON key = software_key JOIN labels USING (entity) GROUP BY ALL
    )
    GROUP BY resource
)
SELECT resource, url, host, label, title, software
FROM (SELECT DISTINCT resource, url, host FROM urls)
JOIN classed USING (resource) LEFT JOIN titled USING (resource) LEFT JOIN owned USING (resource);

CREATE TABLE total_resource AS
SELECT resource AS ofResource, resources.label AS forClass, count(DISTINCT article) AS articles
FROM urls JOIN resources USING (resource) GROUP BY ALL;

CREATE TABLE total_host_year AS
SELECT host AS forHost, year AS inYear, count(DISTINCT article) AS articles,
       dense_rank() OVER (ORDER BY overall DESC, host) AS rank
FROM urls JOIN articles USING (article)
JOIN (SELECT host, count(DISTINCT article) AS overall FROM urls WHERE label <> 'other' GROUP BY host) USING (host)
WHERE label <> 'other' GROUP BY host, year, overall;

CREATE TABLE total_publishing AS
WITH published AS (
    SELECT article, bool_or(label = 'tool') AS code, bool_or(label = 'data') AS data
    FROM urls WHERE role = 'produced' GROUP BY article
)
SELECT domain AS inDomain, year AS inYear, count(*) AS outOf,
       count(*) FILTER (code) AS articlesWithCode, count(*) FILTER (data) AS articlesWithData
FROM counted_articles JOIN in_domains USING (article) LEFT JOIN published USING (article)
GROUP BY ALL;
