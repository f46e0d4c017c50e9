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
      <article-id pub-id-type="doi">10.5555/synthetic.04</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Software</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Genomics</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] ReadSieve: removing contaminants from short sequencing reads</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Dummy</surname><given-names>Greta</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Testcase</surname><given-names>Hiro</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Exampleton</institution>, <country>United Kingdom</country></aff>
      <aff id="a2"><institution>Placeholder Institute of Science</institution>, <country>Japan</country></aff>
      <pub-date pub-type="epub"><day>08</day><month>02</month><year>2010</year></pub-date>
      <abstract>
        <p>We present ReadSieve, a program that removes adapter and host sequences from short reads in a single pass.</p>
      </abstract>
      <kwd-group><kwd>sequencing</kwd><kwd>quality control</kwd><kwd>open source</kwd></kwd-group>
      <funding-group>
        <award-group>
          <funding-source>Wellcome Trust</funding-source>
          <award-id>SYN-000104</award-id>
        </award-group>
      </funding-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Implementation</title>
      <p>We developed ReadSieve in C++ around a compact index of short words [<xref ref-type="bibr" rid="r1">1</xref>]. Reads with ambiguous matches are passed to BLAST 2.2.22 [<xref ref-type="bibr" rid="r2">2</xref>] for a second opinion. The program runs on Linux and Mac OS X.</p>
    </sec>
    <sec>
      <title>Example</title>
      <p>In a simulated soil library [<xref ref-type="bibr" rid="r3">3</xref>], nearly every planted contaminant was removed. Memory use depends on the size of the host genome and not on the number of reads.</p>
    </sec>
  </body>
  <back>
    <sec sec-type="data-availability">
      <title>Availability</title>
      <p>ReadSieve 1.0 is freely available under the GNU General Public License at <ext-link ext-link-type="uri" xlink:href="http://code.example.org/readsieve">http://code.example.org/readsieve</ext-link>. Our simulated reads are deposited at <ext-link ext-link-type="uri" xlink:href="http://data.example.org/mock-reads">http://data.example.org/mock-reads</ext-link>.</p>
    </sec>
    <ack>
      <title>Acknowledgements</title>
      <p>We thank Rosa Madeup for testing early releases and Placeholder Computing Ltd for donating a server.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Exemplar X (<year>2008</year>). <source>[Synthetic] Indexing short DNA words</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Anonym A (<year>2004</year>). <source>[Synthetic] Searching sequences with BLAST</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Unreal U (<year>2007</year>). <source>[Synthetic] Recovering DNA from soil</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
