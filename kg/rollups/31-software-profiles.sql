-- What is asked about one software at a time. Keys start with its path.

CREATE TABLE total_software_by_year AS
SELECT concat_ws('|', entity, domain, mention_type) AS key, year AS inYear, count(*) AS articles
FROM uses JOIN counted USING (article) WHERE year IS NOT NULL GROUP BY entity, domain, mention_type, year;

CREATE TABLE total_software_by_domain AS
WITH sizes AS (SELECT domain, count(*) AS outOf FROM counted WHERE software_read GROUP BY domain)
SELECT entity AS key, band(row_number() OVER (PARTITION BY entity ORDER BY count(*) DESC, domain)) AS fromRank,
       domain AS ofDomain, count(*) AS articles, outOf
FROM any_uses JOIN counted USING (article) JOIN sizes USING (domain)
WHERE domain <> 'all' GROUP BY entity, domain, outOf;

CREATE TABLE total_software_spellings AS
SELECT spellings.entity AS key,
       band(row_number() OVER (PARTITION BY key ORDER BY mentions DESC, spelling)) AS fromRank,
       spelling AS text, mentions, articles, confidence AS withConfidence
FROM spellings JOIN confidences ON confidences.entity = spellings.entity AND value_key = spelling
WHERE relation = 'Name' AND key LIKE 'software/%';

CREATE TABLE versions AS
SELECT entity, value_key, min(value) AS version, count(DISTINCT article) AS articles,
       min(year) AS firstYear, max(year) AS lastYear
FROM details JOIN articles USING (article) WHERE relation = 'Version' GROUP BY ALL;

CREATE TABLE total_software_versions AS
SELECT entity AS key, band(row_number() OVER (PARTITION BY entity ORDER BY articles DESC, version)) AS fromRank,
       version AS text, articles, firstYear, lastYear
FROM versions;

CREATE TABLE total_software_facts AS
WITH facts (relation, fact, is_node) AS (
    VALUES ('Developer', 'developer', true), ('License', 'license', true), ('Host', 'host', true),
           ('URL', 'url', false), ('Type', 'type', false), ('Abbreviation', 'abbreviation', false),
           ('AlternativeName', 'long-name', false)
)
SELECT concat_ws('|', confidences.entity, fact) AS key,
       band(row_number() OVER (PARTITION BY key ORDER BY confidence DESC, value_key)) AS fromRank,
       CASE WHEN is_node THEN value_key END AS ofValue,
       CASE WHEN is_node THEN coalesce(name, label) ELSE value_key END AS text, confidence AS withConfidence
FROM confidences JOIN facts USING (relation) LEFT JOIN named_values USING (relation, value_key)
LEFT JOIN labels ON labels.entity = value_key
WHERE confidences.entity LIKE 'software/%';

CREATE TABLE plug_ins AS
SELECT entity, value_key AS plug_in, count(*) AS mentions FROM details WHERE relation = 'PlugIn' GROUP BY ALL;

CREATE TABLE total_software_plugins AS
SELECT entity AS key, band(row_number() OVER (PARTITION BY entity ORDER BY mentions DESC, plug_in)) AS fromRank,
       plug_in AS ofSoftware, mentions, sum(mentions) OVER (PARTITION BY entity) AS outOf
FROM plug_ins;

CREATE TABLE total_plugin_hosts AS
SELECT NULL::TEXT AS key, band(row_number() OVER (ORDER BY count(*) DESC, entity)) AS fromRank,
       entity AS ofSoftware, count(*) AS software, sum(mentions) AS mentions
FROM plug_ins GROUP BY entity;

CREATE TABLE origins AS
WITH first_articles AS (
    SELECT entity, article, year FROM uses JOIN articles USING (article)
    WHERE mention_type IN ('Creation', 'Deposition')
    QUALIFY row_number() OVER (PARTITION BY entity ORDER BY date NULLS LAST, article) = 1
), used AS (
    SELECT entity, article AS user, year AS used_in FROM uses JOIN articles USING (article)
    WHERE mention_type = 'Usage'
)
SELECT entity AS ofSoftware, article AS ofArticle, count(*) FILTER (user <> article AND used_in >= year) AS articles
FROM first_articles LEFT JOIN used USING (entity) GROUP BY ALL;

CREATE TABLE total_software_origins AS
SELECT 'all' AS key, band(row_number() OVER (ORDER BY articles DESC, ofSoftware)) AS fromRank, * FROM origins
UNION ALL
SELECT ofSoftware, NULL, * FROM origins;
