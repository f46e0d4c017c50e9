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
      <article-id pub-id-type="doi">10.5555/synthetic.36</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Transcriptomics</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Genomics</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Daily rhythms in the expression of repair genes</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0044</contrib-id>
          <name><surname>Testcase</surname><given-names>Hiro</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0052</contrib-id>
          <name><surname>Mockname</surname><given-names>Ines</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Placeholder Institute of Science</institution>, <country>Japan</country></aff>
      <aff id="a2"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <pub-date pub-type="epub"><day>21</day><month>08</month><year>2023</year></pub-date>
      <abstract>
        <p>One repair gene in five is transcribed rhythmically in skin cells, with most peaking shortly before dawn.</p>
      </abstract>
      <kwd-group><kwd>RNA sequencing</kwd><kwd>circadian rhythm</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Pipeline</title>
      <p>We sampled synchronized cultures [<xref ref-type="bibr" rid="r1">1</xref>] every three hours. After filtering with ReadSieve (v3.0; <ext-link ext-link-type="uri" xlink:href="https://code.example.org/readsieve.git">https://code.example.org/readsieve.git</ext-link>) [<xref ref-type="bibr" rid="r2">2</xref>], reads were mapped by STAR 2.7.10 and sorted with SAMtools 1.15. Differential expression was tested using DESeq2 in R 4.2.2. The steps were run by Snakemake on CentOS 7.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Genes that recognize damage peaked earlier than those that rejoin the strands. Their shared trough coincides with the slow repair that we observed at night [<xref ref-type="bibr" rid="r3">3</xref>].</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Data and code availability</title>
      <p>Count tables produced here are available at <ext-link ext-link-type="uri" xlink:href="https://archive.example.org/expression/repair-clock">https://archive.example.org/expression/repair-clock</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Yusuf Anyname for preparing the libraries. This research was funded in part by the Wellcome Trust [SYN-000137] and by the Swiss National Science Foundation [SYN-000117].</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Anonym A (<year>2011</year>). <source>[Synthetic] Clocks in cultured cells</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="journal">Dummy G, Testcase H (<year>2010</year>). <article-title>[Synthetic] ReadSieve: removing contaminants from short sequencing reads</article-title>. <source>Synthetic Journal of Genomics</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.04</pub-id></mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="journal">Mockname I, Proxy P (<year>2016</year>). <article-title>[Synthetic] DNA breaks are repaired more slowly at night</article-title>. <source>Synthetic Journal of Cell Biology</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.18</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
