"""Bad input gets its cause, and nothing outside the file is read. All inputs are synthetic."""

import pytest
from scholarkg.extractors.readers.formats import read
from scholarkg.extractors.readers.inputs import Input, UnreadableError
from scholarkg.extractors.readers.trees import MAX_DEPTH


def article(text, doctype=""):
    return f"{doctype}<article><body><p>{text}</p></body></article>".encode()


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xml", b"", "empty"),
        ("a.txt", b" \r\n", "empty"),
        ("a.xml", b"Just words.", "not XML"),
        ("a.nxml", b"\x89PNG\r\n", "not XML"),
        ("a.pdf", b"Just words.", "not a PDF"),
        ("a.xml", article("Cut")[:-12], "truncated"),
        ("a.xml", b'<?xml version="1.0"?>', "truncated"),
        ("a.xml", article("<b>"), "not well-formed"),
        ("a.xml", b"<PubmedArticleSet><PubmedArticle/></PubmedArticleSet>", "PubMed's abstracts"),
        ("a.xml", b"<!DOCTYPE html><html><article>429</article>", "HTML page"),
        ("a.pdf", b"<HTML>Log in</HTML>", "HTML page"),
        ("a.xml", b"<project><name/></project>", "not an article"),
        ("a.xml", b"<article><para>DocBook</para></article>", "not an article"),
        ("a.xml", article("<b>" * 150 + "</b>" * 150), "nested"),
        ("a.xml", article("<b>" * 5000 + "</b>" * 5000), "nested"),
        ("a.xml", article("&e9;", f'<!DOCTYPE article [<!ENTITY e0 "ha">{LAUGHS}]>'), "expand"),
        ("a.txt", b'{"title": "Moss"}', "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(name, data, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(Input(name, data))


@pytest.mark.parametrize("tag", ["sec", "fn", "fig", "ref", "list-item"])
def test_the_deepest_nesting_allowed_is_read(tag):
    depth = MAX_DEPTH - 3
    assert read(Input("a.xml", article(f"<{tag}>" * depth + "x" + f"</{tag}>" * depth))).blocks


def test_no_dtd_is_read(tmp_path):
    dtd = tmp_path / "broken.dtd"
    dtd.write_text("Reading this would be a syntax error.")
    for doctype in (
        f'<!DOCTYPE article SYSTEM "{dtd.as_uri()}">',
        f'<!DOCTYPE article [<!ENTITY % set SYSTEM "{dtd.as_uri()}">%set;]>',
    ):
        assert read(Input("a.xml", article("&mu;", doctype))).text == "μ"


def test_no_external_entity_is_read(tmp_path):
    (tmp_path / "other.txt").write_text("Private")
    doctype = f'<!DOCTYPE article [<!ENTITY other SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    with pytest.raises(UnreadableError, match="external entity"):
        read(Input("a.xml", article("&other;", doctype)))


def test_an_entity_of_the_files_own_is_expanded():
    doctype = '<!DOCTYPE article [<!ENTITY mu "Mossy">]>'
    assert read(Input("a.xml", article("&mu;", doctype))).text == "Mossy"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "iso-8859-1"])
@pytest.mark.parametrize("name", ["a.xml", "a.txt", "a.pdf", "download"])
def test_the_content_tells_the_format(name, encoding):
    xml = f'<?xml version="1.0" encoding="{encoding}"?>' + article("Müller").decode()
    document = read(Input(name, xml.encode(encoding)))
    assert (document.format, document.text) == ("jats", "Müller")


@pytest.mark.parametrize(("declared", "used"), [("UTF-8", "cp1252"), ("UTF-16", "utf-8")])
def test_xml_saved_in_another_encoding_than_it_declares_is_refused(declared, used):
    xml = f'<?xml version="1.0" encoding="{declared}"?>' + article("Müller").decode()
    with pytest.raises(UnreadableError, match="not in the encoding that it declares"):
        read(Input("a.xml", xml.encode(used)))
