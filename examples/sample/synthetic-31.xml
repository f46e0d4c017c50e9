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
      <article-id pub-id-type="doi">10.5555/synthetic.31</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Energy materials</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Materials Physics</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Watching cracks grow in battery electrodes</article-title>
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
      <pub-date pub-type="epub"><day>07</day><month>06</month><year>2021</year></pub-date>
      <abstract>
        <p>X-ray tomography of working cells shows that most cracks form during the first fast charge and lengthen slowly afterwards.</p>
      </abstract>
      <kwd-group><kwd>batteries</kwd><kwd>tomography</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Image processing</title>
      <p>Volumes were segmented by a neural network [<xref ref-type="bibr" rid="r1">1</xref>] implemented in PyTorch 1.7 and trained under Ubuntu 20.04. Crack widths were measured with scikit-image and SciPy in Python 3.8. Charge curves were plotted in OriginPro 2020 (OriginLab, Northampton, MA).</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Particles larger than ten micrometres cracked first. The new voids should hinder cooling, as pores do in glass [<xref ref-type="bibr" rid="r2">2</xref>], and may explain the hot spots seen in aged coatings [<xref ref-type="bibr" rid="r3">3</xref>].</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>We provide the tomograms at <ext-link ext-link-type="uri" xlink:href="https://archive.example.org/tomography/electrodes">https://archive.example.org/tomography/electrodes</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Wanda Whoever for building the cell holder. This work was supported by the U.S. Department of Energy (SYN-000130) and NSFC (SYN-000119).</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="book">
          <name><surname>Unreal</surname><given-names>Uma</given-names></name>
          <source>[Synthetic] Neural networks for signals</source>
          <year>2019</year>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="journal">
          <name><surname>Notional</surname><given-names>Oskar</given-names></name>
          <name><surname>Testcase</surname><given-names>Hiro</given-names></name>
          <article-title>[Synthetic] Simulating heat transport around nanoscale pores</article-title>
          <source>Synthetic Journal of Materials Physics</source>
          <year>2017</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.21</pub-id>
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
