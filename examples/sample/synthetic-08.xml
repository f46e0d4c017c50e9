<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Ecology</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9013</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.08</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Software</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Ecology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] QuadratKit: an R package for repeated vegetation surveys</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Mockup</surname><given-names>Dara</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <pub-date pub-type="epub"><day>05</day><month>06</month><year>2012</year></pub-date>
      <abstract>
        <p>Here we introduce QuadratKit, an R package that reconciles species lists and estimates turnover in permanent plots.</p>
      </abstract>
      <kwd-group><kwd>vegetation survey</kwd><kwd>rarefaction</kwd><kwd>open source</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>National Science Foundation</funding-source>
          <award-id>SYN-000102</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Design</title>
      <p>Names change between surveys, and so do plot sizes (<xref ref-type="bibr" rid="r1">Anonym, 2001</xref>). We wrote QuadratKit to handle both problems in one step. It requires R version 2.14 or later (<xref ref-type="bibr" rid="r2">Unreal, 2011</xref>) and calls the vegan package (<xref ref-type="bibr" rid="r3">Blank, 2010</xref>) for ordination.</p>
    </sec>
    <sec>
      <title>A worked example</title>
      <p>Applied to our grazing experiment (<xref ref-type="bibr" rid="r4">Placeholder and Mockup, 2008</xref>), the package traced eleven apparent extinctions to changes of name. The loss of small herbs remained after these were corrected.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Availability</title>
      <p>QuadratKit version 0.9 is released under the MIT License and can be obtained from <ext-link ext-link-type="uri" xlink:href="http://code.example.org/quadratkit/">http://code.example.org/quadratkit/</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>Petra Pretend kindly checked the table of synonyms. We also thank Tomas Template for his constant encouragement.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="book">
          <name><surname>Anonym</surname><given-names>Abel</given-names></name>
          <source>[Synthetic] Sampling with quadrats</source>
          <year>2001</year>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="webpage">
          <name><surname>Unreal</surname><given-names>Uma</given-names></name>
          <source>[Synthetic] A first course in R</source>
          <year>2011</year>
          <ext-link ext-link-type="uri" xlink:href="https://docs.example.org/r-course">https://docs.example.org/r-course</ext-link>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="book">
          <name><surname>Blank</surname><given-names>Bea</given-names></name>
          <source>[Synthetic] Ordination with vegan</source>
          <year>2010</year>
        </element-citation>
      </ref>
      <ref id="r4">
        <element-citation publication-type="journal">
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <name><surname>Mockup</surname><given-names>Dara</given-names></name>
          <article-title>[Synthetic] Sheep grazing keeps small herbs in chalk grassland</article-title>
          <source>Synthetic Journal of Ecology</source>
          <year>2008</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.02</pub-id>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
