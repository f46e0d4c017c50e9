<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Genomics</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9048</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.10</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Microbial genomics</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Genomics</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Bacterial communities along a retreating glacier</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Testcase</surname><given-names>Hiro</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Dummy</surname><given-names>Greta</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Nominal</surname><given-names>Noor</given-names></name>
          <xref ref-type="aff" rid="a3"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Placeholder Institute of Science</institution>, <country>Japan</country></aff>
      <aff id="a2"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <aff id="a3"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <pub-date pub-type="epub"><day>21</day><month>03</month><year>2013</year></pub-date>
      <abstract>
        <p>Soils uncovered over the past century show an orderly succession, with nitrogen fixers arriving first and root-associated bacteria last.</p>
      </abstract>
      <kwd-group><kwd>metagenomics</kwd><kwd>soil</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Sequence analysis</title>
      <p>DNA was extracted from 30 cores [<xref ref-type="bibr" rid="r1">1</xref>]. Reads were cleaned with ReadSieve v1.2 [<xref ref-type="bibr" rid="r2">2</xref>] and searched against reference proteins with the Basic Local Alignment Search Tool (BLAST) [<xref ref-type="bibr" rid="r3">3</xref>]. We aligned marker genes with MUSCLE 3.8 and built trees in MEGA5. Custom Perl scripts summarized the hits.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Diversity rose steeply for forty years and then levelled off. Soil acidity explained more of the variation than distance from the ice.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>The sequences generated in this study have been deposited at <ext-link ext-link-type="uri" xlink:href="http://archive.example.org/reads/glacier-soils">http://archive.example.org/reads/glacier-soils</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Viktor Void for guiding us on the glacier. This research was supported by the Swiss National Science Foundation (SNSF), grant SYN-000109.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Unreal U (<year>2007</year>). <source>[Synthetic] Recovering DNA from soil</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="journal">Dummy G, Testcase H (<year>2010</year>). <article-title>[Synthetic] ReadSieve: removing contaminants from short sequencing reads</article-title>. <source>Synthetic Journal of Genomics</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.04</pub-id></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Anonym A (<year>2004</year>). <source>[Synthetic] Searching sequences with BLAST</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
