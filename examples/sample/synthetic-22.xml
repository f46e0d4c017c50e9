<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="correction" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Ecology</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9013</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.22</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Pollination</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Ecology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Correction: Hedgerow flowers sustain bumblebees through midsummer</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0028</contrib-id>
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Nominal</surname><given-names>Noor</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Mockup</surname><given-names>Dara</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <aff id="a2"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <pub-date pub-type="epub"><day>08</day><month>11</month><year>2017</year></pub-date>
      <related-article related-article-type="corrected-article" ext-link-type="doi" xlink:href="10.5555/synthetic.15"/>
      <kwd-group><kwd>bees</kwd><kwd>hedgerows</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Correction</title>
      <p>The original article (<xref ref-type="bibr" rid="r1">Placeholder et al., 2015</xref>) described transects as 100 metres long. They were 200 metres long, as the cited protocol prescribes (<xref ref-type="bibr" rid="r2">Nobody, 2010</xref>). Densities per metre should therefore be halved, but comparisons between farms are unaffected.</p>
      <p>In addition, the plant recorded as dog rose on two farms was field rose according to the regional key (<xref ref-type="bibr" rid="r3">Unreal, 1998</xref>). The archived counts at <ext-link ext-link-type="uri" xlink:href="https://data.example.org/hedgerow-bees/">https://data.example.org/hedgerow-bees/</ext-link> have been amended. The authors apologize for both errors.</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Petra Pretend for bringing these mistakes to our attention.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="journal">
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <etal/>
          <article-title>[Synthetic] Hedgerow flowers sustain bumblebees through midsummer</article-title>
          <source>Synthetic Journal of Ecology</source>
          <year>2015</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.15</pub-id>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="book">
          <name><surname>Nobody</surname><given-names>Zora</given-names></name>
          <source>[Synthetic] Counting bees on transects</source>
          <year>2010</year>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="book">
          <name><surname>Unreal</surname><given-names>Uma</given-names></name>
          <source>[Synthetic] A flora of Exampleshire</source>
          <year>1998</year>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
