import os
import subprocess
import sys
from pathlib import Path

import pytest
import scholarkg
from hypothesis import settings
from pyoxigraph import QueryResultsFormat, Store
from scholarkg.kg.answers import Table
from scholarkg.kg.folder import GraphFolder
from scholarkg.kg.querying import Answer
from scholarkg.ontology import PREFIXES

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")

os.environ["OMP_NUM_THREADS"] = "1"  # Tests run side by side, and torch's threads would only wait.

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def corpora():
    """The folder of public corpora, which is no part of the project."""
    folder = Path(os.environ.get("SCHOLARKG_CORPORA", ROOT.parent / "shared" / "corpora"))
    if not folder.is_dir():
        pytest.skip("needs the public corpora: set SCHOLARKG_CORPORA")
    return folder


@pytest.fixture(scope="session")
def sample():
    return ROOT / "examples" / "sample"


@pytest.fixture(scope="session")
def sample_graph(sample, tmp_path_factory):
    """The graph of the bundled sample. Tests that change a graph take a copy."""
    graph = tmp_path_factory.mktemp("sample") / "graph"
    assert scholarkg.build([sample], graph).articles == 40
    return graph


@pytest.fixture(scope="session")
def select():
    """Rows of Python values for a query, straight from a graph folder's store."""

    def rows(graph, sparql):
        store = Store.read_only(str(GraphFolder(graph).store()))
        found = store.query(sparql, prefixes=PREFIXES).serialize(format=QueryResultsFormat.JSON)
        return [tuple(row) for row in Table.of(Answer("application/json", found)).rows]

    return rows


@pytest.fixture(scope="session")
def command():
    """Runs the installed command."""

    def run(*arguments, **options):
        program = Path(sys.executable).with_name("scholarkg")
        return subprocess.run(
            [program, *map(str, arguments)], capture_output=True, text=True, timeout=300, **options
        )

    return run
