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
      <article-id pub-id-type="doi">10.5555/synthetic.15</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Pollination</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Ecology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Hedgerow flowers sustain bumblebees through midsummer</article-title>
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
      <pub-date pub-type="epub"><day>17</day><month>02</month><year>2015</year></pub-date>
      <abstract>
        <p>On 24 farms, bumblebee numbers in July depended on the flowers in hedges rather than on the area of flowering crops.</p>
      </abstract>
      <kwd-group><kwd>bees</kwd><kwd>hedgerows</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Methods</title>
      <p>We walked fixed transects every fortnight (<xref ref-type="bibr" rid="r1">Nobody, 2010</xref>). Plant turnover was estimated with QuadratKit 1.1 (<xref ref-type="bibr" rid="r2">Mockup and Placeholder, 2012</xref>). Mixed models were fitted in R 3.1.2 (R Foundation for Statistical Computing, Vienna, Austria) using the lme4 package (<xref ref-type="bibr" rid="r3">Standin, 2014</xref>), with farm as a random effect.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Farms that cut their hedges every third year had twice as many bees as those that cut annually. Bramble alone received half of all recorded visits.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>Our transect counts are archived at <ext-link ext-link-type="uri" xlink:href="https://data.example.org/hedgerow-bees">https://data.example.org/hedgerow-bees</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank the farmers for their patience and Petra Pretend for help in the field. Supported by NSF grant SYN-000112 and the Natural Environment Research Council (SYN-000113).</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="book">
          <name><surname>Nobody</surname><given-names>Zora</given-names></name>
          <source>[Synthetic] Counting bees on transects</source>
          <year>2010</year>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="journal">
          <name><surname>Mockup</surname><given-names>Dara</given-names></name>
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <article-title>[Synthetic] QuadratKit: an R package for repeated vegetation surveys</article-title>
          <source>Synthetic Journal of Ecology</source>
          <year>2012</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.08</pub-id>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="book">
          <name><surname>Standin</surname><given-names>Quentin</given-names></name>
          <source>[Synthetic] Mixed models with lme4</source>
          <year>2014</year>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
