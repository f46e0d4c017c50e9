<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Materials Physics</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9072</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.21</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Computational materials</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Materials Physics</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Simulating heat transport around nanoscale pores</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Notional</surname><given-names>Oskar</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0044</contrib-id>
          <name><surname>Testcase</surname><given-names>Hiro</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Notional University</institution>, <country>China</country></aff>
      <aff id="a2"><institution>Placeholder Institute of Science</institution>, <country>Japan</country></aff>
      <pub-date pub-type="epub"><day>15</day><month>06</month><year>2017</year></pub-date>
      <abstract>
        <p>Atomistic simulations show that pores below five nanometres impede heat far more than their volume suggests.</p>
      </abstract>
      <kwd-group><kwd>molecular dynamics</kwd><kwd>porous glass</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Computational details</title>
      <p>Simulations were carried out with LAMMPS on a Linux cluster, using a three-body potential for silica [<xref ref-type="bibr" rid="r1">1</xref>]. Continuum solutions were obtained in COMSOL Multiphysics 5.2, and we post-processed the trajectories with Matlab R2016a.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Large pores reproduce our measurements [<xref ref-type="bibr" rid="r2">2</xref>] and classical theory [<xref ref-type="bibr" rid="r3">3</xref>]. Small ones scatter vibrations at their surfaces (<xref ref-type="fig" rid="f1">Figure 1</xref>), reducing conductivity by a further fifth.</p>
      <fig id="f1">
        <label>Figure 1</label>
        <caption><p>Local heat flux near a single pore, rendered with VMD 1.9.2.</p></caption>
      </fig>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>Computing time was provided by the Exampleland Supercomputing Centre. We acknowledge support from the National Natural Science Foundation of China (NSFC, SYN-000119) and the Japan Society for the Promotion of Science (SYN-000120).</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="book">
          <name><surname>Cipher</surname><given-names>Carl</given-names></name>
          <source>[Synthetic] A potential for silica</source>
          <year>2013</year>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="journal">
          <name><surname>Notional</surname><given-names>Oskar</given-names></name>
          <name><surname>Imaginary</surname><given-names>Mei</given-names></name>
          <article-title>[Synthetic] A steady-state measurement of heat flow in porous glass</article-title>
          <source>Synthetic Journal of Materials Physics</source>
          <year>2013</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.11</pub-id>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="book">
          <name><surname>Exemplar</surname><given-names>Xenia</given-names></name>
          <source>[Synthetic] Theory of porous solids</source>
          <year>2003</year>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
