-- Only an ORCID makes authors of different articles one person.
CREATE TABLE orcid_authors AS
WITH spelt AS (
    SELECT orcid, given, family, concat_ws(' ', given, family) AS name, count(*) AS times
    FROM authors WHERE orcid IS NOT NULL GROUP BY ALL
)
SELECT 'author/orcid/' || orcid AS author, orcid, list(name) AS names,
       unnest(arg_min({given: given, family: family, name: name}, (-times, -length(name), name, family)))
FROM spelt GROUP BY orcid;

CREATE TABLE institutions AS
SELECT institution, min(name) AS name, min(country) AS country
FROM affiliation_places WHERE institution IS NOT NULL GROUP BY institution;

-- Who stands behind an article: its authors, and their institutions and countries.
CREATE TABLE writers AS
SELECT DISTINCT article, 'author' AS kind, 'author/orcid/' || orcid AS who FROM authors WHERE orcid IS NOT NULL
UNION ALL
SELECT DISTINCT * FROM (
    SELECT article, unnest(['institution', 'country']) AS kind, unnest([institution, country]) AS who
    FROM affiliations JOIN affiliation_places USING (affiliation)
) WHERE who IS NOT NULL;
