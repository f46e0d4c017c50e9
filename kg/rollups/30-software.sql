-- What one article says of one software, in all its mentions and in those of each type.
CREATE TABLE uses AS
SELECT article, entity, coalesce(mention_type, 'all') AS mention_type, count(*) AS mentions,
       count(version) > 0 AS version, count(developer) > 0 AS developer, bool_or(cited) AS cited
FROM linked_mentions GROUP BY GROUPING SETS ((article, entity), (article, entity, mention_type));

CREATE VIEW any_uses AS FROM uses WHERE mention_type = 'all';

CREATE TABLE total_top_software AS
WITH found AS (
    SELECT domain, journal, document_type, mention_type, entity, year, count(*) AS articles
    FROM uses JOIN selected USING (article) GROUP BY ALL
), in_periods AS (
    SELECT * EXCLUDE (year, articles), year::TEXT AS period, articles FROM found WHERE year IS NOT NULL
    UNION ALL
    SELECT * EXCLUDE (year, articles), 'all', sum(articles)::BIGINT FROM found GROUP BY ALL
)
SELECT concat_ws('|', domain, journal, document_type, mention_type, period) AS key,
       band(row_number() OVER (PARTITION BY key ORDER BY articles DESC, entity)) AS fromRank,
       entity AS ofSoftware, articles
FROM in_periods;

-- The first 25 of every domain and of every year, with their ranks.
CREATE TABLE total_leading_software AS
WITH found AS (
    SELECT domain, mention_type, entity, year, count(*) AS articles
    FROM uses JOIN articles USING (article) JOIN in_domains_and_all USING (article) GROUP BY ALL
), groups AS (
    SELECT concat_ws('|', 'year', domain, mention_type) AS key, NULL AS ofDomain, year, entity, articles
    FROM found WHERE year IS NOT NULL
    UNION ALL
    SELECT concat_ws('|', 'domain', mention_type), domain, NULL, entity, sum(articles)::BIGINT
    FROM found WHERE domain <> 'all' GROUP BY ALL
), ranked AS (
    SELECT *, row_number() OVER (PARTITION BY key, ofDomain, year ORDER BY articles DESC, entity) AS rank
    FROM groups QUALIFY rank <= 25
)
SELECT key, (rank - 1) // 5 * 5 + 1 AS fromRank, ofDomain, year AS inYear, rank, entity AS ofSoftware, articles
FROM ranked;

CREATE TABLE software_counts AS
SELECT entity, count(*) AS articles, sum(mentions)::BIGINT AS mentions FROM any_uses GROUP BY entity;

CREATE TABLE total_software_summary AS
SELECT NULL::TEXT AS key, band(row_number() OVER (ORDER BY counts.articles DESC, entity)) AS fromRank,
       entity AS ofSoftware, counts.articles, mentions, len(spellings) AS spellings
FROM software_counts AS counts JOIN labels USING (entity);

CREATE TABLE total_mention_distribution AS
SELECT NULL::TEXT AS key, mentions, count(*) AS software,
       sum(count(*)) OVER (ORDER BY mentions DESC) AS cumulativeSoftware,
       sum(mentions * count(*)) OVER (ORDER BY mentions DESC) AS cumulativeMentions,
       sum(count(*)) OVER () AS allSoftware, sum(mentions * count(*)) OVER () AS allMentions
FROM software_counts GROUP BY mentions;

CREATE TABLE total_software_by_type AS
SELECT NULL::TEXT AS key, softwareType, count(*) AS software, sum(count(*)) OVER () AS outOf
FROM (
    SELECT arg_min(value_key, (-confidence, value_key)) AS softwareType
    FROM confidences WHERE relation = 'Type' GROUP BY entity
)
GROUP BY softwareType;

CREATE TABLE total_software_url_hosts AS
WITH found AS (
    SELECT kind, host, count(*) AS mentions
    FROM (SELECT unnest(and_all(mention_type)) AS kind, host FROM software_hosts) GROUP BY ALL
)
SELECT kind AS key, band(row_number() OVER (PARTITION BY kind ORDER BY mentions DESC, host)) AS fromRank,
       host AS onHost, mentions, sum(mentions) OVER (PARTITION BY kind) AS outOf
FROM found;

CREATE TABLE total_software_creating_journals AS
WITH sizes AS (
    FROM selected WHERE journal <> 'all' AND document_type = 'counted' AND in_shares
), creating AS (
    SELECT journal, mention_type, count(DISTINCT article) AS articles
    FROM sizes JOIN uses USING (article) WHERE mention_type IN ('Creation', 'Deposition') GROUP BY ALL
)
SELECT concat_ws('|', mention_type, smallest) AS key,
       band(row_number() OVER (PARTITION BY key ORDER BY articles / outOf DESC, journal)) AS fromRank,
       journal AS ofJournal, articles, outOf
FROM creating JOIN (SELECT journal, count(*) AS outOf FROM sizes GROUP BY journal) USING (journal)
JOIN (VALUES (1), (10), (100)) AS limits (smallest) ON outOf >= smallest;

-- The corpus's newest three years against the three before.
CREATE TABLE total_software_trends AS
WITH dated AS (
    SELECT article, domain, ((SELECT max(year) FROM articles) - year) // 3 AS age
    FROM counted WHERE software_read AND age < 2
), sizes AS (
    SELECT domain, count(*) FILTER (age = 1) AS earlierOutOf, count(*) FILTER (age = 0) AS outOf
    FROM dated GROUP BY domain HAVING earlierOutOf > 0 AND outOf > 0
), changes AS (
    SELECT domain, entity, earlierOutOf, outOf,
           count(*) FILTER (age = 1) AS earlierArticles, count(*) FILTER (age = 0) AS articles,
           articles * earlierOutOf - earlierArticles * outOf AS change
    FROM dated JOIN any_uses USING (article) JOIN sizes USING (domain)
    GROUP BY domain, entity, earlierOutOf, outOf
)
SELECT concat_ws('|', CASE WHEN change > 0 THEN 'rising' ELSE 'falling' END, domain) AS key,
       band(row_number() OVER (PARTITION BY key ORDER BY abs(change) DESC, entity)) AS fromRank,
       entity AS ofSoftware, earlierArticles, earlierOutOf, articles, outOf
FROM changes WHERE change <> 0;
