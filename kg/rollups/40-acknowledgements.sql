CREATE TABLE funded AS SELECT DISTINCT article, entity FROM linked_thanks WHERE kind = 'funder';

-- A number means something only beside its funder. Without one, it stays in its article.
CREATE TABLE linked_grants AS
SELECT grants.*, entity AS funder, coalesce(entity, grants.article) || '/grant/' || number_key AS award
FROM grants LEFT JOIN linked_thanks AS named
ON named.article = grants.article AND named.start = funder_start AND kind <> 'person';

CREATE VIEW awards AS
SELECT linked_grants.* REPLACE (text AS sentence) FROM linked_grants JOIN sentences USING (sentence);

CREATE TABLE grant_counts AS
SELECT award, funder, min(number) AS number, count(DISTINCT article) AS articles FROM linked_grants GROUP BY ALL;

CREATE TABLE unambiguous_names AS
SELECT split_part(key, '@', 1) AS key, min(entity) AS entity FROM linked_thanks
GROUP BY 1 HAVING min(entity) = max(entity);

-- An author is the thanked person of the same full name, unless ORCIDs show several of that name.
CREATE TABLE thanked_authors AS
WITH namesakes AS (SELECT authors.*, entity FROM authors JOIN unambiguous_names USING (key))
SELECT DISTINCT unnest(list_distinct([author, 'author/orcid/' || orcid])) AS author, entity FROM namesakes
WHERE key IN (SELECT key FROM namesakes GROUP BY key HAVING count(DISTINCT orcid) <= 1);

-- An entity is acknowledged once by an article, however often the article names it.
CREATE TABLE acknowledging AS
SELECT DISTINCT article, entity, unnest(and_all(kind)) AS kind FROM linked_thanks;

CREATE VIEW any_thanks AS FROM acknowledging WHERE kind = 'all';

CREATE TABLE party_ranks AS
SELECT kind, entity AS ofParty, count(*) AS articles, sum(icite) AS citations,
       count(icite) AS articlesWithCount, sum(corpus) AS citationsReceivedInCorpus,
       row_number() OVER (PARTITION BY kind ORDER BY count(*) DESC, entity) AS rank
FROM acknowledging JOIN citation_counts USING (article) GROUP BY entity, kind;

CREATE TABLE total_most_acknowledged AS
SELECT kind AS key, band(rank) AS fromRank, * EXCLUDE (kind, rank) FROM party_ranks;

CREATE TABLE total_acknowledgement_ranks AS
SELECT kind AS key, articles, count(*) AS parties, min(rank) AS rank FROM party_ranks GROUP BY ALL;

CREATE TABLE total_acknowledged_by_year AS
SELECT concat_ws('|', entity, domain) AS key, year AS inYear, count(*) AS articles
FROM any_thanks JOIN articles USING (article) JOIN in_domains_and_all USING (article)
GROUP BY entity, domain, year;

CREATE TABLE total_acknowledged_by_domain AS
SELECT entity AS key, band(row_number() OVER (PARTITION BY entity ORDER BY count(*) DESC, domain)) AS fromRank,
       domain AS ofDomain, count(*) AS articles
FROM any_thanks JOIN in_domains USING (article) GROUP BY entity, domain;

CREATE TABLE total_kinds_of_support AS
WITH read AS (SELECT article FROM counted WHERE domain = 'all' AND thanks_read)
SELECT NULL::TEXT AS key, support AS text, count(*) AS articles, (SELECT count(*) FROM read) AS outOf
FROM supports JOIN read USING (article) GROUP BY support;

CREATE TABLE total_party_software AS
SELECT any_thanks.entity AS key,
       band(row_number() OVER (PARTITION BY key ORDER BY count(*) DESC, any_uses.entity)) AS fromRank,
       any_uses.entity AS ofSoftware, count(*) AS articles
FROM any_thanks JOIN any_uses USING (article) GROUP BY any_thanks.entity, any_uses.entity;

CREATE TABLE total_funder_software AS
WITH found AS (
    SELECT any_thanks.entity AS funder, uses.entity AS ofSoftware,
           CASE mention_type WHEN 'Usage' THEN 'used' ELSE 'created' END AS role,
           count(DISTINCT article) AS articles
    FROM any_thanks JOIN uses USING (article)
    WHERE mention_type NOT IN ('all', 'Allusion') AND funder LIKE 'organization/%' GROUP BY ALL
)
SELECT concat_ws('|', funder, role) AS key,
       band(row_number() OVER (PARTITION BY key ORDER BY articles DESC, ofSoftware)) AS fromRank,
       ofSoftware, articles
FROM found;

CREATE TABLE total_funder_grants AS
SELECT funder AS key, band(row_number() OVER (PARTITION BY funder ORDER BY articles DESC, award)) AS fromRank,
       award AS node
FROM grant_counts WHERE funder IS NOT NULL;
