"""A graph knows where its papers were, to remove them by path and to redo them."""

import io
import os
import shutil
import tarfile
from contextlib import closing
from pathlib import Path

import pytest
import scholarkg
from scholarkg.extractors.pipeline import weights_for
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.records import RecordStore
from scholarkg.kg.removal import remove_papers

LATIN = os.fsdecode(b"caf\xe9.txt")
OTHER_LATIN = os.fsdecode(b"caf\xe8.txt")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def pack(path, members):
    with tarfile.open(path, "w") as archive:
        for name, text in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))


def article(text):
    return f"<article><body><p>{text}</p></body></article>"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    files = {"p/a.txt": "a", "p/a.txt#2.txt": "hash", "p/deep/b.txt": "b", "pp/c.txt": "c"}
    write(home, files | {"pp/copy.txt": "a", f"pp/{LATIN}": "e9", f"pp/{OTHER_LATIN}": "e8"})
    write(home, {"set.xml": f"<articles>{article('one')}{article('two')}</articles>"})
    write(home, {"far/linked.txt": "linked"})
    pack(home / "t.tar", {"in/x.txt": "x", "in/y.txt": "y", LATIN: "z"})
    (home / "pp" / "link").symlink_to(home / "far")
    (home / "alias").symlink_to(home / "p")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(home)
        summary = scholarkg.build(["p", "pp", "set.xml", "t.tar"], "g", only="references")
    assert (summary.articles, summary.skipped) == (12, [])
    return home


@pytest.mark.parametrize(
    ("cwd", "name", "texts"),
    [
        (".", "p/a.txt", "a"),
        (".", "pp/copy.txt", "a"),
        (".", "./p/deep/../a.txt", "a"),
        ("p/deep", "b.txt", "b"),
        ("far", "{home}/p/deep/b.txt", "b"),
        ("far", "p/deep/b.txt", "b"),  # as the record's source has it
        (".", "p/", "a hash b"),
        (".", "alias/deep", "b"),
        (".", "pp/link", "linked"),
        (".", "far/linked.txt", "linked"),
        (".", f"pp/{LATIN}", "e9"),
        (".", "set.xml", "one two"),
        (".", "set.xml#2", "two"),
        (".", "t.tar", "x y z"),
        ("p", "../t.tar!in", "x y"),
        (".", "t.tar!in/y.txt", "y"),
        (".", f"t.tar!{LATIN}", "z"),
        (".", "p/a", ""),
        (".", "", ""),
        (".", os.fsdecode(b"pp/caf\xe7.txt"), ""),
    ],
)
def test_what_a_path_removes(home, tmp_path, monkeypatch, cwd, name, texts):
    def held():
        return {records.record(records.best(p).key).text.strip() for p in records.papers()}

    monkeypatch.chdir(home / cwd)
    copy = Path(shutil.copy(GraphFolder(home / "g").records, tmp_path))
    with closing(RecordStore(copy)) as records:
        before, name = held(), name.format(home=home)
        assert remove_papers([name], records) == (len(texts.split()), [] if texts else [name])
        assert before - held() == set(texts.split())


def own_models(folder):
    weights = shutil.copytree(weights_for("references", None), folder / "references")
    (weights / "notes").write_text("Any change makes another version.")
    return folder


def test_other_models_redo_the_papers_that_are_still_there(tmp_path, monkeypatch, caplog):
    names = ("stays", "moves", "goes", "changes")
    write(tmp_path, {f"p/{name}.txt": name for name in names})
    pack(tmp_path / "p" / "t.tar", {"kept.txt": "kept", "out.txt": "out", "empty.txt": ""})
    graph = tmp_path / "g"
    monkeypatch.chdir(tmp_path)
    scholarkg.build("p", graph, only="references", remove="p/t.tar!out.txt")
    (tmp_path / "p/moves.txt").rename(tmp_path / "moved.txt")
    assert scholarkg.build("moved.txt", graph, only="references").known == 1
    (tmp_path / "p/goes.txt").unlink()
    write(tmp_path, {"p/changes.txt": "another paper"})
    monkeypatch.chdir(tmp_path / "p")
    summary = scholarkg.build([], graph, models=own_models(tmp_path / "m"))
    assert "Stale records, made by other models: 5." in caplog.text
    assert (summary.redone, summary.stale, summary.articles) == (3, 2, 5)
    assert (summary.known, summary.skipped, summary.supplied) == (0, [], ["references"])


def test_own_models_hold_until_the_user_goes_back(tmp_path):
    write(tmp_path, {f"p/{name}.txt": name for name in "abc"})
    graph, models = tmp_path / "g", own_models(tmp_path / "m")
    scholarkg.build(tmp_path / "p", graph, only="references", models=models)
    summary = scholarkg.build(tmp_path / "p", graph, only="references")
    assert (summary.extracted, summary.stale) == (0, 0)

    broken = own_models(tmp_path / "broken")
    (broken / "references" / "lines.onnx").write_text("cut short")
    with pytest.raises(scholarkg.ScholarKGError, match="cannot be loaded"):
        scholarkg.build([], graph, models=broken)
    assert scholarkg.build([], graph).stale == 0

    shutil.rmtree(models)
    with pytest.raises(scholarkg.ScholarKGError, match="which is gone"):
        scholarkg.build([], graph, remove=tmp_path / "p/a.txt")
    summary = scholarkg.build([], graph, remove=tmp_path / "p/a.txt", models="shipped")
    assert (summary.removed, summary.redone, summary.stale) == (1, 0, 2)  # It only removes.
    summary = scholarkg.build([], graph)
    assert (summary.redone, summary.stale) == (2, 0)
