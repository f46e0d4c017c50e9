<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="editorial" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Clinical Medicine</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9021</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.14</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Research practice</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Clinical Medicine</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Tell us what you actually did</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-001X</contrib-id>
          <name><surname>Example</surname><given-names>Ada</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <pub-date pub-type="epub"><day>03</day><month>11</month><year>2014</year></pub-date>
      <abstract>
        <p>A methods section should let a stranger repeat the work. From next year this journal will ask for more detail.</p>
      </abstract>
      <kwd-group><kwd>reporting</kwd><kwd>peer review</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>A change of policy</title>
      <p>Too many submissions say only that appropriate tests were applied. A reader cannot check such a claim, and a referee should not have to guess. The case for complete reporting has been made often [<xref ref-type="bibr" rid="r1">1</xref>], and trials have had a checklist for years [<xref ref-type="bibr" rid="r2">2</xref>].</p>
      <p>We do not exempt ourselves: our own walking study [<xref ref-type="bibr" rid="r3">3</xref>] never explained how missing readings were handled. Authors will now be asked to describe every exclusion and to say where their data are kept. The new instructions appear at <ext-link ext-link-type="uri" xlink:href="https://journals.example.org/clinical/authors">https://journals.example.org/clinical/authors</ext-link>.</p>
    </sec>
  </body>
  <back>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="book">
          <name><surname>Cipher</surname><given-names>Carl</given-names></name>
          <source>[Synthetic] What methods sections omit</source>
          <year>2012</year>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="book">
          <name><surname>Anonym</surname><given-names>Abel</given-names></name>
          <source>[Synthetic] Conducting small trials</source>
          <year>2005</year>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="journal">
          <name><surname>Sample</surname><given-names>Boris</given-names></name>
          <etal/>
          <article-title>[Synthetic] Walking after meals in type 2 diabetes</article-title>
          <source>Synthetic Journal of Clinical Medicine</source>
          <year>2011</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.07</pub-id>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
