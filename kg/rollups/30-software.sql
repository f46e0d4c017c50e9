CREATE TABLE total_software AS
SELECT entity AS ofSoftware, coalesce(mention_type, 'all') AS forMentionType,
       count(DISTINCT article) AS articles, count(*) AS mentions
FROM software_mentions
GROUP BY GROUPING SETS ((entity), (entity, mention_type));
