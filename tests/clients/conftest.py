import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="session")
def examples():
    return EXAMPLES


@pytest.fixture(scope="session")
def serving():
    """Runs `scholarkg serve` on a free port, and gives its address."""

    @contextmanager
    def serve(graph, *options):
        program = Path(sys.executable).with_name("scholarkg")
        arguments = [program, "serve", "--graph", graph, "--port", "0", *options]
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            finally:
                server.terminate()

    return serve


@pytest.fixture(scope="package")
def address(serving, sample_graph):
    with serving(sample_graph) as url:
        yield url


@pytest.fixture(scope="session")
def rscript():
    """Runs Rscript, and gives what it printed. A warning that R does not handle is a failure."""
    if not shutil.which("Rscript"):
        pytest.skip("needs Rscript, from Debian's r-base-core")

    def run(*arguments, **environment):
        done = subprocess.run(
            ["Rscript", "--vanilla", *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "LC_ALL": "C.UTF-8", **environment},
            timeout=300,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run
