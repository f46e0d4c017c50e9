-- Everything that a user can ask for by name. An institution may also be a thanked organization.
CREATE TABLE named AS
WITH writing AS (SELECT who AS entity, count(*) AS articles FROM writers GROUP BY who),
sources AS (
    SELECT 1 AS precedence, entity, label, spellings, articles,
           CASE WHEN entity IN (SELECT entity FROM funded) THEN 'funder' ELSE split_part(entity, '/', 1) END AS kind
    FROM labels
    UNION ALL
    SELECT 2, entity, name, [name], articles, 'organization' FROM institutions JOIN writing ON entity = institution
    UNION ALL
    SELECT 1, entity, name, names || [orcid], articles, 'author' FROM orcid_authors JOIN writing ON entity = author
    UNION ALL
    SELECT 1, entity, min(country_name),
           [min(country_name), entity[9:], CASE entity[9:] WHEN 'US' THEN 'USA' WHEN 'GB' THEN 'UK' END],
           articles, 'country'
    FROM affiliation_places JOIN writing ON entity = country GROUP BY entity, articles
    UNION ALL
    SELECT 1, journal, coalesce(title, journal[9:]), titles || issns || eissns, articles, 'journal' FROM journals
    UNION ALL
    SELECT 1, domain, name, [name], articles, 'domain' FROM domains JOIN domain_counts USING (domain)
    UNION ALL
    SELECT 1, resource, url, list_distinct([url, title]), articles, 'artifact' FROM resources
)
SELECT entity, arg_min(kind, precedence) AS kind, arg_min(label, precedence) AS label,
       list_sort(list_distinct([lower(each) FOR each IN flatten(list(spellings))])) AS spellings,
       arg_min(articles, precedence)::BIGINT AS articles
FROM sources GROUP BY entity;

CREATE VIEW searchable AS
SELECT entity, kind, label, spellings, articles FROM named
UNION ALL
SELECT article, 'article', coalesce(title, doi, pmcid, pmid, article), list_distinct([doi, pmid, pmcid]), 1 FROM articles;

-- The paths that a node could have had in a graph of fewer papers, or before a decision or registry.
CREATE VIEW redirects AS
WITH others AS (
    SELECT path, entity FROM retired JOIN labels USING (entity)
    UNION ALL SELECT unnest(['article/' || identifier, 'work/' || identifier]), article FROM identifiers
    UNION ALL SELECT 'journal/' || unnest([issn, eissn, title_key]), journal FROM article_journals
    UNION ALL SELECT 'work/pmid/' || pmid, 'work/' || work FROM cited_works WHERE work LIKE 'doi/%'
)
SELECT path, min(entity) AS entity FROM others
WHERE path <> entity AND path NOT IN (SELECT entity FROM named) GROUP BY path;
