"""`scholarkg serve` as a process: how it starts and how it ends."""

import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, urlsplit

import psutil
import pytest
import urllib3

ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"


@contextmanager
def started(*arguments):
    def heed_ctrl_c():  # a shell's background job starts with it ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(arguments, preexec_fn=heed_ctrl_c, **pipes) as server:
        try:
            yield server, re.search(r"http://127\.0\.0\.1:\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


@pytest.mark.parametrize(
    ("stop", "code"), [(signal.SIGINT, 0), (signal.SIGTERM, 0), (signal.SIGKILL, -9)]
)
def test_it_ends_in_mid_query_and_leaves_nothing_behind(sample_graph, stop, code):
    program = Path(sys.executable).with_name("scholarkg")
    with started(program, "serve", "--graph", sample_graph, "--port", "0", "--timeout", "600") as (
        server,
        address,
    ):
        with socket.create_connection(("127.0.0.1", urlsplit(address).port)) as client:
            client.sendall(
                f"GET /sparql?query={quote(ENDLESS)} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()
            )
            for _ in range(20):
                assert urllib3.request(
                    "GET", f"{address}sparql", fields={"query": "ASK {}"}
                ).json()["boolean"]
            family = psutil.Process(server.pid).children(recursive=True)
            server.send_signal(stop)
            _, errors = server.communicate(timeout=120)
            deadline = time.monotonic() + 120
            while any(map(alive, family)):
                assert time.monotonic() < deadline
                time.sleep(0.05)
        assert (server.returncode, "Traceback" in errors) == (code, False)


def test_a_plain_script_can_serve_from_a_thread_and_its_port_is_its_own(
    sample_graph, tmp_path, command
):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys, threading, scholarkg\n"
        "options = dict(port=0, url_prefix='/kg', on_ready=lambda address: print(address, flush=True))\n"
        "threading.Thread(target=scholarkg.serve, args=sys.argv[1:], kwargs=options).start()\n"
    )
    with started(sys.executable, script, sample_graph) as (_, address):
        assert address.endswith("/kg/")
        assert urllib3.request("GET", f"{address}sparql", fields={"query": "ASK {}"}).json()[
            "boolean"
        ]
        second = command("serve", "--graph", sample_graph, "--port", urlsplit(address).port)
        assert (second.returncode, "cannot listen" in second.stderr) == (1, True)
