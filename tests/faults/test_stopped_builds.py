"""Whenever a build stops, the last graph is served whole and the same command then finishes."""

import itertools
import os
import resource
import shutil
import signal

import pytest
import scholarkg
from pyoxigraph import Store
from scholarkg.kg.decisions import Decision
from scholarkg.kg.folder import GraphFolder

EVERY_POINT = "SCHOLARKG_EVERY_FAULT" in os.environ
"""Set it to stop each build before every one of its changes to the disk, which takes minutes."""

BUILDS = {
    "first": ["new.txt", "--only", "software"],
    "addition": ["new.txt", "--only", "software"],
    "removal": ["--remove", "10.5555/synthetic.22"],
}
NEW = {"new.txt": "All analyses were done in SPSS 22."}


def served(graph):
    """All that a reader of the folder can see, or None if it is told that there is no graph yet."""
    try:
        current = GraphFolder(graph).current()
    except scholarkg.ScholarKGError:
        return None
    store = Store.read_only(str(GraphFolder(graph).store()))
    triples = {quad for quad in store if not quad.predicate.value.endswith("generatedAtTime")}
    return current.name, {file.name for file in current.iterdir()}, triples


def assert_tidy(graph):
    generations = [path.name for path in (graph / "generations").iterdir()]
    assert len(generations) <= 2
    assert all(len(name) == 16 for name in generations)
    assert not list(graph.rglob("*.part"))


@pytest.fixture(scope="module")
def outcomes():
    """What each of BUILDS gives when nothing stops it."""
    return {}


@pytest.fixture
def stage(scene, sample_graph, outcomes):
    """Sets the graph up for one of BUILDS. Gives its command, and what is served before and after."""

    def reset(kind):
        shutil.rmtree(scene.path / "g", ignore_errors=True)
        if kind != "first":
            shutil.copytree(sample_graph, scene.path / "g")

    def stage(kind):
        command = ["build", "--graph", "g", *BUILDS[kind]]
        scene.write(NEW)
        if kind not in outcomes:
            reset(kind)
            before = served(scene.path / "g")
            assert scene.run(*command).returncode == 0
            outcomes[kind] = before, served(scene.path / "g")
            assert outcomes[kind][1] not in (None, before)
        reset(kind)
        return command, *outcomes[kind]

    return stage


def stop_and_resume(scene, stage, kind, stop):
    """Whether the build came as far as `stop`."""
    command, before, after = stage(kind)
    if scene.run(*command, stop=stop).returncode == 0:
        return False
    assert served(scene.path / "g") in (before, after), stop
    assert scene.run(*command).returncode == 0, stop
    assert served(scene.path / "g") == after, stop
    assert_tidy(scene.path / "g")
    return True


@pytest.mark.parametrize(
    ("kind", "stop"),
    [
        ("first", "SIGKILL 1 os.rename"),  # before there is a manifest
        ("first", "SIGKILL 1 about.json"),  # deriving
        ("addition", "SIGKILL 2 os.link"),  # copying the last store
        ("addition", "SIGKILL 1 os.rename"),  # just before the switch
        ("addition", "SIGINT 1 about.json"),
        ("removal", "SIGKILL 1 scratch"),  # the paper is out of the records, but in the graph
        ("removal", "SIGKILL 1 os.rmdir:g/generations/scratch"),  # just after the switch
    ],
)
def test_a_build_stopped_at_a_delicate_point(scene, stage, kind, stop):
    assert stop_and_resume(scene, stage, kind, stop)


if EVERY_POINT:

    @pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
    @pytest.mark.parametrize("kind", BUILDS)
    def test_a_build_stopped_at_every_point(scene, stage, kind, name):
        stops = (stop_and_resume(scene, stage, kind, f"{name} {n}") for n in itertools.count(1))
        assert sum(itertools.takewhile(bool, stops)) > 10


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_build_stopped_in_extraction_redoes_at_most_a_batch(scene, stop):
    texts = {f"p/{n:02}.txt": f"We had {n} mice." for n in range(70)} | {"p/99.txt": "WAIT"}
    scene.write(texts)
    command = ["build", "p", "--graph", "g", "--only", "references", "--workers", 1]
    process = scene.start(*command)
    scene.worker_of("99.txt")
    second = scene.run(*command)
    assert (second.returncode, second.stderr) == (1, "scholarkg: another build is writing to g\n")
    os.killpg(process.pid, stop)
    assert scene.finish(process).returncode != 0
    assert served(scene.path / "g") is None
    scene.write({"go": ""})
    assert scene.run(*command).returncode == 0
    assert len(scene.extractions()) - len(texts) <= 32
    assert GraphFolder(scene.path / "g").about().articles == len(texts)


def test_a_review_that_is_run_again_gives_the_same_graph(tmp_path):
    def stop():
        raise KeyboardInterrupt

    (tmp_path / "a.txt").write_text(NEW["new.txt"])
    graph, decisions = tmp_path / "g", [Decision("reject", "software", "SPSS")]
    scholarkg.build(tmp_path / "a.txt", graph, only="references")
    unstopped = shutil.copytree(graph, tmp_path / "unstopped")
    with pytest.raises(KeyboardInterrupt):
        scholarkg.build([], graph, decisions=decisions, on_deriving=stop)
    again, once = (scholarkg.build([], each, decisions=decisions) for each in (graph, unstopped))
    assert again.generation == once.generation


def assert_told_of_no_room(done):
    assert done.returncode == 1
    assert done.stderr.startswith("scholarkg: g could not be written: "), done.stderr
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("limit", [2**n for n in range(10, 22)] if EVERY_POINT else [2**10, 2**20])
def test_a_limit_on_the_size_of_files(scene, stage, limit):
    command, before, after = stage("addition")
    limited = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))  # noqa: E731
    assert_told_of_no_room(scene.run(*command, preexec_fn=limited))
    assert served(scene.path / "g") == before
    assert_tidy(scene.path / "g")
    assert scene.run(*command).returncode == 0
    assert served(scene.path / "g") == after


def test_a_generation_is_on_the_disk_before_the_manifest_names_it(tmp_path, monkeypatch):
    graph, flushed, fsync = GraphFolder(tmp_path / "g"), {}, os.fsync

    def noted(descriptor):
        named = (graph.path / "scholarkg.json").exists() and graph.manifest().generation
        flushed.setdefault(bool(named), set()).add(os.fstat(descriptor).st_ino)
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", noted)
    (tmp_path / "a.txt").write_text(NEW["new.txt"])
    scholarkg.build(tmp_path / "a.txt", graph.path, only="references")
    needed = [*graph.current().rglob("*"), graph.current(), graph.path / "scholarkg.json"]
    assert {path.stat().st_ino for path in needed} <= flushed[False]
    assert graph.path.stat().st_ino in flushed[True]
