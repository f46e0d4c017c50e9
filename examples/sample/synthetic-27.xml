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
      <article-id pub-id-type="doi">10.5555/synthetic.27</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Machine learning</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Genomics</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Predicting antibiotic resistance from bacterial genomes</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Proxy</surname><given-names>Priya</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0044</contrib-id>
          <name><surname>Testcase</surname><given-names>Hiro</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Dummy</surname><given-names>Greta</given-names></name>
          <xref ref-type="aff" rid="a3"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <aff id="a2"><institution>Placeholder Institute of Science</institution>, <country>Japan</country></aff>
      <aff id="a3"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <pub-date pub-type="epub"><day>01</day><month>10</month><year>2019</year></pub-date>
      <abstract>
        <p>A classifier trained on short DNA words predicted resistance well within a hospital but poorly in other countries.</p>
      </abstract>
      <kwd-group><kwd>antibiotic resistance</kwd><kwd>classification</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>Wellcome Trust</funding-source>
          <award-id>SYN-000118</award-id>
        </award-group>
        <award-group>
          <funding-source>JSPS</funding-source>
          <award-id>SYN-000125</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Methods</title>
      <p>We downloaded 1,900 isolates from a public collection [<xref ref-type="bibr" rid="r1">1</xref>]. Reads were filtered with ReadSieve 2.1 [<xref ref-type="bibr" rid="r2">2</xref>] and assembled using SPAdes 3.13. Random forests were trained in Python 3.6 with scikit-learn 0.20 [<xref ref-type="bibr" rid="r3">3</xref>] and NumPy. Informative words were annotated by NCBI BLAST+ 2.7.1.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Many of the strongest predictors marked a lineage and not a mechanism. Holding out whole lineages gave a more sober picture of how the model would travel.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>Our training code is available at <ext-link ext-link-type="uri" xlink:href="https://code.example.org/resistance-forest.git">https://code.example.org/resistance-forest.git</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Yusuf Anyname for sharing isolates and Placeholder Computing Ltd for technical support.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="webpage">Nobody Z (<year>2018</year>). <source>[Synthetic] Resistant isolates (data set)</source>. <ext-link ext-link-type="uri" xlink:href="https://data.example.org/isolates">https://data.example.org/isolates</ext-link></mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="journal">Dummy G, Testcase H (<year>2010</year>). <article-title>[Synthetic] ReadSieve: removing contaminants from short sequencing reads</article-title>. <source>Synthetic Journal of Genomics</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.04</pub-id></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="webpage">Standin Q (<year>2016</year>). <source>[Synthetic] Classifiers in scikit-learn</source>. <ext-link ext-link-type="uri" xlink:href="https://docs.example.org/classifiers">https://docs.example.org/classifiers</ext-link></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
