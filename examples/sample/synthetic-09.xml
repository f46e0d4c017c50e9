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
      <article-id pub-id-type="doi">10.5555/synthetic.09</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Neuroimaging</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Neuroscience</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Hippocampal activity during unexpected detours</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Fictional</surname><given-names>Farid</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Imaginary</surname><given-names>Mei</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <aff id="a2"><institution>Notional University</institution>, <country>China</country></aff>
      <pub-date pub-type="epub"><day>12</day><month>12</month><year>2012</year></pub-date>
      <abstract>
        <p>Volunteers navigated a virtual town in the scanner. The hippocampus responded when a blocked street forced a new route.</p>
      </abstract>
      <kwd-group><kwd>fMRI</kwd><kwd>navigation</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Imaging</title>
      <p>The task was programmed in Matlab 7.10 (The MathWorks, Natick, MA) with the Psychophysics Toolbox. Images were realigned and normalized using SPM8 (<ext-link ext-link-type="uri" xlink:href="http://www.fil.ion.ucl.ac.uk/spm/">http://www.fil.ion.ucl.ac.uk/spm/</ext-link>) with conventional settings [<xref ref-type="bibr" rid="r1">1</xref>]. Reaction times were analysed in PASW Statistics 18.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>The response grew with the length of the detour (<xref ref-type="fig" rid="f1">Figure 1</xref>), as expected if routes are replayed before a choice [<xref ref-type="bibr" rid="r2">2</xref>]. It was unrelated to digit span measured with our earlier task [<xref ref-type="bibr" rid="r3">3</xref>].</p>
      <fig id="f1">
        <label>Figure 1</label>
        <caption><p>Activity at blocked junctions, displayed on the mean anatomical image with MRIcron.</p></caption>
      </fig>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Sven Specimen for operating the scanner and Uma Unreal for helpful discussions. The work was funded by the German Research Foundation (DFG, SYN-000108) and the Wellcome Trust.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Cipher C (<year>2009</year>). <source>[Synthetic] Preparing functional images</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Nobody Z (<year>2008</year>). <source>[Synthetic] Maps in the brain</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="journal">Stub E, Fictional F (<year>2009</year>). <article-title>[Synthetic] Background speech disrupts memory for order</article-title>. <source>Synthetic Journal of Psychology</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.03</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
