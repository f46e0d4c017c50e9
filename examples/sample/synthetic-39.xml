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
      <article-id pub-id-type="doi">10.5555/synthetic.39</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Tissue morphogenesis</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Cell Biology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Gut organoids bud where their surroundings are softest</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0052</contrib-id>
          <name><surname>Mockname</surname><given-names>Ines</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Invented</surname><given-names>Jonas</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Notional</surname><given-names>Oskar</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <aff id="a2"><institution>Notional University</institution>, <country>China</country></aff>
      <pub-date pub-type="epub"><day>11</day><month>02</month><year>2025</year></pub-date>
      <abstract>
        <p>Organoids in gels with a stiffness gradient formed buds almost exclusively on their softer side.</p>
      </abstract>
      <kwd-group><kwd>organoids</kwd><kwd>mechanics</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>Schweizerischer Nationalfonds</funding-source>
          <award-id>SYN-000139</award-id>
        </award-group>
        <award-group>
          <funding-source>ERC</funding-source>
          <award-id>SYN-000128</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Quantification</title>
      <p>Gradient gels were adapted from a published recipe [<xref ref-type="bibr" rid="r1">1</xref>]. Cells were segmented with Cellpose 2.2 and inspected in napari. Dividing nuclei were counted with Spot Tally [<xref ref-type="bibr" rid="r2">2</xref>] in ImageJ 1.54. Curvature was calculated with NumPy 1.26 in Python 3.12, and significance was assessed with Graphpad Prism 10.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Division rates were equal on both sides, so buds do not arise from faster growth. Cells instead pulled harder against the stiff side [<xref ref-type="bibr" rid="r3">3</xref>], as fibroblasts do [<xref ref-type="bibr" rid="r4">4</xref>].</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Sven Specimen for technical help and Tomas Template for believing in the project.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Blank B (<year>2006</year>). <source>[Synthetic] Gels of tunable stiffness</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="journal">Invented J, Mockname I (<year>2014</year>). <article-title>[Synthetic] SpotTally, an ImageJ plugin for counting fluorescent foci</article-title>. <source>Synthetic Journal of Cell Biology</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.12</pub-id></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Nobody Z (<year>2005</year>). <source>[Synthetic] Traction in moving cells</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r4">
        <mixed-citation publication-type="journal">Mockname I, Invented J (<year>2010</year>). <article-title>[Synthetic] Fibroblasts close wounds faster on stiff gels</article-title>. <source>Synthetic Journal of Cell Biology</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.05</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
