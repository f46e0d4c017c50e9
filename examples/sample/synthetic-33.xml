<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Economics and Society</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9080</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.33</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Development economics</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Economics and Society</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Mobile payments and household savings after a drought</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0060</contrib-id>
          <name><surname>Pseudonym</surname><given-names>Kofi</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Lorem</surname><given-names>Lena</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Imaginary Coast University</institution>, <country>Ghana</country></aff>
      <aff id="a2"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <pub-date pub-type="epub"><day>15</day><month>03</month><year>2022</year></pub-date>
      <abstract>
        <p>Households with a mobile money account sold fewer animals after a failed harvest, because relatives could send help quickly.</p>
      </abstract>
      <kwd-group><kwd>mobile money</kwd><kwd>savings</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>European Research Council</funding-source>
          <award-id>SYN-000126</award-id>
        </award-group>
        <award-group>
          <funding-source>Bill and Melinda Gates Foundation</funding-source>
          <award-id>SYN-000132</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Empirical strategy</title>
      <p>We linked eight waves of the household panel (<ext-link ext-link-type="uri" xlink:href="https://data.example.org/household-panel/">https://data.example.org/household-panel/</ext-link>) using PanelWeave 1.2 (<xref ref-type="bibr" rid="r1">Pseudonym and Ipsum, 2020</xref>) under Python 3.9. Rainfall data came from <ext-link ext-link-type="uri" xlink:href="https://data.example.org/climate-grids">https://data.example.org/climate-grids</ext-link>. Fixed-effects regressions (<xref ref-type="bibr" rid="r2">Standin, 2002</xref>) were run in Stata 17.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Transfers arrived from farther away and from more senders than before. Local lending, which depends on reputation (<xref ref-type="bibr" rid="r3">Lorem and Pseudonym, 2016</xref>), was not displaced.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>Our replication code is deposited at <ext-link ext-link-type="uri" xlink:href="https://archive.example.org/code/mobile-savings">https://archive.example.org/code/mobile-savings</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank seminar audiences at Fictive University, where this work was first presented, and Xenia Exemplar for her suggestions.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="journal">Pseudonym K, Ipsum M (<year>2020</year>). <article-title>[Synthetic] PanelWeave: linking households across survey waves in Python</article-title>. <source>Synthetic Journal of Economics and Society</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.28</pub-id></mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Standin Q (<year>2002</year>). <source>[Synthetic] Methods for panel data</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="journal">Lorem L, Pseudonym K (<year>2016</year>). <article-title>[Synthetic] Credit and reputation among street-market traders</article-title>. <source>Synthetic Journal of Economics and Society</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.19</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
