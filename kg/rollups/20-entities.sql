CREATE TABLE linked_mentions AS SELECT mentions.*, entity FROM mentions JOIN entities USING (key);

CREATE TABLE linked_thanks AS
SELECT thanks.*, key, entity FROM thanks JOIN party_keys USING (article, start) JOIN entities USING (key);

CREATE VIEW all_mentions AS
SELECT article, mention, key, spelling, sentence, entity FROM linked_mentions
UNION ALL
SELECT article, mention, key, spelling, sentence, entity FROM linked_thanks;

-- The label is the commonest spelling.
CREATE TABLE spellings AS
SELECT entity, spelling, count(*) AS mentions, count(DISTINCT article) AS articles
FROM all_mentions GROUP BY ALL;

CREATE TABLE labels AS
SELECT entity, label, spellings, articles
FROM (
    SELECT entity, arg_min(spelling, (-mentions, spelling)) AS label, list(spelling) AS spellings
    FROM spellings GROUP BY entity
)
JOIN (SELECT entity, count(DISTINCT article) AS articles FROM all_mentions GROUP BY entity) USING (entity);

-- A plug-in or host is named by its entity, and no software is a plug-in of itself.
CREATE TABLE details AS
SELECT article, own.entity, relation, coalesce(other.entity, value_key) AS value_key, value
FROM facts
JOIN entities AS own USING (key)
LEFT JOIN entities AS other ON other.key = CASE WHEN relation IN ('PlugIn', 'Host') THEN value_key END
WHERE other.entity IS DISTINCT FROM own.entity;

CREATE VIEW statements AS
SELECT article, entity, relation, value_key FROM details WHERE relation <> 'Version'
UNION ALL SELECT article, entity, 'Name', spelling FROM all_mentions
UNION ALL SELECT article, entity, 'Type', software_type FROM linked_mentions
UNION ALL SELECT article, entity, 'Abbreviation', acronym FROM linked_thanks WHERE acronym <> ''
UNION ALL SELECT article, entity, 'OrganizationClass', class FROM linked_thanks WHERE class <> ''
UNION ALL SELECT article, resource, 'UrlClass', label FROM url_mentions;

-- Over the articles that state a relation for an entity, the mean of each value's share within the
-- article. Shares are summed as decimals, whose sum does not depend on their order.
CREATE TABLE confidences AS
WITH stated AS (
    SELECT article, entity, relation, value_key, count(*) AS times FROM statements GROUP BY ALL
), in_article AS (
    SELECT article, entity, relation, sum(times) AS all_times FROM stated GROUP BY ALL
), stating AS (
    SELECT entity, relation, count(*) AS articles FROM in_article GROUP BY ALL
)
SELECT entity, relation, value_key,
       sum((times / all_times)::DECIMAL(18, 17))::DOUBLE / articles AS confidence
FROM stated JOIN in_article USING (article, entity, relation) JOIN stating USING (entity, relation)
GROUP BY entity, relation, value_key, articles;

CREATE TABLE named_values AS
SELECT relation, value_key, arg_min(value, (-times, value)) AS name
FROM (
    SELECT relation, value_key, value, count(*) AS times
    FROM details WHERE relation IN ('Developer', 'License') GROUP BY ALL
)
GROUP BY ALL;

-- A wrong merge moves as many articles as the rarer of its two names has.
CREATE TABLE to_review AS
WITH shown AS (
    SELECT key, count(DISTINCT article) AS articles,
           arg_min(spelling, mention) AS spelling, arg_min(sentence, mention) AS sentence
    FROM all_mentions WHERE key IN (SELECT key FROM doubts UNION SELECT other FROM doubts)
    GROUP BY key
), quoted AS (
    SELECT shown.*, text[:400] AS text FROM shown JOIN sentences USING (sentence)
)
SELECT kind, one.spelling, two.spelling, merged, least(one.articles, two.articles) AS moved,
       one.text, two.text, one.articles + two.articles AS touched, doubts.key, other
FROM doubts JOIN quoted AS one USING (key) JOIN quoted AS two ON two.key = other
ORDER BY moved DESC, touched DESC, merged DESC, doubts.key, other
LIMIT 10000;

-- Findings with the text of their sentences, for exports.
CREATE VIEW software_mentions AS
SELECT linked_mentions.* REPLACE (text AS sentence) FROM linked_mentions JOIN sentences USING (sentence);

CREATE VIEW party_mentions AS
SELECT linked_thanks.* REPLACE (text AS sentence, regexp_extract_all(support, '\S+') AS support)
FROM linked_thanks JOIN sentences USING (sentence);

CREATE VIEW urls AS
SELECT url_mentions.* REPLACE (text AS sentence) FROM url_mentions JOIN sentences USING (sentence);
