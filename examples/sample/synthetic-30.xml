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
      <article-id pub-id-type="doi">10.5555/synthetic.30</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Epidemiology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Clinical Medicine</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Blood pressure control after a move to telephone consultations</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-001X</contrib-id>
          <name><surname>Example</surname><given-names>Ada</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Ipsum</surname><given-names>Mateo</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Sample</surname><given-names>Boris</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <aff id="a2"><institution>Invented Valley Medical School</institution>, <country>Brazil</country></aff>
      <pub-date pub-type="epub"><day>19</day><month>01</month><year>2021</year></pub-date>
      <abstract>
        <p>When clinics replaced visits with calls, blood pressure stayed controlled in most patients but worsened in those living alone.</p>
      </abstract>
      <kwd-group><kwd>telemedicine</kwd><kwd>hypertension</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>NIH</funding-source>
          <award-id>SYN-000115</award-id>
        </award-group>
        <award-group>
          <funding-source>Bill &amp; Melinda Gates Foundation</funding-source>
          <award-id>SYN-000129</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Methods</title>
      <p>We followed 3,100 patients, including members of our shift-work cohort [<xref ref-type="bibr" rid="r1">1</xref>]. Records were managed in REDCap. Missing readings were imputed with the mice package [<xref ref-type="bibr" rid="r2">2</xref>] in R 4.0.3, and interrupted time series [<xref ref-type="bibr" rid="r3">3</xref>] were fitted with Stata/SE 16.1 (StataCorp LLC).</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Prescriptions were renewed as often as before, yet doses were adjusted less often. Lending a home monitor removed most of the disadvantage of living alone.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>De-identified data are available from the corresponding author on reasonable request.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Xenia Exemplar for statistical advice and Dummy Diagnostics Inc. for lending the monitors.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="journal">
          <name><surname>Example</surname><given-names>Ada</given-names></name>
          <name><surname>Sample</surname><given-names>Boris</given-names></name>
          <article-title>[Synthetic] Salt intake and blood pressure in night-shift workers</article-title>
          <source>Synthetic Journal of Clinical Medicine</source>
          <year>2008</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.01</pub-id>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="book">
          <name><surname>Anonym</surname><given-names>Abel</given-names></name>
          <source>[Synthetic] Imputing missing values</source>
          <year>2017</year>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="book">
          <name><surname>Standin</surname><given-names>Quentin</given-names></name>
          <source>[Synthetic] Regression for observational studies</source>
          <year>2003</year>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
