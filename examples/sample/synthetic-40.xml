<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Psychology</journal-title></journal-title-group>
      <issn pub-type="epub">9999-903X</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.40</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Health psychology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Psychology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Loneliness before and after retirement</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Stub</surname><given-names>Elif</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0060</contrib-id>
          <name><surname>Pseudonym</surname><given-names>Kofi</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <aff id="a2"><institution>Imaginary Coast University</institution>, <country>Ghana</country></aff>
      <pub-date pub-type="epub"><day>20</day><month>05</month><year>2025</year></pub-date>
      <abstract>
        <p>Loneliness dips in the first year of retirement and then rises, except among people who join a club or volunteer.</p>
      </abstract>
      <kwd-group><kwd>ageing</kwd><kwd>loneliness</kwd><kwd>panel data</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Data and models</title>
      <p>We followed 4,800 workers, linking their interviews with PanelWeave version 2.0 (<ext-link ext-link-type="uri" xlink:href="https://code.example.org/panelweave/">https://code.example.org/panelweave/</ext-link>; <xref ref-type="bibr" rid="r1">Pseudonym and Ipsum, 2020</xref>) in Python. Growth curves were estimated with the R package lavaan under R 4.4.1 (<xref ref-type="bibr" rid="r2">Unreal, 2011</xref>), and the graphics were produced with ggplot2.</p>
    </sec>
    <sec>
      <title>Discussion</title>
      <p>Retirees missed casual contact more than close colleagues. That agrees with diary evidence on small talk (<xref ref-type="bibr" rid="r3">Lorem and Stub, 2021</xref>) and suggests that ordinary meeting places deserve protection.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>The scripts written for this article are at <ext-link ext-link-type="uri" xlink:href="https://code.example.org/retirement-curves">https://code.example.org/retirement-curves</ext-link>. The survey itself can be obtained from <ext-link ext-link-type="uri" xlink:href="https://data.example.org/household-panel">https://data.example.org/household-panel</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Quentin Standin for discussions that shaped the argument, and Ada Example for comments on the draft. The ESRC (SYN-000140) and the DFG (SYN-000131) provided financial support.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="journal">Pseudonym K, Ipsum M (<year>2020</year>). <article-title>[Synthetic] PanelWeave: linking households across survey waves in Python</article-title>. <source>Synthetic Journal of Economics and Society</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.28</pub-id></mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="webpage">Unreal U (<year>2011</year>). <source>[Synthetic] A first course in R</source>. <ext-link ext-link-type="uri" xlink:href="https://docs.example.org/r-course">https://docs.example.org/r-course</ext-link></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="journal">Lorem L, Stub E (<year>2021</year>). <article-title>[Synthetic] Small talk with strangers eases daily loneliness</article-title>. <source>Synthetic Journal of Psychology</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.32</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
