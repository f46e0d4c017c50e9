SELECT iri(mention) AS mention, iri(article) AS article, kind, spelling, iri(entity) AS party,
       label AS name, iri(award) AS "grant", support, start, "end", sentence
FROM (
    SELECT mention, article, kind, spelling, entity, support, start, "end", sentence
    FROM party_mentions
    UNION ALL BY NAME
    SELECT mention, article, 'grant' AS kind, number AS spelling, funder AS entity, award, start,
           "end", sentence
    FROM awards
)
LEFT JOIN labels USING (entity)
ORDER BY 2, start, 1
