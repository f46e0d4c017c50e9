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
      <article-id pub-id-type="doi">10.5555/synthetic.06</article-id>
      <article-categories>
        <subj-group subj-group-type="heading"><subject>Labour economics</subject></subj-group>
        <subj-group subj-group-type="discipline"><subject>Economics and Society</subject></subj-group>
      </article-categories>
      <title-group>
        <article-title>[Synthetic] Rural bus routes and the search for work</article-title>
      </title-group>
      <contrib-group>
        <contrib contrib-type="author">
          <name><surname>Pseudonym</surname><given-names>Kofi</given-names></name>
          <xref ref-type="aff" rid="a1"/>
        </contrib>
        <contrib contrib-type="author">
          <name><surname>Lorem</surname><given-names>Lena</given-names></name>
          <xref ref-type="aff" rid="a2"/>
        </contrib>
      </contrib-group>
      <aff id="a1"><institution>Imaginary Coast University</institution>, <country>Ghana</country></aff>
      <aff id="a2"><institution>University of Sampleburg</institution>, <country>Germany</country></aff>
      <pub-date pub-type="epub"><day>14</day><month>04</month><year>2011</year></pub-date>
      <abstract>
        <p>When a district opened new bus routes, employment rose in the villages they served, chiefly among households without a car.</p>
      </abstract>
      <kwd-group><kwd>commuting</kwd><kwd>employment</kwd></kwd-group>
    </article-meta>
  </front>
  <body>
    <sec>
      <title>Data and estimation</title>
      <p>We use six waves of the Exampleland Household Panel.<xref ref-type="fn" rid="fn1"><sup>1</sup></xref> Villages connected early are compared with those connected later (<xref ref-type="bibr" rid="r1">Standin, 2002</xref>). All models were estimated in Stata 11 (StataCorp, College Station, TX), and travel times were calculated with ArcGIS 9.3 (ESRI, Redlands, CA).</p>
    </sec>
    <sec>
      <title>Results</title>
      <p>Employment rose by three percentage points within two years. Wages did not change, in line with a simple account of search costs (<xref ref-type="bibr" rid="r2">Exemplar, 2000</xref>). Clustering errors by district leaves this conclusion standing (<xref ref-type="bibr" rid="r3">Standin, 2003</xref>).</p>
    </sec>
  </body>
  <back>
    <ack>
      <title>Acknowledgements</title>
      <p>An earlier version was presented at the Exampleton Workshop on Regional Policy. We thank its participants, and Quentin Standin for suggesting the comparison group. Financial support from the Economic and Social Research Council (ESRC) is gratefully acknowledged.</p>
    </ack>
    <fn-group>
      <fn id="fn1">
        <label>1</label>
        <p>The survey data are distributed at <ext-link ext-link-type="uri" xlink:href="http://data.example.org/household-panel">http://data.example.org/household-panel</ext-link>.</p>
      </fn>
    </fn-group>
    <ref-list>
      <ref id="r1">
        <mixed-citation publication-type="book">Standin Q (<year>2002</year>). <source>[Synthetic] Methods for panel data</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r2">
        <mixed-citation publication-type="book">Exemplar X (<year>2000</year>). <source>[Synthetic] Distance and job search</source>. Placeholder Press.</mixed-citation>
      </ref>
      <ref id="r3">
        <mixed-citation publication-type="book">Standin Q (<year>2003</year>). <source>[Synthetic] Regression for observational studies</source>. Placeholder Press.</mixed-citation>
      </ref>
    </ref-list>
  </back>
</article>
