"""The TEI reader, on synthetic papers in GROBID's style."""

from scholarkg.extractors.document import Author, Award, Journal, Work
from scholarkg.extractors.readers.formats import read
from scholarkg.extractors.readers.inputs import Input

PAPER = b"""<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>On moss</title><funder ref="#f"><orgName>Bog Trust</orgName></funder></titleStmt>
<publicationStmt><date type="published" when="2019-09-31"/></publicationStmt>
<sourceDesc><biblStruct><analytic><author><persName><forename>Ida</forename><surname>Vale</surname>
</persName><affiliation><orgName>Fen Institute</orgName><address><country>Peru</country></address>
</affiliation></author></analytic><monogr><title level="j">Mosses</title></monogr>
<idno type="DOI">10.5555/MOSS</idno></biblStruct></sourceDesc></fileDesc>
<profileDesc><abstract><div><p><s>One.</s><s>Two.</s></p></div></abstract></profileDesc></teiHeader>
<text><body><div><head n="2">Methods</head></div><div><head n="2.1">Plots</head>
<p>We used ImageJ<ref type="bibr" target="#b0">1</ref> <ref type="foot" target="#n">a</ref></p>
<formula>x = y</formula></div>
<figure type="table"><head>Table 1 .</head><label>1</label><figDesc>Table 1. Tools.</figDesc>
<table><row><cell>R</cell><cell>4.1</cell></row></table></figure>
<note place="foot" xml:id="n">
<p>At <ref type="url" target="http://a.example">our site</ref></p></note>
</body><back><div type="acknowledgement"><div><head>Thanks</head><p>To Bo.</p></div>
<div><head>Author contributions</head><p>IV wrote it.</p></div></div>
<listOrg type="funding"><org xml:id="f"><idno type="grant-number">B-1</idno></org></listOrg>
<div type="references"><listBibl><biblStruct xml:id="b0"><analytic><title>Peat</title><author>
<persName><forename>B</forename><surname>Orr</surname></persName></author></analytic><monogr>
<title level="j">Bogs</title><imprint><biblScope unit="volume">4</biblScope>
<biblScope unit="page" from="5" to="9"/><date when="2001"/></imprint></monogr></biblStruct>
</listBibl></div></back></text></TEI>"""


def test_text_and_layers():
    document = read(Input("a.tei.xml", PAPER))
    assert [(b.kind, b.section, b.of(document.text)) for b in document.blocks] == [
        ("title", None, "On moss"),
        ("abstract", "Abstract", "One. Two."),
        ("heading", "Methods", "Methods"),
        ("heading", "Methods", "Plots"),
        ("paragraph", "Methods", "We used ImageJ 1 a"),
        ("caption", None, "Table 1. Tools."),
        ("table", None, "R | 4.1"),
        ("footnote", None, "At our site"),
        ("heading", "Thanks", "Thanks"),
        ("acknowledgement", "Thanks", "To Bo."),
        ("heading", "Author contributions", "Author contributions"),
        ("paragraph", "Author contributions", "IV wrote it."),
        ("reference", "References", "Orr B. Peat. Bogs. 2001. 4: 5-9"),
    ]
    assert [marker.targets for marker in document.markers] == [["b0"], ["n"]]
    assert [link.url for link in document.links] == ["http://a.example"]
    assert document.references[0].work == Work(["Orr B"], "Peat", "Bogs", 2001, "4", "5-9")


def test_metadata():
    document = read(Input("a.tei.xml", PAPER))
    metadata = document.metadata
    assert (metadata.title, metadata.doi, metadata.date) == ("On moss", "10.5555/moss", "2019-09")
    assert metadata.authors == [Author("Vale", "Ida", affiliations=["Fen Institute, Peru"])]
    assert metadata.journal == Journal("Mosses")
    assert document.awards == [Award("Bog Trust", grants=["B-1"])]


def test_an_annotated_corpus_with_a_lower_case_root_and_numbers_for_ids():
    xml = b'<tei><teiHeader/><text><p>In\n<rs xml:id="12">SPSS</rs>.</p></text></tei>'
    document = read(Input("a.xml", xml))
    assert (document.format, document.text, document.has_body) == ("tei", "In SPSS.", True)
