"""Folders, archives and bundles, all synthetic."""

import bz2
import gzip
import io
import lzma
import tarfile
import tracemalloc
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scholarkg.extractors.readers import archives
from scholarkg.extractors.readers.bundles import split_bundle
from scholarkg.extractors.readers.formats import read
from scholarkg.extractors.readers.inputs import Input, Skipped
from scholarkg.extractors.readers.sources import find_files, unpack


def article(text):
    return f"<article><body><p>{text}</p></body></article>".encode()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def tarred(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def compressed(data):
    return gzip.compress(data, mtime=0)


def outcome(folder, members):
    """The texts of the papers that these files give, and what was skipped."""
    for name, data in members.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    found = [
        each
        for file in find_files([folder])
        for each in ([file] if isinstance(file, Skipped) else unpack(file))
    ]
    texts = [read(each).text for each in found if isinstance(each, Input)]
    return texts, [each for each in found if isinstance(each, Skipped)]


def test_files_come_sorted_and_once(tmp_path):
    for name in ("b.txt", "sub/a.txt", ".hidden", "__MACOSX/c.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Text.")
    (tmp_path / "sub/loop").symlink_to(tmp_path)
    (tmp_path / "z.txt").symlink_to(tmp_path / "b.txt")
    found = find_files([tmp_path / "sub", str(tmp_path), tmp_path / "b.txt"])
    assert found == [tmp_path / "b.txt", tmp_path / "sub/a.txt"]


def test_paths_that_give_nothing_are_reported(tmp_path):
    assert [each.cause for each in find_files([tmp_path, tmp_path / "gone"])] == [
        "a folder with no files in it",
        "no such file or folder",
    ]
    assert "cannot be read" in next(unpack(tmp_path / "gone")).cause


LAYOUTS = [dict, lambda files: {"a.zip": zipped(files)}, lambda f: {"a": compressed(tarred(f))}]


@pytest.mark.parametrize("layout", LAYOUTS, ids=["folder", "zip", "tar.gz"])
def test_a_pmc_package_gives_its_newest_xml(tmp_path, layout):
    files = {
        "PMC1.10/PMC1.10.json": b"{}",
        "PMC1.10/PMC1.10.pdf": b"%PDF-1.4",
        "PMC1.10/PMC1.10.txt": b"Text.",
        "PMC1.10/PMC1.10.xml": article("Newest"),
        "PMC1.10/supplement.pdf": b"%PDF-1.4",
        "PMC1.2/PMC1.2.xml": article("Old"),
        "PMC2/data.txt": b"1 2 3",
        "PMC2/moss.nxml": article("Legacy"),
        "PMC2/moss.pdf": b"%PDF-1.4",
        "PMC2020/a.nxml": article("A"),
        "PMC2020/b.nxml": article("B"),
        "__MACOSX/._a.xml": b"\0\5",
    }
    texts, skipped = outcome(tmp_path, layout(files))
    assert texts == ["Newest", "Legacy", "A", "B"]
    assert [(each.source.rpartition("/")[2], each.harmless) for each in skipped] == [
        ("supplement.pdf", True),
        ("data.txt", True),
    ]


@pytest.mark.parametrize(
    ("name", "data", "harmless"),
    [
        ("a.csv", b"a,b\n1,2\n", True),
        ("a.json", b"{}", True),
        ("a.png", b"\x89PNG\r\n", True),
        ("a.docx", zipped({"[Content_Types].xml": b"<Types/>", "a.txt": b"Text."}), False),
        ("a.html", b"<html><article>Text.</article></html>", False),
        ("a.xml.part", article("Text."), False),
        ("a.xml", b"Text.", False),
        ("a.xml.gz", compressed(b"Text."), False),
        ("a.zip", b"Text.", False),
        ("a.zip", zipped({}), False),
        ("a.xml", b"<pmc-articleset/>", False),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_paper_is_reported(tmp_path, name, data, harmless):
    texts, skipped = outcome(tmp_path, {name: data})
    assert (texts, [each.harmless for each in skipped]) == ([], [harmless])


TWO = article("One") + b"<!-- <article> -->" + article('<a x:href="b"><![CDATA[</article>]]></a>')
BUNDLE = b'<?xml version="1.0"?><articles xmlns:x="urn:x">' + TWO + b"</articles>"


@pytest.mark.parametrize(
    "data",
    [
        BUNDLE,
        compressed(BUNDLE),
        bz2.compress(BUNDLE),
        lzma.compress(BUNDLE),
        BUNDLE.decode().encode("utf-16"),
        zipped({"a.tgz": compressed(tarred({"b.xml.gz": compressed(BUNDLE)}))}),
        b'<OAI-PMH xmlns="urn:o" xmlns:x="urn:x"><metadata>' + TWO + b"</metadata></OAI-PMH>",
    ],
    ids=["plain", "gzip", "bzip2", "xz", "utf-16", "nested", "oai-pmh"],
)
def test_a_bundle_gives_each_article(tmp_path, data):
    assert outcome(tmp_path, {"download": data}) == (["One", "</article>"], [])


def test_a_tei_corpus_gives_each_paper(tmp_path):
    data = b"<teiCorpus><teiHeader/>" + b"<TEI><text><p>A</p></text></TEI>" * 2 + b"</teiCorpus>"
    assert outcome(tmp_path, {"a.xml": data}) == (["A", "A"], [])


def test_errors_in_a_bundle_cost_only_themselves(tmp_path):
    parts = [b'<error id="7">Not available</error>', article("Cut")[:-10], article("Whole")]
    texts, skipped = outcome(
        tmp_path, {"a.xml": b"<pmc-articleset>%b</pmc-articleset>" % b"".join(parts)}
    )
    assert texts == ["Whole"]
    assert skipped[0].cause.endswith("7 Not available")
    assert skipped[1].source.endswith("a.xml#1")


@given(st.integers(1, len(BUNDLE)))
def test_the_size_of_the_chunks_makes_no_difference(size):
    chunks = [BUNDLE[at : at + size] for at in range(0, len(BUNDLE), size)]
    assert list(split_bundle("a", BUNDLE, chunks)) == list(split_bundle("a", BUNDLE, [BUNDLE]))


MANY = {f"{n}.xml": article(n**40) for n in range(60)}
PACKED = [
    b"<articles>%b</articles>" % b"".join(MANY.values()),
    compressed(b"<articles>%b</articles>" % b"".join(MANY.values())),
    tarred(MANY),
    compressed(tarred(MANY)),
]


@pytest.mark.parametrize("data", PACKED, ids=["xml", "xml.gz", "tar", "tar.gz"])
def test_a_cut_keeps_the_articles_before_it(tmp_path, data):
    texts, skipped = outcome(tmp_path, {"a": data[: len(data) * 2 // 3]})
    assert len(texts) > 25
    assert texts == [str(n**40) for n in range(len(texts))]
    assert "truncated" in skipped[-1].cause


@given(st.sampled_from([*PACKED, zipped(MANY)]), st.floats(0, 1), st.binary(min_size=1, max_size=8))
def test_damage_never_raises_and_never_passes_in_silence(data, where, noise):
    at = int(where * len(data))
    damaged = data[:at] + noise + data[at + len(noise) :]
    assert list(archives.papers_in("a.xml", lambda: io.BytesIO(damaged)))


def test_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", 1000)
    deep = article("Deep")
    for _ in range(archives.MAX_NESTING + 1):
        deep = zipped({"a": deep})
    _, skipped = outcome(tmp_path, {"a.zip": deep, "b.txt.gz": compressed(b"a" * 2000)})
    assert "nested beyond" in skipped[0].cause
    assert "larger than" in skipped[1].cause


def test_a_bundle_is_streamed_and_its_progress_told(tmp_path):
    path = tmp_path / "a.xml"
    path.write_bytes(b"<articles>%b</articles>" % (article("moss " * 4000) * 1000))
    tracemalloc.start()
    positions = [each.position for each in unpack(path)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < path.stat().st_size / 10
    assert len(positions) == 1000
    assert positions == sorted(positions)
    assert positions[0] < positions[-1] == path.stat().st_size


@pytest.mark.parametrize("sign", ["scholarkg.json", "scholarkg.lock"])
def test_a_graph_folder_is_never_read_as_papers(tmp_path, sign):
    graph = tmp_path / "graph"
    (graph / "generations").mkdir(parents=True)
    for file in (graph / sign, graph / "generations" / "LOG", tmp_path / "a.txt"):
        file.write_text("Some words.")
    assert find_files([tmp_path]) == [tmp_path / "a.txt"]
    for paths in ([graph], [tmp_path, graph]):
        refused = find_files(paths)[-1]
        assert refused.source == str(graph)
        assert "a graph folder" in refused.cause
        assert not refused.harmless
