CREATE TABLE software_mentions AS SELECT mentions.*, entity FROM mentions JOIN entities USING (key);
CREATE TABLE party_mentions AS SELECT thanks.*, entity FROM thanks JOIN entities USING (key);

CREATE VIEW all_mentions AS
SELECT article, mention, key, spelling, sentence, entity FROM software_mentions
UNION ALL
SELECT article, mention, key, spelling, sentence, entity FROM party_mentions;

-- The label is the commonest spelling.
CREATE TABLE labels AS
SELECT entity, first(spelling ORDER BY mentions DESC, spelling) AS label, list(spelling) AS spellings
FROM (SELECT entity, spelling, count(*) AS mentions FROM all_mentions GROUP BY ALL)
GROUP BY entity;

-- A plug-in or host is named by its entity, and no software is a plug-in of itself.
CREATE TABLE statements AS
SELECT article, own.entity, relation, coalesce(other.entity, value_key) AS value_key, value
FROM facts
JOIN entities AS own USING (key)
LEFT JOIN entities AS other ON other.key = CASE WHEN relation IN ('PlugIn', 'Host') THEN value_key END
WHERE other.entity IS DISTINCT FROM own.entity
UNION ALL
SELECT article, resource, 'UrlClass', label, NULL FROM urls;

-- Over the articles that state a relation for an entity, the mean of each value's share within the
-- article. Shares are summed as decimals, whose sum does not depend on their order.
CREATE TABLE confidences AS
WITH counted AS (
    SELECT article, entity, relation, value_key, count(*) AS times
    FROM statements WHERE relation <> 'Version' GROUP BY ALL
), shares AS (
    SELECT *, times / sum(times) OVER (PARTITION BY article, entity, relation) AS share FROM counted
), stating AS (
    SELECT entity, relation, count(DISTINCT article) AS articles FROM counted GROUP BY ALL
)
SELECT entity, relation, value_key, sum(share::DECIMAL(38, 20))::DOUBLE / articles AS confidence
FROM shares JOIN stating USING (entity, relation)
GROUP BY entity, relation, value_key, articles;

CREATE TABLE named_values AS
SELECT relation, value_key, first(value ORDER BY times DESC, value) AS name
FROM (
    SELECT relation, value_key, value, count(*) AS times
    FROM statements WHERE relation IN ('Developer', 'License') GROUP BY ALL
)
GROUP BY ALL;

-- A wrong merge moves as many articles as the rarer of its two names has.
CREATE TABLE to_review AS
WITH shown AS (
    SELECT key, count(DISTINCT article) AS articles,
           first(spelling ORDER BY mention) AS spelling, first(sentence ORDER BY mention) AS sentence
    FROM all_mentions WHERE key IN (SELECT key FROM doubts UNION SELECT other FROM doubts)
    GROUP BY key
)
SELECT kind, one.spelling, two.spelling, merged, least(one.articles, two.articles) AS moved,
       one.sentence, two.sentence
FROM doubts JOIN shown AS one USING (key) JOIN shown AS two ON two.key = other
ORDER BY moved DESC, one.articles + two.articles DESC, merged DESC, doubts.key, other
LIMIT 10000;
