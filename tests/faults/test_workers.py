import json
import os
import shutil
import signal
from contextlib import closing
from pathlib import Path

import psutil
import pytest
import scholarkg
from scholarkg.extractors import batch
from scholarkg.extractors.pipeline import model_versions, weights_for
from scholarkg.processes import ProcessPool

TEXT = "All analyses were done in SPSS 22."


@pytest.fixture
def sabotaged(scene, monkeypatch):
    """For runs within this process."""
    monkeypatch.setenv("SABOTEUR", str(scene.path))
    monkeypatch.syspath_prepend(Path(__file__).parent / "saboteur")
    return scene


def jobs(folder, workers, **options):
    plan = batch.Plan(model_versions(None, ["references"]))
    return batch.run_jobs([folder], plan, None, workers, None, **options)


def test_a_paper_that_hangs_or_crashes_a_library_costs_only_itself(sabotaged, monkeypatch):
    monkeypatch.setattr(batch, "READING_SECONDS", 2)
    sabotaged.write({"p/a.txt": "HANG", "p/b.txt": "CRASH", "p/c.txt": "PRINT", "p/d.txt": TEXT})
    hung, crashed, noisy, plain = (job.result for job in jobs(sabotaged.path / "p", 2))
    assert hung.cause == "reading took more than 2 seconds"
    assert crashed.cause == "reading crashed its worker (exit code -11)"
    assert (noisy.text, plain.text) == ("PRINT", TEXT)


def test_a_slow_paper_holds_no_other_back(sabotaged):
    sabotaged.write({"p/a.txt": "WAIT", **{f"p/b{n}.txt": TEXT for n in range(70)}})
    running = jobs(sabotaged.path / "p", 2, in_order=False)
    assert {next(running).number for _ in range(70)} == set(range(1, 71))
    sabotaged.write({"go": ""})
    assert [job.number for job in running] == [0]


def test_a_worker_killed_from_outside_loses_no_paper(scene):
    scene.write({"p/a.txt": f"WAIT. {TEXT}", "p/b.txt": TEXT})
    process = scene.start("extract", "p", "--only", "software", "--workers", 1, "--strict")
    os.kill(scene.worker_of("a.txt"), signal.SIGKILL)
    scene.write({"go": ""})
    done = scene.finish(process)
    assert done.returncode == 0
    found = [json.loads(line)["software"][0]["text"] for line in done.stdout.splitlines()]
    assert found == ["SPSS", "SPSS"]
    assert [name for _, name in scene.extractions()] == ["a.txt", "a.txt", "b.txt"]


def test_one_paper_starts_one_worker(sabotaged):
    sabotaged.write({"a.txt": TEXT})
    before = set(psutil.Process().children())
    running = scholarkg.extract(sabotaged.path / "a.txt", only="software", workers=8)
    assert list(next(running).models) == ["software"]
    assert len(set(psutil.Process().children()) - before) == 1
    running.close()
    assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize("damage", ["cut short", "of another model"])
def test_a_model_that_does_not_work_stops_the_run_with_one_error(scene, damage):
    weights = shutil.copytree(weights_for("references", None), scene.path / "m" / "references")
    other = (weights / "fields.onnx").read_bytes()
    (weights / "lines.onnx").write_bytes(other[:1000] if damage == "cut short" else other)
    scene.write({f"p/{n}.txt": TEXT for n in range(5)})
    done = scene.run("extract", "p", "--models", "m")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.count("the references model in m/references cannot be loaded") == 1
    assert "kipped" not in done.stderr


def test_a_pool_tells_of_a_dead_worker_and_goes_on():
    with closing(ProcessPool(1)) as pool:
        first = pool.schedule(os.getpid, []).result()
        with pytest.raises(scholarkg.ScholarKGError, match=r"crashed its worker \(exit code 3\)"):
            pool.schedule(os._exit, [3]).result()
        assert pool.schedule(os.getpid, []).result() != first
