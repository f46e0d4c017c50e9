-- A ranking is stored in bands, so that a query reads little more of it than it returns. They double
-- in length, so that few rows move to another when articles are added.
CREATE OR REPLACE MACRO band(rank) AS CASE
    WHEN rank <= 20 THEN 1
    WHEN rank <= 100 THEN 21
    ELSE (100::BIGINT << (length(bin((rank - 1) // 100)) - 1)) + 1
END;

-- With rank(), under which ties share the lowest rank and so a ventile.
CREATE OR REPLACE MACRO ventile(rank, population) AS 20 * (rank - 1) // population + 1;

CREATE OR REPLACE MACRO is_counted(type, has_body) AS has_body AND coalesce(type, '') NOT IN (
    'addendum', 'correction', 'editorial', 'erratum', 'expression-of-concern',
    'partial-retraction', 'retraction'
);

-- Each row counts under its own value and once more under 'all'.
CREATE OR REPLACE MACRO and_all(value) AS list_distinct(['all', value::TEXT]);

-- Two entities stand in `together` articles, and in `one` and `other` in all.
CREATE OR REPLACE MACRO cosine(together, one, other) AS together / sqrt(one * other);
