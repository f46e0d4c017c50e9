import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

SABOTEUR = Path(__file__).parent / "saboteur"


class Scene:
    """A folder in which commands run with the saboteur."""

    def __init__(self, path):
        self.path, self.started = path, []
        self.environment = {**os.environ, "SABOTEUR": str(path), "PYTHONPATH": str(SABOTEUR)}

    def start(self, *arguments, stop=None, **options):
        process = subprocess.Popen(
            [Path(sys.executable).with_name("scholarkg"), *map(str, arguments)],
            cwd=self.path,
            env=self.environment | ({"SABOTEUR_STOP": stop} if stop else {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
            **options,
        )
        self.started.append(process)
        return process

    def run(self, *arguments, **options):
        return self.finish(self.start(*arguments, **options))

    def finish(self, process):
        """Also shows that no worker is left, since one would hold stderr open."""
        out, err = process.communicate(timeout=200)
        assert "Traceback" not in err, err
        return subprocess.CompletedProcess(process.args, process.returncode, out, err)

    def extractions(self):
        """The process and the paper of each that has begun."""
        log = self.path / "extracted"
        lines = log.read_text().splitlines() if log.exists() else []
        return [(int(pid), name) for pid, _, name in map(str.split, lines)]

    def worker_of(self, name):
        """Waits until a process has begun to extract that paper."""
        deadline = time.monotonic() + 200
        while not (found := [pid for pid, paper in self.extractions() if paper == name]):
            assert time.monotonic() < deadline, f"{name} was never extracted"
            time.sleep(0.02)
        return found[-1]

    def write(self, files):
        for name, text in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_text(text)


@pytest.fixture
def scene(tmp_path):
    scene = Scene(tmp_path)
    yield scene
    for process in scene.started:
        process.kill()
        process.wait()
