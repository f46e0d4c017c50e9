<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Clinical Medicine</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9021</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.37</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Emergency medicine</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Clinical Medicine</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] A simple score rivals machine learning at triage</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Ipsum</surname><given-names>Mateo</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Proxy</surname><given-names>Priya</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-001X</contrib-id>
          <name><surname>Example</surname><given-names>Ada</given-names></name>
          <xref ref-type="aff" rid="a3"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Invented Valley Medical School</institution>, <country>Brazil</country></aff>
      <aff id="a2"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <aff id="a3"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <pub-date pub-type="epub"><day>30</day><month>01</month><year>2024</year></pub-date>
      <abstract>
        <p>In 52,000 emergency visits, gradient boosting predicted admission only slightly better than a score with five items.</p>
      </abstract>
      <kwd-group><kwd>triage</kwd><kwd>prediction model</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>National Institutes of Health</funding-source>
          <award-id>SYN-000138</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Model development</title>
      <p>Data were prepared with pandas 2.0 in Python (version 3.11; Python Software Foundation, <ext-link ext-link-type="uri" xlink:href="https://www.python.org">https://www.python.org</ext-link>). We trained models with XGBoost 1.7 and scikit-learn 1.3 [<xref ref-type="bibr" rid="r1">1</xref>]. Calibration was examined in R 4.3.1 after multiple imputation [<xref ref-type="bibr" rid="r2">2</xref>].</p>
    </sec>
    <sec>
      <title>Interpretation</title>
      <p>Both approaches underestimated risk in the very old. Since nurses can work out the score at the bedside, we see little reason to replace it. All exclusions are listed as the journal requires [<xref ref-type="bibr" rid="r3">3</xref>].</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>We have made the analysis code public at <ext-link ext-link-type="uri" xlink:href="https://code.example.org/triage-score">https://code.example.org/triage-score</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Nora Notreal for extracting the records and Otto Filler for language editing.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="webpage">
          <name><surname>Standin</surname><given-names>Quentin</given-names></name>
          <source>[Synthetic] Classifiers in scikit-learn</source>
          <year>2016</year>
          <ext-link ext-link-type="uri" xlink:href="https://docs.example.org/classifiers">https://docs.example.org/classifiers</ext-link>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="book">
          <name><surname>Anonym</surname><given-names>Abel</given-names></name>
          <source>[Synthetic] Imputing missing values</source>
          <year>2017</year>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="journal">
          <name><surname>Example</surname><given-names>Ada</given-names></name>
          <article-title>[Synthetic] Tell us what you actually did</article-title>
          <source>Synthetic Journal of Clinical Medicine</source>
          <year>2014</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.14</pub-id>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
