-- One journal gives its print ISSN in some articles, its online ISSN in others, and both in most.
-- Each ISSN leads to the lowest that stands beside it, directly or through one other.
CREATE TABLE issn_pairs AS
SELECT DISTINCT unnest([issn, eissn]) AS issn, least(issn, eissn) AS lowest
FROM issues WHERE coalesce(issn, eissn) IS NOT NULL;

CREATE TABLE issn_leaders AS
SELECT own.issn, min(beside.lowest) AS leader
FROM issn_pairs AS own
JOIN issn_pairs AS sibling USING (lowest)
JOIN issn_pairs AS beside ON beside.issn = sibling.issn
GROUP BY own.issn;

-- Without an ISSN, a title names the one journal that has it, else a journal of its own.
CREATE TABLE article_journals AS
WITH numbered AS (
    SELECT issues.*, leader
    FROM issues LEFT JOIN issn_leaders ON issn_leaders.issn = coalesce(issues.issn, eissn)
), titled AS (
    SELECT title_key, min(leader) AS only_leader
    FROM numbered GROUP BY title_key HAVING count(DISTINCT leader) = 1
)
SELECT article, title, title_key, issn, eissn, publisher,
       'journal/' || coalesce(leader, only_leader, title_key) AS journal
FROM numbered LEFT JOIN titled USING (title_key)
WHERE journal IS NOT NULL;

CREATE TABLE journals AS
WITH counted AS (
    SELECT journal, title, issn, eissn, publisher, count(*) AS times FROM article_journals GROUP BY ALL
)
SELECT journal,
       first(title ORDER BY times DESC, title) FILTER (title IS NOT NULL) AS title,
       first(publisher ORDER BY times DESC, publisher) FILTER (publisher IS NOT NULL) AS publisher,
       list_sort(list_distinct(list(issn))) AS issns, list_sort(list_distinct(list(eissn))) AS eissns,
       list_distinct(list(title)) AS titles, sum(times) AS articles
FROM counted GROUP BY journal;

CREATE TABLE journal_issns AS
SELECT DISTINCT journal, unnest(issns || eissns) AS issn FROM journals;

-- Where SCImago lists one journal twice in a year, as after a change of title, the higher SJR holds.
CREATE TABLE journal_years AS
SELECT journal, rankings.* EXCLUDE (issn) FROM journal_issns JOIN rankings USING (issn)
QUALIFY row_number() OVER (PARTITION BY journal, year ORDER BY sjr DESC NULLS LAST, source) = 1;

CREATE TABLE journal_subjects AS
SELECT DISTINCT journal, ranking_subjects.* EXCLUDE (issn)
FROM journal_issns JOIN ranking_subjects USING (issn);

CREATE TABLE article_ranks AS
SELECT article, journal, sjr, quartile, ranked.year AS ranking_year
FROM articles
JOIN article_journals USING (article)
JOIN journal_years AS ranked USING (journal)
WHERE sjr IS NOT NULL
QUALIFY row_number() OVER (
    PARTITION BY article ORDER BY abs(ranked.year - coalesce(articles.year, 9999)), ranked.year
) = 1;
