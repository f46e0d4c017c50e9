"""Whenever a build stops, the last graph is served whole and the same command then finishes."""

import itertools
import os
import resource
import shutil
import signal
import threading
from contextlib import closing
from functools import partial

import duckdb
import pytest
import scholarkg
from pyoxigraph import Store
from scholarkg.kg.decisions import Decision
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.records import RecordStore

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


def assert_resumes(scene, command, after):
    assert scene.run(*command).returncode == 0
    assert served(scene.path / "g") == after
    assert_tidy(scene.path / "g")


STOPS = {
    "first": [
        "SIGKILL 1 os.rename",  # before there is a manifest
        "SIGKILL 1 about.json",  # with a store that is nearly whole
    ],
    "addition": [
        "SIGKILL 2 os.link",  # copying the last store
        "SIGINT 1 tables.duckdb",
        "SIGKILL 1 os.rename",  # just before the switch
    ],
    "removal": [
        "SIGKILL 1 scratch",  # the paper is out of the records, but in the graph
        "SIGKILL 1 os.rmdir:g/generations/scratch",  # just after the switch
    ],
}


@pytest.mark.parametrize("kind", BUILDS)
def test_a_build_stopped_again_and_again(scene, stage, kind):
    command, before, after = stage(kind)
    for stop in STOPS[kind]:
        assert scene.run(*command, stop=stop).returncode in (-signal.SIGKILL, 130), stop
        assert served(scene.path / "g") == (after if "rmdir" in stop else before), stop
    assert_resumes(scene, command, after)


if EVERY_POINT:

    @pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
    @pytest.mark.parametrize("kind", BUILDS)
    def test_a_build_stopped_at_every_point(scene, stage, kind, name):
        for number in itertools.count(1):
            command, before, after = stage(kind)
            if scene.run(*command, stop=f"{name} {number}").returncode == 0:
                break
            assert served(scene.path / "g") in (before, after), number
            assert_resumes(scene, command, after)
        assert number > 10


def test_a_build_that_finds_no_room(scene, stage):
    command, before, after = stage("addition")
    for limit in 2**10, 2**20:  # too little for the records, and for a generation
        limited = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (limit, limit))
        done = scene.run(*command, preexec_fn=limited)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
        assert done.stderr.startswith("scholarkg: g could not be written: ")
        assert served(scene.path / "g") == before
        assert len(list((scene.path / "g" / "generations").iterdir())) == 1
    assert_resumes(scene, command, after)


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


def test_ctrl_c_within_duckdb_stays_ctrl_c(tmp_path):
    interrupt = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    with (
        duckdb.connect(config={"threads": 1}) as db,
        pytest.raises(KeyboardInterrupt),
        GraphFolder(tmp_path).building(None),
    ):
        interrupt.start()
        db.execute("SELECT max(hash(range)) FROM range(1000000000000)")


def test_a_review_that_is_run_again_decides_once(tmp_path):
    reject, restore = (Decision(action, "software", "SPSS") for action in ("reject", "restore"))
    with closing(RecordStore(tmp_path / "records")) as records:
        for decision in reject, reject, restore, reject:
            records.decide([decision])
        assert records.decisions() == [reject, restore, reject]


def test_a_generation_is_on_the_disk_before_the_manifest_names_it(tmp_path, monkeypatch):
    graph, flushed, fsync = GraphFolder(tmp_path), {None: set(), "new": set()}, os.fsync

    def noted(descriptor):
        flushed[graph.manifest().generation].add(os.fstat(descriptor).st_ino)
        fsync(descriptor)

    with graph.building(None) as base, graph.new_generation("new", base) as (path, _):
        monkeypatch.setattr(os, "fsync", noted)
        Store(path / "store").flush()
    needed = [*path.rglob("*"), path, path.parent, tmp_path / "scholarkg.json"]
    assert {each.stat().st_ino for each in needed} <= flushed[None]
    assert tmp_path.stat().st_ino in flushed["new"]
