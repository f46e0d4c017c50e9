SELECT iri(mention) AS mention, iri(article) AS article, iri(resource) AS resource, url AS address,
       written, host, label AS class, role, place, title, start, "end", sentence
FROM urls
ORDER BY 2, start, 1
