<?xml version="1.0" encoding="UTF-8"?>
<!-- Synthetic sample article: its people, institutions, grants and findings are invented. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
  <front>
    <journal-meta>
      <journal-title-group><journal-title>Synthetic Journal of Ecology</journal-title></journal-title-group>
      <issn pub-type="epub">9999-9013</issn>
      <publisher><publisher-name>Placeholder Press</publisher-name></publisher>
    </journal-meta>
    <article-meta>
      <article-id pub-id-type="doi">10.5555/synthetic.25</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Global change</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Ecology</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Summit floras are growing richer and more alike</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Mockup</surname><given-names>Dara</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Nominal</surname><given-names>Noor</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Mockford Institute of Technology</institution>, <country>United States</country></aff>
      <aff id="a2"><institution>Fictive University</institution>, <country>Switzerland</country></aff>
      <pub-date pub-type="epub"><day>22</day><month>01</month><year>2019</year></pub-date>
      <abstract>
        <p>A resurvey of 18 summits found more species on each than fifty years ago, but fewer differences between them.</p>
      </abstract>
      <kwd-group><kwd>alpine plants</kwd><kwd>climate warming</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Analysis</title>
      <p>Historical lists were harmonized with Quadratkit v2.0 (<xref ref-type="bibr" rid="r1">Mockup and Placeholder, 2012</xref>). We computed dissimilarities with the R package vegan 2.5-3 (<xref ref-type="bibr" rid="r2">Blank, 2010</xref>) in R version 3.5.1 (<ext-link ext-link-type="uri" xlink:href="https://www.r-project.org/">https://www.r-project.org/</ext-link>). Temperatures were taken from a gridded climate data set (<ext-link ext-link-type="uri" xlink:href="https://data.example.org/climate-grids">https://data.example.org/climate-grids</ext-link>), and maps were drawn in QGIS 3.4.</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>The same few grasses had colonized almost every summit (<xref ref-type="fig" rid="f1">Figure 1</xref>). Their advance resembles that in ungrazed lowland plots (<xref ref-type="bibr" rid="r3">Placeholder and Mockup, 2008</xref>).</p>
      <fig id="f1">
        <label>Figure 1</label>
        <caption><p>Similarity between summits in the two surveys, plotted with ggplot2.</p></caption>
      </fig>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>Viktor Void kept us safe in the mountains, for which we thank him. The Swiss National Science Foundation (SYN-000122) and the US National Science Foundation (SYN-000123) paid for the expeditions.</p>
    </ack>
    <ref-list>
      <ref id="r1">
        <element-citation publication-type="journal">
          <name><surname>Mockup</surname><given-names>Dara</given-names></name>
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <article-title>[Synthetic] QuadratKit: an R package for repeated vegetation surveys</article-title>
          <source>Synthetic Journal of Ecology</source>
          <year>2012</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.08</pub-id>
        </element-citation>
      </ref>
      <ref id="r2">
        <element-citation publication-type="book">
          <name><surname>Blank</surname><given-names>Bea</given-names></name>
          <source>[Synthetic] Ordination with vegan</source>
          <year>2010</year>
        </element-citation>
      </ref>
      <ref id="r3">
        <element-citation publication-type="journal">
          <name><surname>Placeholder</surname><given-names>Chen</given-names></name>
          <name><surname>Mockup</surname><given-names>Dara</given-names></name>
          <article-title>[Synthetic] Sheep grazing keeps small herbs in chalk grassland</article-title>
          <source>Synthetic Journal of Ecology</source>
          <year>2008</year>
          <pub-id pub-id-type="doi">10.5555/synthetic.02</pub-id>
        </element-citation>
      </ref>
    </ref-list>
  </back>
</article>
