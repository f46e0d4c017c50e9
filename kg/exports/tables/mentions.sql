SELECT iri(mention) AS mention, iri(article) AS article, iri(entity) AS software, label AS name,
       spelling, software_type, mention_type, version, developer, url, cited, section, score,
       start, "end", sentence
FROM software_mentions JOIN labels USING (entity)
ORDER BY 2, start, 1
