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
      <article-id pub-id-type="doi">10.5555/synthetic.32</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Social psychology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Psychology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Small talk with strangers eases daily loneliness</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Lorem</surname><given-names>Lena</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Stub</surname><given-names>Elif</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <pub-date pub-type="epub"><day>24</day><month>11</month><year>2021</year></pub-date>
      <abstract>
        <p>Over three weeks of diaries, people felt less lonely on days when they had chatted with someone they did not know.</p>
      </abstract>
      <kwd-group><kwd>loneliness</kwd><kwd>diary study</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Procedure</title>
      <p>Evening questionnaires were delivered through Qualtrics (Qualtrics, Provo, UT).<xref ref-type="fn" rid="fn1"><sup>1</sup></xref> Multilevel models were estimated with lme4 (<xref ref-type="bibr" rid="r1">Standin, 2014</xref>) in R (version 4.1.0; R Core Team; <xref ref-type="bibr" rid="r2">Unreal, 2011</xref>), using RStudio 1.4. Figures were made with ggplot2.</p>
    </sec>
    <sec>
      <title>Discussion</title>
      <p>The benefit was as clear in shy participants as in sociable ones. Brief exchanges may signal that others can be relied upon (<xref ref-type="bibr" rid="r3">Blank, 2009</xref>), much as they do among market traders (<xref ref-type="bibr" rid="r4">Lorem and Pseudonym, 2016</xref>).</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Uma Unreal and Quentin Standin for valuable comments, and our families for their encouragement. The research was supported by the German Research Foundation (SYN-000131).</p>
    </ack>
    <fn-group>
      <fn id="fn1">
        <label>1</label>
        <p>The wording of all items is given at https://materials.example.org/small-talk.</p>
      </fn>
    </fn-group>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Standin Q (<year>2014</year>). <source>[Synthetic] Mixed models with lme4</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="webpage">Unreal U (<year>2011</year>). <source>[Synthetic] A first course in R</source>. <ext-link ext-link-type="uri" xlink:href="https://docs.example.org/r-course">https://docs.example.org/r-course</ext-link></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Blank B (<year>2009</year>). <source>[Synthetic] Trust among strangers</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r4">
        <mixed-citation publication-type="journal">Lorem L, Pseudonym K (<year>2016</year>). <article-title>[Synthetic] Credit and reputation among street-market traders</article-title>. <source>Synthetic Journal of Economics and Society</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.19</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
