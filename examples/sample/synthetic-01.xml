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
      <article-id pub-id-type="doi">10.5555/synthetic.01</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Cardiology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Clinical Medicine</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Salt intake and blood pressure in night-shift workers</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Example</surname><given-names>Ada</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Sample</surname><given-names>Boris</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <pub-date pub-type="epub"><day>11</day><month>03</month><year>2008</year></pub-date>
      <abstract>
        <p>Night work changes what people eat. Among 212 factory employees, those on night shifts consumed more salt and had higher systolic pressure.</p>
      </abstract>
      <kwd-group><kwd>hypertension</kwd><kwd>dietary salt</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Methods</title>
      <p>Participants collected urine for 24 hours, following an established protocol [<xref ref-type="bibr" rid="r1">1</xref>]. A nurse measured seated blood pressure three times. Data were analysed with the Statistical Package for the Social Sciences (SPSS) version 15.0 for Windows (SPSS Inc., Chicago, IL, USA).</p>
    </sec>
    <sec>
      <title>Results and discussion</title>
      <p>Systolic pressure was 6 mmHg higher in night workers, and half of that gap disappeared after adjustment for sodium [<xref ref-type="bibr" rid="r2">2</xref>]. Canteen menus may therefore be a better target than individual advice [<xref ref-type="bibr" rid="r3">3</xref>].</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Nora Notreal for recruiting the participants and Otto Filler for typing the manuscript. This study was supported by the National Institutes of Health (grant SYN-000101).</p>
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
        <element-citation publication-type="book">
          <name><surname>Exemplar</surname><given-names>Xenia</given-names></name>
          <source>[Synthetic] Food at the workplace</source>
          <year>2006</year>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
