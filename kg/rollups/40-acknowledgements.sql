CREATE TABLE funded AS SELECT DISTINCT article, entity FROM party_mentions WHERE kind = 'funder';

-- A number means something only beside its funder. Without one, it stays in its article.
CREATE TABLE awards AS
SELECT article, mention, number, entity AS funder,
       coalesce(entity, article) || '/grant/' || number_key AS award
FROM grants LEFT JOIN entities ON key = funder_key;

CREATE TABLE unambiguous_names AS
SELECT split_part(key, '@', 1) AS key, min(entity) AS entity FROM entities
WHERE entity IN (SELECT entity FROM party_mentions) GROUP BY 1 HAVING count(DISTINCT entity) = 1;

-- An author is the thanked person of the same full name, unless ORCIDs show several of that name.
CREATE TABLE thanked_authors AS
SELECT author, entity FROM authors JOIN unambiguous_names USING (key)
WHERE key IN (SELECT key FROM authors GROUP BY key HAVING count(DISTINCT orcid) <= 1);

CREATE TABLE thanked_affiliations AS
SELECT DISTINCT affiliation, entity FROM affiliation_parts JOIN unambiguous_names USING (key);

-- An entity is acknowledged once by an article, however often the article names it.
CREATE TABLE acknowledging AS
SELECT DISTINCT article, entity, unnest([kind, 'all']) AS kind FROM party_mentions;

CREATE TABLE total_party AS
SELECT entity AS ofParty, kind AS forKind, count(*) AS articles,
       sum(citations)::BIGINT AS citationsReceivedInCorpus,
       row_number() OVER (PARTITION BY kind ORDER BY count(*) DESC, entity) AS rank
FROM acknowledging JOIN citation_counts USING (article) GROUP BY entity, kind;

CREATE TABLE total_party_frequency AS
SELECT forKind, articles, count(*) AS parties, min(rank) AS rank FROM total_party GROUP BY ALL;

CREATE TABLE total_party_year AS
SELECT entity AS ofParty, domain AS inDomain, year AS inYear, count(*) AS articles
FROM acknowledging JOIN articles USING (article) JOIN in_domains USING (article)
WHERE kind = 'all' GROUP BY ALL;

CREATE TABLE total_party_pair AS
WITH repeated AS (
    SELECT article, entity FROM acknowledging WHERE kind = 'all'
    QUALIFY count(*) OVER (PARTITION BY entity) > 1
)
SELECT one.entity AS ofParty, two.entity AS withParty, count(*) AS articles
FROM repeated AS one JOIN repeated AS two USING (article)
WHERE one.entity < two.entity GROUP BY ALL HAVING count(*) > 1;

CREATE TABLE total_support AS
SELECT support AS forSupport, count(*) AS articles, (SELECT count(*) FROM counted_articles) AS outOf
FROM supports JOIN counted_articles USING (article) GROUP BY support;

CREATE TABLE total_funder_software AS
SELECT funded.entity AS ofParty, software_mentions.entity AS ofSoftware,
       CASE mention_type WHEN 'Usage' THEN 'used' ELSE 'created' END AS forRole,
       count(DISTINCT article) AS articles
FROM funded JOIN software_mentions USING (article) WHERE mention_type <> 'Allusion' GROUP BY ALL;
