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
      <article-id pub-id-type="doi">10.5555/synthetic.13</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Developmental psychology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Psychology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Later school starts and the mood of adolescents</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Stub</surname><given-names>Elif</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Lorem</surname><given-names>Lena</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <pub-date pub-type="epub"><day>09</day><month>07</month><year>2014</year></pub-date>
      <abstract>
        <p>Pupils whose school day began an hour later slept longer and reported less irritability over one term.</p>
      </abstract>
      <kwd-group><kwd>sleep</kwd><kwd>adolescence</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Method</title>
      <p>We gave a sleep diary (<xref ref-type="bibr" rid="r1">Blank, 2009</xref>) to 340 pupils at four schools. Descriptive statistics were computed in IBM SPSS Statistics 21 (IBM Corp., Armonk, NY), and the mediation model was fitted with Mplus version 7. The study was sized to detect a modest effect (<xref ref-type="bibr" rid="r2">Standin, 2007</xref>).</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Sleep duration accounted for most of the change in mood. Attention in the first lesson also improved, which fits the view that tiredness weakens resistance to distraction (<xref ref-type="bibr" rid="r3">Nobody, 2006</xref>).</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We are grateful to the teachers, to Nora Notreal for data entry and to Uma Unreal for her advice on the design. Funding came from the DFG (SYN-000111).</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Blank B (<year>2009</year>). <source>[Synthetic] A brief sleep diary</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Standin Q (<year>2007</year>). <source>[Synthetic] Planning for statistical power</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Nobody Z (<year>2006</year>). <source>[Synthetic] Sound and distraction</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
