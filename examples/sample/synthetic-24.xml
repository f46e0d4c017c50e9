<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Neuroscience</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9064</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.24</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Sleep</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Neuroscience</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Spindle bursts during a nap predict word learning</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Imaginary</surname><given-names>Mei</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Proxy</surname><given-names>Priya</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Notional University</institution>, <country>China</country></aff>
      <aff id="a2"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <pub-date pub-type="epub"><day>29</day><month>08</month><year>2018</year></pub-date>
      <abstract>
        <p>Adults who produced more sleep spindles during an afternoon nap retained more newly learned words that evening.</p>
      </abstract>
      <kwd-group><kwd>EEG</kwd><kwd>memory consolidation</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>National Institutes of Health</funding-source>
          <award-id>SYN-000114</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Recording and analysis</title>
      <p>Thirty-two volunteers kept a sleep diary [<xref ref-type="bibr" rid="r1">1</xref>] for a week before the visit. Signals were filtered in EEGLAB 14 running under MATLAB R2017a (The MathWorks, Inc.). Spindles were detected with the WaveLoom toolbox v1.4 [<xref ref-type="bibr" rid="r2">2</xref>], available from http://example.org/waveloom/. Correlations were tested in SPSS 24.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Spindle density, but not total sleep time, predicted recall. The association was strongest over frontal electrodes, where such bursts are easiest to isolate [<xref ref-type="bibr" rid="r3">3</xref>].</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Nora Notreal for scoring the recordings and Uma Unreal for insightful discussions.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Blank B (<year>2009</year>). <source>[Synthetic] A brief sleep diary</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="journal">Imaginary M, Fictional F (<year>2015</year>). <article-title>[Synthetic] WaveLoom: a MATLAB toolbox for detecting brief brain rhythms</article-title>. <source>Synthetic Journal of Neuroscience</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.16</pub-id></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Exemplar X (<year>2012</year>). <source>[Synthetic] Wavelets for brain signals</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
