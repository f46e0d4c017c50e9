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
      <article-id pub-id-type="doi">10.5555/synthetic.28</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Software</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Economics and Society</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] PanelWeave: linking households across survey waves in Python</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0060</contrib-id>
          <name><surname>Pseudonym</surname><given-names>Kofi</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Ipsum</surname><given-names>Mateo</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Imaginary Coast University</institution>, <country>Ghana</country></aff>
      <aff id="a2"><institution>Invented Valley Medical School</institution>, <country>Brazil</country></aff>
      <pub-date pub-type="epub"><day>27</day><month>02</month><year>2020</year></pub-date>
      <abstract>
        <p>Households split and merge between interviews. We introduce PanelWeave, a Python library that follows their members through such changes.</p>
      </abstract>
      <kwd-group><kwd>panel data</kwd><kwd>record linkage</kwd><kwd>open source</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>The library</title>
      <p>We built PanelWeave on pandas and NumPy. It scores candidate pairs probabilistically (<xref ref-type="bibr" rid="r1">Exemplar, 2015</xref>) and keeps a log of each decision. Linked files can be exported to Stata or SPSS.</p>
    </sec>
    <sec>
      <title>Illustration</title>
      <p>Relinking the survey from our transport study (<xref ref-type="bibr" rid="r2">Pseudonym and Lorem, 2011</xref>) recovered 600 people previously treated as lost. Most were young adults who had left home, the group whose absence biases estimates most (<xref ref-type="bibr" rid="r3">Standin, 2002</xref>).</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Availability</title>
      <p>PanelWeave 0.5 is open source under the Apache License 2.0 and is hosted at <ext-link ext-link-type="uri" xlink:href="https://code.example.org/panelweave">https://code.example.org/panelweave</ext-link>. A manual is at <ext-link ext-link-type="uri" xlink:href="https://docs.example.org/panelweave">https://docs.example.org/panelweave</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Rosa Madeup for reviewing the code. This project received funding from the European Research Council (ERC) under grant agreement SYN-000126.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Exemplar X (<year>2015</year>). <source>[Synthetic] Probabilistic record linkage</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="journal">Pseudonym K, Lorem L (<year>2011</year>). <article-title>[Synthetic] Rural bus routes and the search for work</article-title>. <source>Synthetic Journal of Economics and Society</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.06</pub-id></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Standin Q (<year>2002</year>). <source>[Synthetic] Methods for panel data</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
