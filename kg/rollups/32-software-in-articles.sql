-- How much software articles mention, and how completely they cite it.

CREATE TABLE article_uses AS
SELECT article, mention_type, count(entity) AS uses,
       count(*) FILTER (version) AS versions, count(*) FILTER (developer) AS developers,
       count(*) FILTER (version AND developer) AS both_, count(*) FILTER (cited) AS citations
FROM articles
CROSS JOIN (SELECT unnest(['all', 'Usage', 'Creation', 'Deposition', 'Allusion']) AS mention_type)
LEFT JOIN uses USING (article, mention_type)
GROUP BY ALL;

CREATE TABLE total_uses AS
WITH grouped AS (
    SELECT article, concat_ws('|', 'year', domain, journal, document_type) AS selection,
           year AS inYear, NULL AS ofDomain, NULL AS inVentile
    FROM selected WHERE in_shares
    UNION ALL
    SELECT article, concat_ws('|', 'domain', document_type, period), NULL, domain, NULL
    FROM (SELECT *, unnest(and_all(year)) AS period FROM selected WHERE in_shares AND domain <> 'all')
    UNION ALL
    SELECT article, concat_ws('|', scale, domain), NULL, NULL, ventile FROM counted_ventiles
), summed AS (
    SELECT selection, mention_type, inYear, ofDomain, inVentile,
           count(*) AS outOf, count(*) FILTER (uses > 0) AS articles, sum(uses) AS uses,
           sum(versions) AS usesWithVersion, sum(developers) AS usesWithDeveloper,
           sum(both_) AS usesWithBoth, sum(citations) AS usesWithCitation
    FROM grouped JOIN article_uses USING (article) GROUP BY ALL
)
SELECT concat_ws('|', selection, mention_type) AS key, * EXCLUDE (selection, mention_type) FROM summed;

CREATE TABLE total_software_completeness AS
SELECT entity AS key, count(*) AS uses,
       count(*) FILTER (version) AS usesWithVersion, count(*) FILTER (developer) AS usesWithDeveloper,
       count(*) FILTER (version AND developer) AS usesWithBoth, count(*) FILTER (cited) AS usesWithCitation
FROM any_uses JOIN counted USING (article) WHERE domain = 'all' GROUP BY entity;

CREATE TABLE total_software_count_distribution AS
WITH levels AS (
    SELECT 'year' AS scale, article, domain, year AS level FROM counted WHERE software_read AND year IS NOT NULL
    UNION ALL
    SELECT replace(scale, 'icite', 'citations'), article, domain, ventile FROM counted_ventiles WHERE scale <> 'corpus'
)
SELECT concat_ws('|', scale, domain) AS key, level, uses AS software, count(*) AS articles
FROM levels JOIN article_uses USING (article) WHERE mention_type = 'all' GROUP BY ALL;

CREATE TABLE typed_mentions AS
SELECT domain, document_type, year, software_type, mention_type, count(*) AS mentions
FROM linked_mentions JOIN selected USING (article) WHERE in_shares AND journal = 'all' GROUP BY ALL;

CREATE TABLE total_types_of_mention AS
SELECT concat_ws('|', domain, document_type, period) AS key,
       software_type AS softwareType, mention_type AS mentionType, sum(mentions) AS mentions
FROM (SELECT *, unnest(and_all(year)) AS period FROM typed_mentions) GROUP BY ALL;

CREATE TABLE total_mention_types_by_domain AS
SELECT document_type AS key, domain AS ofDomain, mention_type AS mentionType, sum(mentions) AS mentions,
       sum(sum(mentions)) OVER (PARTITION BY document_type, domain) AS outOf
FROM typed_mentions WHERE domain <> 'all' GROUP BY document_type, domain, mention_type;

CREATE TABLE total_software_types_by_year AS
SELECT concat_ws('|', domain, document_type) AS key, year AS inYear, software_type AS softwareType,
       sum(mentions) AS mentions, sum(sum(mentions)) OVER (PARTITION BY domain, document_type, year) AS outOf
FROM typed_mentions GROUP BY domain, document_type, year, software_type;
