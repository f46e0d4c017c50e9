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
      <article-id pub-id-type="doi">10.5555/synthetic.16</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Software</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Neuroscience</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] WaveLoom: a MATLAB toolbox for detecting brief brain rhythms</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Imaginary</surname><given-names>Mei</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0036</contrib-id>
          <name><surname>Fictional</surname><given-names>Farid</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Notional University</institution>, <country>China</country></aff>
      <aff id="a2"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <pub-date pub-type="epub"><day>23</day><month>09</month><year>2015</year></pub-date>
      <abstract>
        <p>Averaging hides short bursts of rhythmic activity. We created WaveLoom, a MATLAB toolbox that detects them in single trials.</p>
      </abstract>
      <kwd-group><kwd>EEG</kwd><kwd>oscillations</kwd><kwd>open source</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>Deutsche Forschungsgemeinschaft</funding-source>
          <award-id>SYN-000108</award-id>
        </award-group>
        <award-group>
          <funding-source>NIH</funding-source>
          <award-id>SYN-000114</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Architecture</title>
      <p>WaveLoom reads recordings prepared in EEGLAB and decomposes them with wavelets [<xref ref-type="bibr" rid="r1">1</xref>]. It was developed under MATLAB R2014b (MathWorks) and also runs in GNU Octave. Unlike FieldTrip, it is intended for this one task only.</p>
    </sec>
    <sec>
      <title>Demonstration</title>
      <p>We repeated our detour task [<xref ref-type="bibr" rid="r2">2</xref>] with scalp electrodes. Theta bursts preceded most changes of route, a pattern invisible in the average but anticipated by theory [<xref ref-type="bibr" rid="r3">3</xref>].</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Availability</title>
      <p>We distribute WaveLoom 1.0 under the GPL v3 licence at <ext-link ext-link-type="uri" xlink:href="https://www.example.org/waveloom">https://www.example.org/waveloom</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>Uma Unreal suggested the burst criterion, and Rosa Madeup wrote the installer. We thank them both.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Exemplar X (<year>2012</year>). <source>[Synthetic] Wavelets for brain signals</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="journal">Fictional F, Imaginary M (<year>2012</year>). <article-title>[Synthetic] Hippocampal activity during unexpected detours</article-title>. <source>Synthetic Journal of Neuroscience</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.09</pub-id></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Nobody Z (<year>2008</year>). <source>[Synthetic] Maps in the brain</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
