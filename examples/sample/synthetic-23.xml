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
      <article-id pub-id-type="doi">10.5555/synthetic.23</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Cognitive psychology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Psychology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Background speech and serial recall: a preregistered replication</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0036</contrib-id>
          <name><surname>Fictional</surname><given-names>Farid</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Stub</surname><given-names>Elif</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Nominal</surname><given-names>Noor</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <aff id="a2"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <pub-date pub-type="epub"><day>06</day><month>03</month><year>2018</year></pub-date>
      <abstract>
        <p>We repeated a study of distraction by speech with 400 participants. The effect was present, at about half its original size.</p>
      </abstract>
      <kwd-group><kwd>replication</kwd><kwd>working memory</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Method</title>
      <p>The procedure followed the first report (<xref ref-type="bibr" rid="r1">Stub and Fictional, 2009</xref>), except that stimuli were shown with PsychoPy 1.85. Our plan was registered in advance.<xref ref-type="fn" rid="fn1"><sup>1</sup></xref> We analysed accuracy with lme4 (version 1.1-15; <xref ref-type="bibr" rid="r2">Standin, 2014</xref>) in R and computed Bayes factors in JASP 0.8.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Errors of order increased under speech at all three sites. Shrinkage of this kind is to be expected when the first sample is small (<xref ref-type="bibr" rid="r3">Standin, 2007</xref>).</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>We have posted the trial-level data at <ext-link ext-link-type="uri" xlink:href="https://data.example.org/speech-replication">https://data.example.org/speech-replication</ext-link> and our analysis scripts at <ext-link ext-link-type="uri" xlink:href="https://code.example.org/speech-replication">https://code.example.org/speech-replication</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Xenia Exemplar for checking the analysis. Funded by the Deutsche Forschungsgemeinschaft (DFG), project SYN-000121.</p>
    </ack>
    <fn-group>
      <fn id="fn1">
        <label>1</label>
        <p>The registration is at <ext-link ext-link-type="uri" xlink:href="https://registry.example.org/speech-replication">https://registry.example.org/speech-replication</ext-link>.</p>
      </fn>
    </fn-group>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="journal">Stub E, Fictional F (<year>2009</year>). <article-title>[Synthetic] Background speech disrupts memory for order</article-title>. <source>Synthetic Journal of Psychology</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.03</pub-id></mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Standin Q (<year>2014</year>). <source>[Synthetic] Mixed models with lme4</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Standin Q (<year>2007</year>). <source>[Synthetic] Planning for statistical power</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
