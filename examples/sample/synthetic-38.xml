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
      <article-id pub-id-type="doi">10.5555/synthetic.38</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Urban ecology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Ecology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Street lighting brings the dawn chorus forward</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0028</contrib-id>
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Mockup</surname><given-names>Dara</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Nominal</surname><given-names>Noor</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <aff id="a2"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <pub-date pub-type="epub"><day>12</day><month>06</month><year>2024</year></pub-date>
      <abstract>
        <p>Robins on brightly lit streets began singing forty minutes before those in dark parks, whatever the level of traffic noise.</p>
      </abstract>
      <kwd-group><kwd>birds</kwd><kwd>light pollution</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Methods</title>
      <p>Songs from 70 gardens were identified with ChirpLedger 1.1 (<xref ref-type="bibr" rid="r1">Nominal and Placeholder, 2023</xref>).<xref ref-type="fn" rid="fn1"><sup>1</sup></xref> Vegetation was summarized using QuadratKit 3.0 (<xref ref-type="bibr" rid="r2">Mockup and Placeholder, 2012</xref>) and vegan. We modelled onset times with the lme4 package (<xref ref-type="bibr" rid="r3">Standin, 2014</xref>) for R v4.3.2 and visualized them with ggplot2 3.4.4.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>The shift was largest in species with large eyes. Where the council dimmed its lamps after midnight, singing returned to its usual hour within a week.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>Our onset times are published at <ext-link ext-link-type="uri" xlink:href="https://data.example.org/dawn-chorus">https://data.example.org/dawn-chorus</ext-link> under a CC BY 4.0 licence.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank the householders and Petra Pretend for field assistance. This material is based upon work supported by the National Science Foundation under Grant No. SYN-000135.</p>
    </ack>
    <fn-group>
      <fn id="fn1">
        <label>1</label>
        <p>We used the public service at <ext-link ext-link-type="uri" xlink:href="https://chirpledger.example.org/">https://chirpledger.example.org/</ext-link>.</p>
      </fn>
    </fn-group>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="journal">
          <name><surname>Nominal</surname><given-names>Noor</given-names></name>
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <article-title>[Synthetic] ChirpLedger: a web application for surveys of birdsong</article-title>
          <source>Synthetic Journal of Ecology</source>
          <year>2023</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.35</pub-id>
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
