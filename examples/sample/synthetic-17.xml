<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Clinical Medicine</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9021</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.17</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Epidemiology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Clinical Medicine</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Traffic near the home and childhood asthma admissions</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Ipsum</surname><given-names>Mateo</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-001X</contrib-id>
          <name><surname>Example</surname><given-names>Ada</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Invented Valley Medical School</institution>, <country>Brazil</country></aff>
      <aff id="a2"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <pub-date pub-type="epub"><day>12</day><month>01</month><year>2016</year></pub-date>
      <abstract>
        <p>Children living beside a main road were admitted for asthma more often than those living 300 metres away.</p>
      </abstract>
      <kwd-group><kwd>asthma</kwd><kwd>air pollution</kwd></kwd-group>
      <funding-group>
        <funding-statement>This work was funded by the U.S. National Institutes of Health (SYN-000115) and the Medical Research Council (SYN-000116).</funding-statement>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Methods</title>
      <p>We linked admissions in a birth cohort [<xref ref-type="bibr" rid="r1">1</xref>] to public air-quality records (<ext-link ext-link-type="uri" xlink:href="https://data.example.org/air-quality">https://data.example.org/air-quality</ext-link>). Addresses were geocoded with ArcGIS 10.2. Poisson models [<xref ref-type="bibr" rid="r2">2</xref>] were fitted using STATA version 13, and baseline tables were prepared in IBM SPSS Statistics for Windows, version 22.0.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>The rate ratio was 1.3 after adjustment for income and parental smoking. As current guidance asks [<xref ref-type="bibr" rid="r3">3</xref>], we note that 41 children with no recorded address were excluded.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>Hospital records cannot be shared because they identify patients.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Xenia Exemplar for statistical advice.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="book">
          <name><surname>Nobody</surname><given-names>Zora</given-names></name>
          <source>[Synthetic] Following a cohort</source>
          <year>2004</year>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="book">
          <name><surname>Standin</surname><given-names>Quentin</given-names></name>
          <source>[Synthetic] Regression for observational studies</source>
          <year>2003</year>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="journal">
          <name><surname>Example</surname><given-names>Ada</given-names></name>
          <article-title>[Synthetic] Tell us what you actually did</article-title>
          <source>Synthetic Journal of Clinical Medicine</source>
          <year>2014</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.14</pub-id>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
