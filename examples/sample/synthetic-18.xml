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
      <article-id pub-id-type="doi">10.5555/synthetic.18</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>DNA repair</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Cell Biology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] DNA breaks are repaired more slowly at night</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0052</contrib-id>
          <name><surname>Mockname</surname><given-names>Ines</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Proxy</surname><given-names>Priya</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <aff id="a2"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <pub-date pub-type="epub"><day>26</day><month>05</month><year>2016</year></pub-date>
      <abstract>
        <p>In synchronized skin cells, damage inflicted at subjective night persisted for two hours longer than damage inflicted by day.</p>
      </abstract>
      <kwd-group><kwd>DNA damage</kwd><kwd>circadian rhythm</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Experimental procedures</title>
      <p>Cells were synchronized by a serum shock [<xref ref-type="bibr" rid="r1">1</xref>] and irradiated at four times of day. Repair foci were counted with the SpotTally plugin (version 1.3) [<xref ref-type="bibr" rid="r2">2</xref>] in Image J. Cell-cycle profiles were analysed with FlowJo v10 (Tree Star, Ashland, OR).</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>The delay (<xref ref-type="fig" rid="f1">Figure 1</xref>) vanished when a core clock gene was silenced. Foci were of similar size throughout, so a detection artefact [<xref ref-type="bibr" rid="r3">3</xref>] is unlikely.</p>
      <fig id="f1">
        <label>Figure 1</label>
        <caption><p>Foci remaining per nucleus. Decay curves were fitted in Prism 6 (GraphPad).</p></caption>
      </fig>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Yusuf Anyname for the gift of antibodies and Sven Specimen for maintaining the imaging facility. I.M. is supported by the Swiss NSF (SYN-000117).</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Anonym A (<year>2011</year>). <source>[Synthetic] Clocks in cultured cells</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="journal">Invented J, Mockname I (<year>2014</year>). <article-title>[Synthetic] SpotTally, an ImageJ plugin for counting fluorescent foci</article-title>. <source>Synthetic Journal of Cell Biology</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.12</pub-id></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Unreal U (<year>2011</year>). <source>[Synthetic] Finding spots in noisy images</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
