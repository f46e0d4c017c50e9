CREATE TABLE linked_mentions AS
SELECT mentions.*, software FROM mentions JOIN entities USING (name_key);

-- The label is the commonest spelling.
CREATE TABLE software AS
SELECT software, first(spelling ORDER BY mentions DESC, spelling) AS label, any_value(same_as) AS same_as
FROM (SELECT software, spelling, count(*) AS mentions FROM linked_mentions GROUP BY ALL)
JOIN (SELECT DISTINCT software, same_as FROM entities) USING (software)
GROUP BY software;

CREATE TABLE software_totals AS
SELECT software, coalesce(mention_type, 'all') AS mention_type,
       count(DISTINCT article) AS articles, count(*) AS mentions
FROM linked_mentions
GROUP BY GROUPING SETS ((software), (software, linked_mentions.mention_type));

-- A plug-in or host is named by its entity, and no software is a plug-in of itself.
CREATE TABLE statements AS
SELECT article, own.software, relation, coalesce(other.software, value_key) AS value_key, value
FROM facts
JOIN entities AS own USING (name_key)
LEFT JOIN entities AS other
    ON other.name_key = CASE WHEN relation IN ('PlugIn', 'Host') THEN value_key END
WHERE other.software IS DISTINCT FROM own.software;

-- Over the articles that state a relation for a software, the mean of each value's share within
-- the article. Shares are summed as decimals, whose sum does not depend on their order.
CREATE TABLE confidences AS
WITH counted AS (
    SELECT article, software, relation, value_key, count(*) AS times
    FROM statements WHERE relation <> 'Version' GROUP BY ALL
), shares AS (
    SELECT *, times / sum(times) OVER (PARTITION BY article, software, relation) AS share
    FROM counted
), stating AS (
    SELECT software, relation, count(DISTINCT article) AS articles FROM counted GROUP BY ALL
)
SELECT software, relation, value_key, sum(share::DECIMAL(38, 20))::DOUBLE / articles AS confidence
FROM shares JOIN stating USING (software, relation)
GROUP BY software, relation, value_key, articles;

CREATE TABLE named_values AS
SELECT relation, value_key, first(value ORDER BY times DESC, value) AS name
FROM (
    SELECT relation, value_key, value, count(*) AS times
    FROM statements WHERE relation IN ('Developer', 'License') GROUP BY ALL
)
GROUP BY ALL;
