SELECT iri(article) AS article, id AS reference, iri(coalesce(cited, 'work/' || work)) AS work,
       cited IS NOT NULL AS in_corpus, doi, pmid, title, year
FROM citations
ORDER BY 1, length(id), id
