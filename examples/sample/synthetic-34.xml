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
      <article-id pub-id-type="doi">10.5555/synthetic.34</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Systems neuroscience</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Neuroscience</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Decoding intended turns from theta bursts</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0036</contrib-id>
          <name><surname>Fictional</surname><given-names>Farid</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Proxy</surname><given-names>Priya</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Imaginary</surname><given-names>Mei</given-names></name>
          <xref ref-type="aff" rid="a3"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <aff id="a2"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <aff id="a3"><institution>Notional University</institution>, <country>China</country></aff>
      <pub-date pub-type="epub"><day>09</day><month>09</month><year>2022</year></pub-date>
      <abstract>
        <p>The direction of a coming turn could be read from brief theta bursts about a second before participants moved.</p>
      </abstract>
      <kwd-group><kwd>decoding</kwd><kwd>navigation</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Methods</title>
      <p>Recordings were cleaned with MNE-Python 1.0. Bursts were extracted using WaveLoom 2.0 [<xref ref-type="bibr" rid="r1">1</xref>] in MATLAB R2021b and passed to a logistic classifier from Scikit-learn [<xref ref-type="bibr" rid="r2">2</xref>]. We considered TensorFlow, but had too few trials for a deep model.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Decoding succeeded only at junctions that offered a real choice (<xref ref-type="fig" rid="f1">Figure 1</xref>). This supports the planning account of our imaging results [<xref ref-type="bibr" rid="r3">3</xref>].</p>
      <fig id="f1">
        <label>Figure 1</label>
        <caption><p>Decoding over time for free and forced turns. Drawn with Matplotlib 3.5.</p></caption>
      </fig>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>The recordings we collected are shared at <ext-link ext-link-type="uri" xlink:href="https://data.example.org/theta-turns">https://data.example.org/theta-turns</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We are grateful to Uma Unreal for many discussions. Support was provided by the N.I.H. (SYN-000133) and the DFG (SYN-000134).</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="journal">Imaginary M, Fictional F (<year>2015</year>). <article-title>[Synthetic] WaveLoom: a MATLAB toolbox for detecting brief brain rhythms</article-title>. <source>Synthetic Journal of Neuroscience</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.16</pub-id></mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="webpage">Standin Q (<year>2016</year>). <source>[Synthetic] Classifiers in scikit-learn</source>. <ext-link ext-link-type="uri" xlink:href="https://docs.example.org/classifiers">https://docs.example.org/classifiers</ext-link></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="journal">Fictional F, Imaginary M (<year>2012</year>). <article-title>[Synthetic] Hippocampal activity during unexpected detours</article-title>. <source>Synthetic Journal of Neuroscience</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.09</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
