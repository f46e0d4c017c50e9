"""Virtuoso 7, the store of the published SoftwareKG, as a peer on loopback."""

import os
import shutil
import socket
import subprocess
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import ScholarKGError
from ..kg.folder import GraphFolder
from ..kg.loading import batches
from ..kg.triples import all_triples
from ..processes import usable_cores

_GRAPH = "urn:scholarkg:graph"
_PART_BYTES = 1 << 26
_BUFFER_BYTES = 8_700
_START_SECONDS = 120
_SETTINGS = """
[Database]
DatabaseFile = virtuoso.db
ErrorLogFile = virtuoso.log
TransactionFile = virtuoso.trx
xa_persistent_file = virtuoso.pxa
MaxCheckpointRemap = {remap}
[Parameters]
ServerPort = 127.0.0.1:{sql_port}
DisableUnixSocket = 1
DirsAllowed = .
CheckpointInterval = 0
CaseMode = 2
NumberOfBuffers = {buffers}
MaxDirtyBuffers = {dirty}
MaxQueryMem = 2G
MaxMemPoolSize = 400000000
MaxSortedTopRows = 10000000
ThreadsPerQuery = {cores}
AsyncQueueMaxThreads = {threads}
[HTTPServer]
ServerPort = 127.0.0.1:{http_port}
ServerRoot = .
MaxClientConnections = 32
MaxKeepAlives = 64
[SPARQL]
MaxQueryCostEstimationTime = 0
MaxQueryExecutionTime = 0
"""


def installed() -> bool:
    return all(map(shutil.which, ("virtuoso-t", "isql-vt")))


@contextmanager
def virtuoso(graph: str | Path) -> Iterator[str]:
    """The URL of an endpoint with the triples of a graph folder, less its stored counts.

    Raises ScholarKGError as `virtuoso_with` does, or if the folder holds no graph.
    """
    _require()
    generation = GraphFolder(graph).current()
    with ExitStack() as running:
        with TemporaryDirectory() as dump:
            parts = all_triples(generation, roll_ups=False)
            for number, part in enumerate(batches(parts, _PART_BYTES)):  # They load side by side.
                (Path(dump) / f"{number}.nt").write_bytes(part)
            url = running.enter_context(virtuoso_with(Path(dump).iterdir()))
        yield url


@contextmanager
def virtuoso_with(files: Iterable[str | Path]) -> Iterator[str]:
    """The URL of an endpoint whose default graph holds these .nt and .ttl files, or their .gz.

    Raises ScholarKGError if Virtuoso is not installed, does not start or cannot load a file.
    """
    _require()
    paths = [Path(file).resolve() for file in files]
    with TemporaryDirectory() as scratch:
        # Links spare the settings and the SQL every awkward character that a path can hold.
        links = {f"{n}{''.join(path.suffixes[-2:])}": path for n, path in enumerate(paths)}
        (Path(scratch) / "rdf").mkdir()
        for name, path in links.items():
            (Path(scratch) / "rdf" / name).symlink_to(path)
        size = sum(path.stat().st_size for path in paths)
        with _running(Path(scratch), size) as (sql, url):
            sql(f"ld_dir('./rdf', '*', '{_GRAPH}');")
            with ThreadPoolExecutor(usable_cores()) as loaders:
                list(loaders.map(sql, ["rdf_loader_run();"] * usable_cores()))
            outcome = sql("SELECT ll_file, ll_error FROM DB.DBA.LOAD_LIST WHERE ll_error <> '';")
            for name, path in links.items():
                if cause := outcome.partition(f"/rdf/{name} ")[2].strip():
                    raise ScholarKGError(f"Virtuoso cannot load {path}: {cause.splitlines()[0]}")
            # Otherwise the default graph would take in Virtuoso's description of itself.
            sql(
                "INSERT INTO DB.DBA.SYS_SPARQL_HOST (SH_HOST, SH_GRAPH_URI) "
                f"VALUES ('*', '{_GRAPH}'); checkpoint;"
            )
            yield url


def _require() -> None:
    if not installed():
        raise ScholarKGError(
            "this needs virtuoso-t and isql-vt, from Debian's virtuoso-opensource-7-bin"
        )


@contextmanager
def _running(scratch: Path, size: int) -> Iterator[tuple[Callable[[str], str], str]]:
    """Gives a function that runs SQL, and the endpoint's URL. `size` is that of the RDF."""
    sql_port, http_port = _free_ports(2)
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    # A database is smaller than its RDF, so all of it stays in memory where half the memory can.
    buffers = max(20_000, min(size, memory // 2) // _BUFFER_BYTES)
    settings = _SETTINGS.format(
        sql_port=sql_port,
        http_port=http_port,
        buffers=buffers,
        dirty=buffers * 3 // 4,
        remap=buffers // 4,
        cores=usable_cores(),
        threads=usable_cores() * 2,
    )
    (scratch / "virtuoso.ini").write_text(settings)

    def sql(statements: str) -> str:
        address = f"127.0.0.1:{sql_port}"
        command = ["isql-vt", address, "dba", "dba", "VERBOSE=OFF", f"EXEC={statements}"]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if done.returncode or "*** Error" in done.stderr:
            raise ScholarKGError(f"Virtuoso refused {statements} {done.stderr.strip()}")
        return done.stdout

    log = scratch / "output.log"
    with log.open("wb") as output:
        command = ["virtuoso-t", "+foreground", "+configfile", "virtuoso.ini"]
        server = subprocess.Popen(command, cwd=scratch, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + _START_SECONDS
        while "Server online at" not in (said := log.read_text(errors="replace")).replace(
            "HTTP Server online", ""
        ):
            if server.poll() is not None or time.monotonic() > deadline:
                raise ScholarKGError(f"Virtuoso did not start: {said[-500:]}")
            time.sleep(0.1)
        yield sql, f"http://127.0.0.1:{http_port}/sparql"
    finally:
        server.kill()  # Its database is scratch, so nothing is gained by a checkpoint.
        server.wait()


def _free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        listeners = [
            held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [listener.getsockname()[1] for listener in listeners]
