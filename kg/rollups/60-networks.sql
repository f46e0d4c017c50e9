-- Pairs that stand in at least two articles. The cosine keeps popular entities from seeming close.
CREATE OR REPLACE MACRO pairs_in(source) AS TABLE
WITH repeated AS (
    SELECT article, entity, count(*) OVER (PARTITION BY entity) AS own FROM query_table(source) QUALIFY own > 1
)
SELECT one.entity, two.entity AS other, count(*) AS articles, cosine(count(*), one.own, two.own) AS similarity
FROM repeated AS one JOIN repeated AS two USING (article)
WHERE one.entity < two.entity GROUP BY one.entity, two.entity, one.own, two.own HAVING count(*) > 1;

CREATE VIEW usages AS FROM uses WHERE mention_type = 'Usage';
CREATE TABLE software_pairs AS FROM pairs_in(usages);
CREATE TABLE party_pairs AS FROM pairs_in(any_thanks);

-- A pair is listed among all of its kind, and under each of its two entities. Unrounded, every
-- similarity of a common entity would change with each article that is added.
CREATE TABLE total_pairs AS
WITH listed AS (
    SELECT unnest([kind, entity, other]) AS key, unnest([entity, NULL, NULL]) AS ofOne,
           unnest([other, other, entity]) AS ofOther, articles, round(similarity, 4) AS similarity
    FROM (SELECT 'software' AS kind, * FROM software_pairs UNION ALL SELECT 'party', * FROM party_pairs)
)
SELECT key, band(row_number() OVER (PARTITION BY key ORDER BY articles DESC, ofOne, ofOther)) AS fromRank,
       ofOne, ofOther, articles, similarity
FROM listed;

-- Software and funders by author, institution and country, from either side.
CREATE TABLE total_writers AS
WITH found AS (
    SELECT what, kind, who, entity, count(*) AS articles
    FROM writers JOIN (
        SELECT 'software' AS what, article, entity FROM any_uses UNION ALL SELECT 'funder', * FROM funded
    ) USING (article)
    GROUP BY ALL
), listed AS (
    SELECT concat_ws('|', entity, kind) AS key, who AS ofEntity, articles FROM found
    UNION ALL
    SELECT concat_ws('|', who, what), entity, articles FROM found
)
SELECT key, band(row_number() OVER (PARTITION BY key ORDER BY articles DESC, ofEntity)) AS fromRank, ofEntity, articles
FROM listed;
