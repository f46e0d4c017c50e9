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
      <article-id pub-id-type="doi">10.5555/synthetic.29</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Organelle biology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Cell Biology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Starved cells share mitochondrial DNA by fusion</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Invented</surname><given-names>Jonas</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Proxy</surname><given-names>Priya</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <aff id="a2"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <pub-date pub-type="epub"><day>18</day><month>07</month><year>2020</year></pub-date>
      <abstract>
        <p>Within hours of starvation, mitochondria fused into networks and their genomes spread evenly through the cell.</p>
      </abstract>
      <kwd-group><kwd>mitochondria</kwd><kwd>starvation</kwd></kwd-group>
      <funding-group>
        <funding-statement>The study was financed by the SNSF (SYN-000127) and the European Research Council (SYN-000128).</funding-statement>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Imaging and statistics</title>
      <p>Cells grown on soft gels [<xref ref-type="bibr" rid="r1">1</xref>] were imaged with ZEN 2.3 (Carl Zeiss). Stacks were projected in Fiji, a distribution of ImageJ [<xref ref-type="bibr" rid="r2">2</xref>], and nucleoids were counted by SpotTally 2.0 [<xref ref-type="bibr" rid="r3">3</xref>]. We used GraphPad Prism version 8.0 for macOS for all statistical tests.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Networks broke apart again within an hour of feeding. Cells unable to fuse their mitochondria passed unequal numbers of genomes to their daughters.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>Raw images from this study are deposited at <ext-link ext-link-type="uri" xlink:href="https://archive.example.org/images/fusion">https://archive.example.org/images/fusion</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Sven Specimen for help with live imaging and Yusuf Anyname (Fictive University) for plasmids.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Blank B (<year>2006</year>). <source>[Synthetic] Gels of tunable stiffness</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Cipher C (<year>2007</year>). <source>[Synthetic] Measuring cells with ImageJ</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="journal">Invented J, Mockname I (<year>2014</year>). <article-title>[Synthetic] SpotTally, an ImageJ plugin for counting fluorescent foci</article-title>. <source>Synthetic Journal of Cell Biology</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.12</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
