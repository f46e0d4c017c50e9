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
      <article-id pub-id-type="doi">10.5555/synthetic.35</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Software</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Ecology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] ChirpLedger: a web application for surveys of birdsong</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Nominal</surname><given-names>Noor</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0028</contrib-id>
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <aff id="a2"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <pub-date pub-type="epub"><day>02</day><month>02</month><year>2023</year></pub-date>
      <abstract>
        <p>We developed ChirpLedger, a web application with which volunteers upload dawn recordings and confirm suggested species.</p>
      </abstract>
      <kwd-group><kwd>bioacoustics</kwd><kwd>birds</kwd><kwd>open source</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>NSF</funding-source>
          <award-id>SYN-000135</award-id>
        </award-group>
        <award-group>
          <funding-source>NERC</funding-source>
          <award-id>SYN-000136</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>How it works</title>
      <p>The server is written in Python 3.10 and stores its records in PostgreSQL 14. A network built with PyTorch proposes a species for each song (<xref ref-type="bibr" rid="r1">Unreal, 2019</xref>). Confirmed lists can be read directly by QuadratKit (<xref ref-type="bibr" rid="r2">Mockup and Placeholder, 2012</xref>).</p>
    </sec>
    <sec>
      <title>A first season</title>
      <p>Volunteers covered the farms of an earlier bee survey (<xref ref-type="bibr" rid="r3">Placeholder et al., 2015</xref>). Tall hedges held more warblers, and recordings revealed owls that daytime visits had missed.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Availability</title>
      <p>ChirpLedger can be used at <ext-link ext-link-type="uri" xlink:href="https://chirpledger.example.org">https://chirpledger.example.org</ext-link>. We release its source code under the MIT licence at <ext-link ext-link-type="uri" xlink:href="https://code.example.org/chirpledger">https://code.example.org/chirpledger</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank our volunteers, Petra Pretend for verifying rare species, and the Exampleshire Wildlife Society for lending recorders.</p>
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
          <name><surname>Mockup</surname><given-names>Dara</given-names></name>
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <article-title>[Synthetic] QuadratKit: an R package for repeated vegetation surveys</article-title>
          <source>Synthetic Journal of Ecology</source>
          <year>2012</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.08</pub-id>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="journal">
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <etal/>
          <article-title>[Synthetic] Hedgerow flowers sustain bumblebees through midsummer</article-title>
          <source>Synthetic Journal of Ecology</source>
          <year>2015</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.15</pub-id>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
