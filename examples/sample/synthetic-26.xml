<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="abstract" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Clinical Medicine</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9021</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.26</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Geriatrics</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Clinical Medicine</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Dance classes and falls in care homes: a conference abstract</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Sample</surname><given-names>Boris</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Ipsum</surname><given-names>Mateo</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <aff id="a2"><institution>Invented Valley Medical School</institution>, <country>Brazil</country></aff>
      <pub-date pub-type="epub"><day>13</day><month>05</month><year>2019</year></pub-date>
      <abstract>
        <p>Falls are the commonest injury in residential care. We assigned twelve homes to weekly dance classes or to their usual activities and followed 260 residents for a year. Falls were recorded by staff and analysed using SPSS version 25 (IBM). Residents of the homes with classes fell a fifth less often, although the confidence interval included no effect. Attendance stayed high throughout, and a larger trial appears feasible.</p>
      </abstract>
      <kwd-group><kwd>falls</kwd><kwd>balance training</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>Medical Research Council</funding-source>
          <award-id>SYN-000124</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <back>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="book">
          <name><surname>Anonym</surname><given-names>Abel</given-names></name>
          <source>[Synthetic] Conducting small trials</source>
          <year>2005</year>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="book">
          <name><surname>Nobody</surname><given-names>Zora</given-names></name>
          <source>[Synthetic] Following a cohort</source>
          <year>2004</year>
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
