SELECT iri(entity) AS software, label AS name, software_type, counted.articles, mentions,
       counted.spellings, first_year, last_year, same_as
FROM (
    SELECT entity, count(DISTINCT article) AS articles, count(*) AS mentions,
           list_sort(list(DISTINCT spelling)) AS spellings,
           min(year) AS first_year, max(year) AS last_year
    FROM software_mentions JOIN articles USING (article) GROUP BY entity
) AS counted
JOIN labels USING (entity)
LEFT JOIN (
    SELECT entity, first(value_key ORDER BY confidence DESC, value_key) AS software_type
    FROM confidences WHERE relation = 'Type' GROUP BY entity
) USING (entity)
LEFT JOIN (
    SELECT entity, list_sort(list(DISTINCT address)) AS same_as FROM same_as GROUP BY entity
) USING (entity)
ORDER BY 4 DESC, 1
