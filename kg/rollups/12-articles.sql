-- The articles that a share is taken of: those with a body, other than notices and editorials.
CREATE TABLE counted_articles AS
SELECT article, year FROM articles
WHERE has_body AND coalesce(type, '') NOT IN
    ('correction', 'retraction', 'partial-retraction', 'expression-of-concern', 'editorial');

CREATE TABLE article_domains AS SELECT DISTINCT article, subject AS domain FROM subjects;

-- Each article under each of its domains, and once more under 'all'.
CREATE VIEW in_domains AS
SELECT article, domain FROM article_domains UNION SELECT article, 'all' FROM articles;
