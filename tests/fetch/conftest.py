"""A stand-in for Europe PMC on the loopback interface. Its records are synthetic."""

import json
import re
import threading
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest
from scholarkg.extractors.fetch import transport


class EuropePMC(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/rest"
        self.records = []
        self.requests = []  # (time, path, parameters)
        self.faults = defaultdict(list)  # for "search" or an accession, the next answers
        self.page_size = 1000
        self.last_cursor = "absent"  # or "repeated", or "empty page"
        self.throttled = 0
        self.per_second = None

    def add(self, *numbers, **fields):
        for n in numbers:
            ids = {"id": str(30000000 + n), "pmid": str(30000000 + n), "pmcid": f"PMC{n}"}
            access = {"source": "MED", "isOpenAccess": "Y", "inEPMC": "Y"}
            record = {**ids, **access, "doi": f"10.5555/Syn.{n}", **fields}
            self.records.append({key: value for key, value in record.items() if value})

    def asked_for(self, name):
        return [at for at, path, _ in self.requests if name in path.split("/")]

    def search(self, query, pageSize, cursorMark, **_):
        if len(query) >= 1500:
            return {"errCode": 404, "errMsg": "Search criteria must be less than 1500 characters."}
        if not 1 <= int(pageSize) <= 1000:
            return {"errCode": 404, "errMsg": "Invalid page size provided."}
        terms = re.findall(r'DOI:"([^"]+)"|PMCID:(\w+)|EXT_ID:(\d+) AND SRC:MED', query)
        ids = {"".join(term).lower() for term in terms}
        hits = [
            record
            for record in self.records
            if not ids or ids & {record.get(key, "").lower() for key in ("doi", "pmcid", "pmid")}
            if "OPEN_ACCESS:y" not in query or record["isOpenAccess"] == "Y"
        ]
        # Real cursors are base64, so they hold characters that must be escaped.
        start = 0 if cursorMark == "*" else int(cursorMark.removeprefix("Ao+/="))
        end = start + min(int(pageSize), self.page_size)
        reply = {"hitCount": len(hits), "resultList": {"result": hits[start:end]}}
        if end < len(hits) or (self.last_cursor == "empty page" and start < len(hits)):
            reply["nextCursorMark"] = f"Ao+/={end}"
        elif self.last_cursor == "repeated":
            reply["nextCursorMark"] = cursorMark
        return reply


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, address, now = self.server, urlsplit(self.path), time.monotonic()
        parameters = dict(parse_qsl(address.query))
        server.requests.append((now, address.path, parameters))
        name = address.path.split("/")[2]
        fault = server.faults[name].pop(0) if server.faults[name] else None
        article = f"<?xml version='1.0'?><article><body><p>{name}</p></body></article>".encode()
        recent = sum(now - at < 1 for at, _, _ in server.requests)
        if server.per_second and recent > server.per_second:
            server.throttled += 1
            fault = 429
        if fault == 429:
            self.answer(429, b"", {"Retry-After": "1"})
        elif fault == "cut":
            self.answer(200, article[:40], {"Content-Length": len(article)})
        elif fault == "page":
            self.answer(200, b"<html><body>Down for maintenance</body></html>")
        elif fault == "hang up":
            self.close_connection = True
        elif fault:
            self.answer(fault, b"<html><title>Error</title></html>")
        elif name == "search":
            self.answer(200, json.dumps(server.search(**parameters)).encode())
        elif any(name in each.values() and each["inEPMC"] == "Y" for each in server.records):
            self.answer(200, article)
        else:
            self.answer(500, b"")

    def answer(self, status, body, headers=None):
        self.send_response(status)
        for header, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(header, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    """The stand-in, with the client's pauses taken out."""
    monkeypatch.setattr(transport, "INTERVAL", 0)
    monkeypatch.setattr(transport, "BACKOFF", 0)
    monkeypatch.setenv("no_proxy", "*")
    with EuropePMC() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
