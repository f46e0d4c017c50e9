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
      <article-id pub-id-type="doi">10.5555/synthetic.07</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Endocrinology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Clinical Medicine</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Walking after meals in type 2 diabetes</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Sample</surname><given-names>Boris</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Example</surname><given-names>Ada</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Ipsum</surname><given-names>Mateo</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <aff id="a2"><institution>Invented Valley Medical School</institution>, <country>Brazil</country></aff>
      <pub-date pub-type="epub"><day>30</day><month>11</month><year>2011</year></pub-date>
      <abstract>
        <p>In a crossover trial of 48 adults, three short walks after meals lowered glucose more than one long morning walk.</p>
      </abstract>
      <kwd-group><kwd>diabetes</kwd><kwd>exercise</kwd><kwd>randomized trial</kwd></kwd-group>
      <funding-group>
        <funding-statement>Supported by the Wellcome Trust (grant SYN-000107). The funder had no role in the design or analysis of the trial.</funding-statement>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Trial design</title>
      <p>We recruited from an earlier occupational cohort [<xref ref-type="bibr" rid="r1">1</xref>] and determined the sample size with G*Power 3.1 [<xref ref-type="bibr" rid="r2">2</xref>]. The order of treatments was concealed in sealed envelopes [<xref ref-type="bibr" rid="r3">3</xref>]. Statistical analyses were performed using SPSS 17.0 (SPSS Inc.) and SAS version 9.2 (SAS Institute, Cary, NC).</p>
    </sec>
    <sec>
      <title>Outcomes</title>
      <p>The largest benefit followed the evening meal. Two participants withdrew because of knee pain, and no episode of hypoglycaemia was reported.</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank the volunteers, and Nora Notreal for coordinating clinic visits. Glucose monitors were a gift from Dummy Diagnostics Inc.</p>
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
          <name><surname>Standin</surname><given-names>Quentin</given-names></name>
          <source>[Synthetic] Planning for statistical power</source>
          <year>2007</year>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="book">
          <name><surname>Anonym</surname><given-names>Abel</given-names></name>
          <source>[Synthetic] Conducting small trials</source>
          <year>2005</year>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
