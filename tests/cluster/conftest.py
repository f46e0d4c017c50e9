import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

SABOTEUR = Path(__file__).parent.parent / "faults" / "saboteur"
_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
_IMPATIENT = {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0"}
"""Dask then gives a step up when one worker dies, and the build has to start it again."""


class Cluster:
    """Real `dask scheduler` and `dask worker` processes, in a folder that has no papers."""

    def __init__(self, folder):
        self.folder, self._processes = folder, []
        contact = folder / "scheduler.json"
        self.scheduler = self._dask("scheduler", "--port", "0", "--scheduler-file", contact)
        self.until(lambda: contact.exists() and contact.read_text().endswith("}"))
        self.address = json.loads(contact.read_text())["address"]

    def add_worker(self, threads=1, first_on_path=None):
        options = ["--no-nanny", "--nthreads", str(threads), "--local-directory", self.folder]
        return self._dask("worker", self.address, *options, first_on_path=first_on_path)

    def extractions(self):
        """For each that has begun: the process, how many models it had loaded, and the paper."""
        log = self.folder / "extracted"
        return [line.split() for line in log.read_text().splitlines()] if log.exists() else []

    def until(self, condition):
        deadline = time.monotonic() + 200
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    def stop(self):
        for process in self._processes:
            process.kill()
            process.wait()

    def _dask(self, *arguments, first_on_path=None):
        path = os.pathsep.join(str(each) for each in (first_on_path, SABOTEUR) if each)
        process = subprocess.Popen(
            [Path(sys.executable).with_name("dask"), *arguments, *_LOOPBACK],
            cwd=self.folder,
            env={**os.environ, **_IMPATIENT, "SABOTEUR": str(self.folder), "PYTHONPATH": path},
        )
        self._processes.append(process)
        return process


@pytest.fixture
def cluster(tmp_path_factory):
    pytest.importorskip("distributed")
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    yield cluster
    cluster.stop()
