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
      <article-id pub-id-type="doi">10.5555/synthetic.12</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Software</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Cell Biology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] SpotTally, an ImageJ plugin for counting fluorescent foci</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Invented</surname><given-names>Jonas</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0052</contrib-id>
          <name><surname>Mockname</surname><given-names>Ines</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <pub-date pub-type="epub"><day>28</day><month>01</month><year>2014</year></pub-date>
      <abstract>
        <p>We describe SpotTally, a new plugin for ImageJ that counts foci in crowded nuclei without a manual threshold.</p>
      </abstract>
      <kwd-group><kwd>microscopy</kwd><kwd>image analysis</kwd><kwd>open source</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>Swiss National Science Foundation</funding-source>
          <award-id>SYN-000106</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>The method</title>
      <p>SpotTally is written in Java and requires ImageJ 1.47 [<xref ref-type="bibr" rid="r1">1</xref>]. It estimates the background of each nucleus separately and then looks for peaks at three scales [<xref ref-type="bibr" rid="r2">2</xref>]. We have run it on Windows 7 and Ubuntu 12.04.</p>
    </sec>
    <sec>
      <title>Application</title>
      <p>We reanalysed adhesion sites in our images of migrating fibroblasts [<xref ref-type="bibr" rid="r3">3</xref>]. Counts were stable under uneven illumination, although touching foci were sometimes merged.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Availability</title>
      <p>The source code of SpotTally is available at <ext-link ext-link-type="uri" xlink:href="https://code.example.org/spottally">https://code.example.org/spottally</ext-link> under the BSD 3-Clause License. Test images can be found at <ext-link ext-link-type="uri" xlink:href="https://data.example.org/foci-images">https://data.example.org/foci-images</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Sven Specimen for acquiring the images and Otto Filler for proofreading.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Cipher C (<year>2007</year>). <source>[Synthetic] Measuring cells with ImageJ</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Unreal U (<year>2011</year>). <source>[Synthetic] Finding spots in noisy images</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="journal">Mockname I, Invented J (<year>2010</year>). <article-title>[Synthetic] Fibroblasts close wounds faster on stiff gels</article-title>. <source>Synthetic Journal of Cell Biology</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.05</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
