<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Economics and Society</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9080</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.19</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Sociology</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Economics and Society</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Credit and reputation among street-market traders</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Lorem</surname><given-names>Lena</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <contrib-id contrib-id-type="orcid">https://orcid.org/0000-0000-0000-0060</contrib-id>
          <name><surname>Pseudonym</surname><given-names>Kofi</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <aff id="a2"><institution>Imaginary Coast University</institution>, <country>Ghana</country></aff>
      <pub-date pub-type="epub"><day>04</day><month>10</month><year>2016</year></pub-date>
      <abstract>
        <p>Traders lend to one another daily without contracts. Interviews show how gossip and shared storage make default costly.</p>
      </abstract>
      <kwd-group><kwd>markets</kwd><kwd>trust</kwd><kwd>ethnography</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Fieldwork</title>
      <p>The first author worked at a vegetable stall for nine months and interviewed 35 traders. Notes were kept on paper and sorted by theme through repeated reading (<xref ref-type="bibr" rid="r1">Unreal, 2004</xref>). All names have been changed.</p>
    </sec>
    <sec>
      <title>Keeping one's word</title>
      <p>Nobody could recall a debt being taken to court. A late payer instead found that no neighbour would watch her stall, a sanction that theories of trust tend to overlook (<xref ref-type="bibr" rid="r2">Blank, 2009</xref>). Newcomers arriving on the new bus routes (<xref ref-type="bibr" rid="r3">Pseudonym and Lorem, 2011</xref>) needed a sponsor before anyone would lend to them.</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>Our deepest thanks go to the traders. Tomas Template offered moral support through a long winter, and Otto Filler edited the text. Parts of this paper were presented at a seminar at the University of Sampleburg.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Unreal U (<year>2004</year>). <source>[Synthetic] Working with field notes</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Blank B (<year>2009</year>). <source>[Synthetic] Trust among strangers</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="journal">Pseudonym K, Lorem L (<year>2011</year>). <article-title>[Synthetic] Rural bus routes and the search for work</article-title>. <source>Synthetic Journal of Economics and Society</source>. doi:<pub-id pub-id-type="doi">10.5555/synthetic.06</pub-id></mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
