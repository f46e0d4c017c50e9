SELECT iri(article) AS article, doi, pmid, pmcid, articles.title, date, year, type AS document_type,
       has_body, format, iri(journal) AS journal, journals.title AS journal_title,
       journals.publisher, domains, sjr, quartile, ranking_year, icite AS citations,
       corpus AS citations_in_corpus
FROM articles
LEFT JOIN article_journals USING (article)
LEFT JOIN journals USING (journal)
LEFT JOIN (
    SELECT article, list_sort(list(domain)) AS domains FROM article_domains GROUP BY article
) USING (article)
LEFT JOIN article_ranks USING (article)
LEFT JOIN citation_counts USING (article)
ORDER BY 1
