<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Materials Physics</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9072</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.11</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Condensed matter</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Materials Physics</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] A steady-state measurement of heat flow in porous glass</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Notional</surname><given-names>Oskar</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Imaginary</surname><given-names>Mei</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Notional University</institution>, <country>China</country></aff>
      <pub-date pub-type="epub"><day>16</day><month>08</month><year>2013</year></pub-date>
      <abstract>
        <p>We measured the thermal conductivity of sintered glass discs and found that it falls linearly with porosity up to one third.</p>
      </abstract>
      <kwd-group><kwd>porous glass</kwd><kwd>thermal conductivity</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Apparatus</title>
      <p>Each disc was clamped between two copper blocks in a vacuum chamber [<xref ref-type="bibr" rid="r1">1</xref>]. Temperatures were read from calibrated thermocouples once they had been stable for an hour. Porosity was obtained by weighing the discs dry and immersed in water.</p>
    </sec>
    <sec>
      <title>Discussion</title>
      <p>The slope agrees with an effective-medium calculation [<xref ref-type="bibr" rid="r2">2</xref>]. Radiation across the pores, often invoked at higher temperatures [<xref ref-type="bibr" rid="r3">3</xref>], contributed less than the uncertainty of the readings.</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Wanda Whoever of the Mockford Institute of Technology for machining the sample holder. This work was supported by the National Natural Science Foundation of China (No. SYN-000110).</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="book">
          <name><surname>Standin</surname><given-names>Quentin</given-names></name>
          <source>[Synthetic] Measuring heat flow</source>
          <year>1999</year>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="book">
          <name><surname>Exemplar</surname><given-names>Xenia</given-names></name>
          <source>[Synthetic] Theory of porous solids</source>
          <year>2003</year>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="book">
          <name><surname>Anonym</surname><given-names>Abel</given-names></name>
          <source>[Synthetic] Heat in thin coatings</source>
          <year>2010</year>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
