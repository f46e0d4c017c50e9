-- Software, parties and resources: their names, their mentions, and what is stated of them.

CREATE VIEW rdf_names AS
SELECT entity, label AS "rdfs:label", spellings AS "skos:hiddenLabel",
       entity AS "scholarkg:handle", articles AS "scholarkg:articles",
       CASE kind
           WHEN 'software' THEN 'irao:Software'
           WHEN 'person' THEN 'schema:Person'
           WHEN 'funder' THEN 'schema:Organization'
           WHEN 'organization' THEN 'schema:Organization'
           WHEN 'country' THEN 'schema:Country'
       END AS "rdf:type @term",
       CASE WHEN entity LIKE 'organization/ror/%' THEN 'https://ror.org/' || entity[18:] ELSE address END
           AS "schema:sameAs @iri"
FROM named LEFT JOIN same_as USING (entity);

CREATE VIEW rdf_statements AS
WITH predicates (relation, predicate, form) AS (VALUES
    ('Name', 'schema:name', 'text'), ('AlternativeName', 'schema:alternateName', 'text'),
    ('Developer', 'schema:developer', 'node'), ('License', 'dct:license', 'node'),
    ('PlugIn', 'schema:softwareAddOn', 'node'), ('Host', 'irao:isPartOfSystem', 'node'),
    ('Type', 'skg:softwareType', 'term'), ('Abbreviation', 'skg:abbreviation', 'text'),
    ('Extension', 'skg:hasExtension', 'text'), ('URL', 'skg:hasURL', 'text'),
    ('Release', 'skg:released', 'text'), ('OrganizationClass', 'scholarkg:organizationClass', 'text'),
    ('UrlClass', 'scholarkg:urlClass', 'text')
)
SELECT entity || '/statement/' || md5(relation || ' ' || value_key)[:24],
       'rdf:Statement' AS "rdf:type @term", entity AS "rdf:subject @node",
       predicate AS "rdf:predicate @term", confidence AS "skg:confidence",
       CASE form WHEN 'text' THEN value_key END AS "rdf:object",
       CASE form WHEN 'node' THEN value_key END AS "rdf:object @node",
       CASE form WHEN 'term' THEN 'skg:' || value_key END AS "rdf:object @term"
FROM confidences JOIN predicates USING (relation);

CREATE VIEW rdf_mentions AS SELECT mention, entity AS "skg:software @node" FROM linked_mentions;

CREATE VIEW rdf_versions AS
SELECT entity || '/' || value_key, 'skg:SoftwareVersion' AS "rdf:type @term", version AS "schema:name" FROM versions;

CREATE VIEW rdf_software_versions AS
SELECT entity, entity || '/' || value_key AS "skg:hasVersion @node" FROM versions;

CREATE VIEW rdf_developers_and_licences AS
SELECT value_key, name AS "schema:name", name AS "rdfs:label",
       CASE relation WHEN 'License' THEN 'dct:LicenseDocument' ELSE 'schema:Organization' END AS "rdf:type @term"
FROM named_values;

CREATE VIEW rdf_thanks AS SELECT mention, entity AS "scholarkg:party @node" FROM linked_thanks;
CREATE VIEW rdf_acknowledging AS SELECT article, entity AS "scholarkg:acknowledges @node" FROM any_thanks;
CREATE VIEW rdf_funded AS SELECT article, entity AS "schema:funder @node" FROM funded;
CREATE VIEW rdf_grant_mentions AS SELECT mention, award AS "scholarkg:grant @node" FROM linked_grants;
CREATE VIEW rdf_funding AS SELECT DISTINCT article, award AS "schema:funding @node" FROM linked_grants;
CREATE VIEW rdf_thanked_authors AS SELECT author, entity AS "prov:specializationOf @node" FROM thanked_authors;

CREATE VIEW rdf_grants AS
SELECT award, 'schema:Grant' AS "rdf:type @term", number AS "schema:identifier", number AS "rdfs:label",
       funder AS "schema:funder @node", articles AS "scholarkg:articles"
FROM grant_counts;

CREATE VIEW rdf_resources AS
SELECT resource, ['scholarkg:Resource', CASE label WHEN 'data' THEN 'schema:Dataset' END] AS "rdf:type @term",
       url AS "dct:identifier", title AS "dct:title", host AS "scholarkg:host",
       CASE label WHEN 'tool' THEN 'dcmitype:Software' WHEN 'data' THEN 'dcmitype:Dataset' END AS "dct:type @term",
       software AS "scholarkg:belongsTo @node"
FROM resources;
