CREATE TABLE resources AS
WITH classed AS (
    SELECT entity AS resource, arg_min(value_key, (-confidence, value_key = 'other', value_key)) AS label
    FROM confidences WHERE relation = 'UrlClass' GROUP BY entity
), titled AS (
    SELECT resource, arg_min(title, (-times, title)) AS title
    FROM (SELECT resource, title, count(*) AS times FROM url_mentions WHERE title IS NOT NULL GROUP BY ALL)
    GROUP BY resource
), owned AS (
    SELECT resource, arg_min(entity, (-times, entity)) AS software
    FROM (
        SELECT resource, entity, count(*) AS times
        FROM url_mentions JOIN entities ON key = software_key JOIN labels USING (entity) GROUP BY ALL
    )
    GROUP BY resource
)
SELECT resource, url, host, label, title, software, articles
FROM (SELECT resource, url, host, count(DISTINCT article) AS articles FROM url_mentions GROUP BY ALL)
JOIN classed USING (resource) LEFT JOIN titled USING (resource) LEFT JOIN owned USING (resource);

CREATE TABLE total_top_artifacts AS
SELECT label AS key, band(row_number() OVER (PARTITION BY label ORDER BY articles DESC, resource)) AS fromRank,
       resource AS node
FROM resources;

CREATE TABLE total_artifact_by_year AS
SELECT resource AS key, year AS inYear, count(DISTINCT article) AS articles
FROM url_mentions JOIN articles USING (article) GROUP BY ALL;

CREATE TABLE total_hosts_by_year AS
WITH pointing AS (SELECT DISTINCT article, host FROM url_mentions WHERE label <> 'other'),
ranked AS (
    SELECT host, row_number() OVER (ORDER BY count(*) DESC, host) AS rank FROM pointing GROUP BY host
    QUALIFY rank <= 25
)
SELECT NULL::TEXT AS key, rank AS fromRank, host AS onHost, year AS inYear, count(*) AS articles
FROM pointing JOIN ranked USING (host) JOIN articles USING (article) GROUP BY ALL;

CREATE TABLE total_publishing_share AS
WITH published AS (
    SELECT article, bool_or(label = 'tool') AS code, bool_or(label = 'data') AS data
    FROM url_mentions WHERE role = 'produced' GROUP BY article
)
SELECT domain AS key, year AS inYear, count(*) AS outOf,
       count(*) FILTER (code) AS articlesWithCode, count(*) FILTER (data) AS articlesWithData
FROM counted LEFT JOIN published USING (article) WHERE urls_read GROUP BY ALL;

CREATE TABLE total_produced_artifacts AS
SELECT NULL::TEXT AS key, band(row_number() OVER (ORDER BY article, start)) AS fromRank, mention AS node
FROM url_mentions WHERE role = 'produced' AND label <> 'other';
