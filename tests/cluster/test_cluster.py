import shutil
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import scholarkg
from pyoxigraph import Store
from scholarkg import ScholarKGError
from scholarkg.extractors import batch
from scholarkg.extractors.pipeline import model_versions, weights_for
from scholarkg.kg.folder import GraphFolder

TEXT = "All analyses were done in SPSS 22."


def papers(folder, texts):
    (folder / "papers").mkdir()
    for number, text in enumerate(texts):
        (folder / "papers" / f"{number:03}.txt").write_text(text)
    return folder / "papers"


class CountingPlan(batch.Plan):
    begun = 0

    def __init__(self, models=None):
        super().__init__(model_versions(models, ["references"]))

    def is_new(self, paper):
        self.begun += 1
        return True


def jobs(folder, address, plan=None, models=None):
    return batch.run_jobs([folder], plan or CountingPlan(models), models, None, None, address)


def triples(graph):
    store = Store.read_only(str(GraphFolder(graph).store()))
    return {quad for quad in store if not quad.predicate.value.endswith("generatedAtTime")}


def test_the_graph_is_that_of_one_machine_though_a_worker_is_killed(
    cluster, sample, sample_graph, tmp_path, monkeypatch
):
    monkeypatch.chdir(sample.parent)  # The workers could not find these paths.
    first = cluster.add_worker()
    with ThreadPoolExecutor() as threads:
        build = threads.submit(
            scholarkg.build, [sample.name], tmp_path / "g", scheduler=cluster.address
        )
        cluster.until(lambda: len(cluster.extractions()) >= 10 or build.done())
        first.kill()
        cluster.add_worker()
        summary = build.result(timeout=200)
    assert (summary.extracted, summary.skipped) == (40, [])
    assert triples(tmp_path / "g") == triples(sample_graph)
    assert len({process for process, _, _ in cluster.extractions()}) == 2
    assert {loaded for _, loaded, _ in cluster.extractions()} == {"4"}


def test_work_in_flight_follows_the_cluster_and_a_bad_paper_costs_only_itself(
    cluster, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(batch, "READING_SECONDS", 2)
    folder, plan = papers(tmp_path, ["WAIT", "HANG", "CRASH", *[TEXT] * 37]), CountingPlan()
    with ThreadPoolExecutor() as threads:
        try:
            run = threads.submit(list, jobs(folder, cluster.address, plan))
            cluster.until(lambda: plan.begun >= 16)
            assert "Waiting for workers" in caplog.text
            assert plan.begun == 16
            cluster.add_worker(threads=2)
            cluster.until(lambda: plan.begun >= 32 and len(cluster.extractions()) >= 30)
            assert plan.begun == 32
        finally:
            (cluster.folder / "go").touch()
        slow, hung, crashed, *others = (job.result for job in run.result(timeout=200))
    assert hung.cause == "reading took more than 2 seconds"
    assert crashed.cause == "reading crashed its worker (exit code -11)"
    assert [record.text for record in (slow, *others)] == ["WAIT", *[TEXT] * 37]


def test_a_worker_with_other_models_or_other_code_is_refused(cluster, tmp_path):
    folder, models = papers(tmp_path, [TEXT]), tmp_path / "models"
    weights = shutil.copytree(weights_for("references", None), models / "references")
    plan, worker = CountingPlan(models), cluster.add_worker()
    (weights / "notes").write_text("changed since the run began")
    with pytest.raises(ScholarKGError, match=r"worker on .* has another references model"):
        list(jobs(folder, cluster.address, plan, models))
    (job,) = jobs(folder, cluster.address, models=models)
    assert job.result.models == model_versions(models, ["references"])

    worker.kill()
    other, root = tmp_path / "other" / "scholarkg", Path(scholarkg.__file__).parent
    other.mkdir(parents=True)
    for module in root.glob("*.py"):
        shutil.copy(module, other)
    shutil.copytree(root / "extractors", other / "extractors")
    (other / "extractors" / "later.py").write_text('"""A later version has more."""')
    worker = cluster.add_worker(first_on_path=other.parent)
    with pytest.raises(ScholarKGError, match="has another version of scholarkg"):
        list(jobs(folder, cluster.address))

    worker.kill()
    (other / "extractors" / "cluster.py").write_text("")
    cluster.add_worker(first_on_path=other.parent)
    with pytest.raises(ScholarKGError, match="has no scholarkg, or another version"):
        list(jobs(folder, cluster.address))


def test_what_was_extracted_outlives_the_scheduler(cluster, tmp_path):
    folder, done = papers(tmp_path, [f"{TEXT} We had {n} mice." for n in range(30)]), []

    def kill_at_the_fifth(*_):
        done.append(None)
        if len(done) == 5:
            cluster.scheduler.kill()

    cluster.add_worker()
    options = {"paths": [folder], "graph": tmp_path / "g", "only": "references"}
    with pytest.raises(ScholarKGError, match=f"scheduler at {cluster.address} is gone"):
        scholarkg.build(**options, scheduler=cluster.address, progress=kill_at_the_fifth)
    summary = scholarkg.build(**options, workers=1)
    assert (summary.known, summary.articles) == (len(done), 30)


def test_an_address_where_no_scheduler_answers(tmp_path):
    dask = pytest.importorskip("dask")
    with socket.socket() as unused, dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(ScholarKGError, match=f"no Dask scheduler answers at {address}"):
            list(jobs(tmp_path, address))
    with pytest.raises(ScholarKGError, match="needs an address"):
        list(jobs(tmp_path, ""))


def test_without_dask_the_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ScholarKGError, match="`cluster` extra"):
        list(jobs(tmp_path, ""))
