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
      <article-id pub-id-type="doi">10.5555/synthetic.02</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Plant ecology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Ecology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Sheep grazing keeps small herbs in chalk grassland</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Mockup</surname><given-names>Dara</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <pub-date pub-type="epub"><day>02</day><month>09</month><year>2008</year></pub-date>
      <abstract>
        <p>We compared fenced and grazed plots after twelve years. Fenced plots had lost a third of their plant species, nearly all of them low-growing.</p>
      </abstract>
      <kwd-group><kwd>grassland</kwd><kwd>grazing</kwd><kwd>species richness</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Field survey</title>
      <p>Two observers recorded every vascular plant in 96 quadrats (<xref ref-type="bibr" rid="r1">Anonym, 2001</xref>) and named them after the regional flora (<xref ref-type="bibr" rid="r2">Unreal, 1998</xref>). Counts were entered in Microsoft Excel 2003 and compared by analysis of variance in SPSS 14.0.</p>
    </sec>
    <sec>
      <title>Findings</title>
      <p>Tall grasses dominated wherever sheep were excluded (<xref ref-type="fig" rid="f1">Figure 1</xref>). Litter depth explained richness better than soil nitrogen did, which points to shading as the cause (<xref ref-type="bibr" rid="r3">Blank, 2005</xref>).</p>
      <fig id="f1">
        <label>Figure 1</label>
        <caption><p>Species per quadrat in grazed and fenced plots. Curves were fitted with SigmaPlot 10 (Systat Software).</p></caption>
      </fig>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>The authors are grateful to Petra Pretend for identifying the sedges and to the Exampleshire Wildlife Society for access to the reserve. Fieldwork was funded by the National Science Foundation (NSF) under award SYN-000102.</p>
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
        <element-citation publication-type="book">
          <name><surname>Unreal</surname><given-names>Uma</given-names></name>
          <source>[Synthetic] A flora of Exampleshire</source>
          <year>1998</year>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="book">
          <name><surname>Blank</surname><given-names>Bea</given-names></name>
          <source>[Synthetic] Light and litter in meadows</source>
          <year>2005</year>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
