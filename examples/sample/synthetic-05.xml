<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Cell Biology</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9056</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.05</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Cell migration</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Cell Biology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Fibroblasts close wounds faster on stiff gels</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Mockname</surname><given-names>Ines</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Invented</surname><given-names>Jonas</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <pub-date pub-type="epub"><day>25</day><month>10</month><year>2010</year></pub-date>
      <abstract>
        <p>The stiffness of a substrate guides cell movement. Scratch wounds closed twice as fast on stiff polyacrylamide as on soft gels.</p>
      </abstract>
      <kwd-group><kwd>wound healing</kwd><kwd>fibroblasts</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Materials and methods</title>
      <p>Gels were cast as described [<xref ref-type="bibr" rid="r1">1</xref>], coated with collagen and seeded with fibroblasts. Wound area was measured hourly using ImageJ 1.43 (National Institutes of Health, Bethesda, MD; http://rsb.info.nih.gov/ij/) [<xref ref-type="bibr" rid="r2">2</xref>]. Groups were compared with GraphPad Prism 5 (GraphPad Software, San Diego, CA).</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Cells at the edge of stiff gels formed broad protrusions (<xref ref-type="fig" rid="f1">Figure 1</xref>). Blocking myosin abolished the difference, as a traction model predicts [<xref ref-type="bibr" rid="r3">3</xref>].</p>
      <fig id="f1">
        <label>Figure 1</label>
        <caption><p>Wound edges after eight hours. Contrast was adjusted equally in all panels with Adobe Photoshop CS3.</p></caption>
      </fig>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Sven Specimen for expert technical assistance with the microscope. This work was supported by NIH grant SYN-000105 and by the Swiss National Science Foundation (SYN-000106).</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Blank B (<year>2006</year>). <source>[Synthetic] Gels of tunable stiffness</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Cipher C (<year>2007</year>). <source>[Synthetic] Measuring cells with ImageJ</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Nobody Z (<year>2005</year>). <source>[Synthetic] Traction in moving cells</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
