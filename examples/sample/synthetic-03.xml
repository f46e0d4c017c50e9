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
      <article-id pub-id-type="doi">10.5555/synthetic.03</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Cognitive psychology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Psychology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Background speech disrupts memory for order</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Stub</surname><given-names>Elif</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Fictional</surname><given-names>Farid</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <pub-date pub-type="epub"><day>19</day><month>05</month><year>2009</year></pub-date>
      <abstract>
        <p>Sixty students recalled digit lists in silence or while hearing a conversation. Speech impaired recall of order but left memory for the items intact.</p>
      </abstract>
      <kwd-group><kwd>working memory</kwd><kwd>noise</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Experiment</title>
      <p>Lists were presented with E-Prime 1.2 (Psychology Software Tools, Pittsburgh, PA) on computers running Windows XP. We scored responses by strict serial position (<xref ref-type="bibr" rid="r1">Cipher, 2002</xref>) and ran repeated-measures ANOVAs in SPSS v16.<xref ref-type="fn" rid="fn1"><sup>1</sup></xref></p>
    </sec>
    <sec>
      <title>Discussion</title>
      <p>The cost was as large for a foreign language as for the listeners' own. Meaning thus matters less than acoustic change (<xref ref-type="bibr" rid="r2">Nobody, 2006</xref>), although our sample could not detect small differences (<xref ref-type="bibr" rid="r3">Standin, 2007</xref>).</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We are indebted to Quentin Standin for stimulating discussions, and to two anonymous referees for comments on an earlier draft. E.S. held a fellowship from the Deutsche Forschungsgemeinschaft (SYN-000103).</p>
    </ack>
    <fn-group>
      <fn id="fn1">
        <label>1</label>
        <p>The recordings can be downloaded from http://data.example.org/office-speech.</p>
      </fn>
    </fn-group>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Cipher C (<year>2002</year>). <source>[Synthetic] Scoring serial recall</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Nobody Z (<year>2006</year>). <source>[Synthetic] Sound and distraction</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Standin Q (<year>2007</year>). <source>[Synthetic] Planning for statistical power</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
