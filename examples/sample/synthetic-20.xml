<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="review-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Genomics</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9048</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.20</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Sequence analysis</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Genomics</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] A decade of cleaning and aligning short reads</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Dummy</surname><given-names>Greta</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Proxy</surname><given-names>Priya</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <aff id="a2"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <pub-date pub-type="epub"><day>20</day><month>02</month><year>2017</year></pub-date>
      <abstract>
        <p>We review how sequencing reads are prepared for analysis and argue that default settings deserve more scrutiny.</p>
      </abstract>
      <kwd-group><kwd>sequencing</kwd><kwd>reproducibility</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Filtering</title>
      <p>Trimmomatic and Cutadapt are popular choices for removing adapters, whereas ReadSieve [<xref ref-type="bibr" rid="r1">1</xref>] also targets host contamination. FastQC reports problems but does not repair them. Few studies say which settings they chose [<xref ref-type="bibr" rid="r2">2</xref>].</p>
    </sec>
    <sec>
      <title>Alignment</title>
      <p>Aligners such as Bowtie 2 and BWA gain speed by indexing the reference [<xref ref-type="bibr" rid="r3">3</xref>]. BLAST remains the usual fallback for distant matches.<xref ref-type="fn" rid="fn1"><sup>1</sup></xref> Environmental surveys [<xref ref-type="bibr" rid="r4">4</xref>] are especially sensitive to this choice, because most of their organisms have no close relative in any database.</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Rosa Madeup and Quentin Standin for critical reading of the manuscript. G.D. is funded by Wellcome (SYN-000118).</p>
    </ack>
    <fn-group>
      <fn id="fn1">
        <label>1</label>
        <p>A web service is offered at https://blast.ncbi.nlm.nih.gov/Blast.cgi.</p>
      </fn>
    </fn-group>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="journal">Dummy G, Testcase H (<year>2010</year>). <article-title>[Synthetic] ReadSieve: removing contaminants from short sequencing reads</article-title>. <source>Synthetic Journal of Genomics</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.04</pub-id></mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Cipher C (<year>2012</year>). <source>[Synthetic] What methods sections omit</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Exemplar X (<year>2008</year>). <source>[Synthetic] Indexing short DNA words</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r4">
        <mixed-citation publication-type="journal">Testcase H, Dummy G, Nominal N (<year>2013</year>). <article-title>[Synthetic] Bacterial communities along a retreating glacier</article-title>. <source>Synthetic Journal of Genomics</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.10</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
