"""The try-it page: one text or file through the extractors. Nothing of it reaches the disk."""

import time
from collections import deque
from io import BytesIO
from threading import Lock
from typing import Any

from flask import Blueprint, Response, abort, make_response, render_template, request
from werkzeug.exceptions import RequestEntityTooLarge, TooManyRequests
from werkzeug.formparser import parse_form_data

from ...errors import ScholarKGError
from ...extractors.readers.inputs import Skipped
from ...processes import CallError, Workers
from .annotation import CHARACTERS, Annotated, annotate

UPLOAD_BYTES = 25_000_000
SECONDS = 120
PER_MINUTE = 20
_EXAMPLE = """\
Methods

Reads were aligned with Bowtie 2 (version 2.4.1) [1] and counts were modelled in R 4.2 with the \
DESeq2 package [2]. Other tests used SPSS 26 (IBM). Our scripts are available at \
https://example.org/synthetic/reef-scripts, and the sequence data were deposited at \
https://example.org/synthetic/reef-data.

Acknowledgements

We thank Ada Example for help with the figures. This work was supported by the National Science \
Foundation (grant 0000001).

References

1. Langmead B, Salzberg SL. Fast gapped-read alignment with Bowtie 2. Nat Methods. \
2012;9(4):357-359.
2. Love MI, Huber W, Anders S. Moderated estimation of fold change and dispersion for RNA-seq \
data with DESeq2. Genome Biol. 2014;15(12):550.
"""


class Reader:
    """One process, started at the first text and then kept, with its models loaded."""

    def __init__(self) -> None:
        self._workers = Workers()
        self._busy = Lock()
        self._starts: deque[float] = deque(maxlen=PER_MINUTE)

    def __call__(self, name: str, data: bytes) -> Annotated:
        """Raises TooManyRequests, or ScholarKGError if the paper cannot be read in time."""
        if not self._busy.acquire(blocking=False):
            raise TooManyRequests("Another text is being read. Try again shortly.", retry_after=5)
        try:
            self._count()
            with self._workers.borrowed("trial") as worker:
                found = worker.call(SECONDS, annotate, name, data)
        except CallError as error:
            raise ScholarKGError(f"{name}: reading it {error}") from None
        finally:
            self._busy.release()
        if isinstance(found, Skipped):
            raise ScholarKGError(f"{found.source}: {found.cause}")
        return found

    def _count(self) -> None:
        now = time.monotonic()
        if len(self._starts) == PER_MINUTE and (wait := self._starts[0] + 60 - now) > 0:
            raise TooManyRequests(
                f"This page reads {PER_MINUTE} texts a minute. For more, use `scholarkg extract`.",
                retry_after=int(wait) + 1,
            )
        self._starts.append(now)


def trial(*, enabled: bool) -> Blueprint:
    blueprint, reader = Blueprint("trial", __name__), Reader()

    @blueprint.route("/try", methods=["GET", "POST"])
    def page() -> Response:
        if not enabled:
            abort(403, "Trying a text is off, since this server is not on loopback alone.")
        if request.method != "POST":
            return _page(text=_EXAMPLE if "example" in request.args else "")
        _refuse_other_sites()
        text = ""
        try:
            text, files = _posted()
            if len(files) > 1 or not (files or text.strip()):
                raise ScholarKGError("paste some text, or choose one file")
            name, data = files[0] if files else ("pasted.txt", text.encode())
            return _page(text=text, name=files and name, found=reader(name, data))
        except ScholarKGError as error:
            return _page(400, text=text, error=error)

    return blueprint


def _page(status: int = 200, **context: Any) -> Response:
    limits = {"megabytes": UPLOAD_BYTES // 10**6, "characters": CHARACTERS}
    html = render_template("trial.html", **limits, **context)
    return make_response(html, status, {"Cache-Control": "no-store"})


def _refuse_other_sites() -> None:
    """A browser says where a form came from; a script that says nothing is no other site."""
    if site := request.headers.get("Sec-Fetch-Site"):
        own = site in ("same-origin", "none")
    else:
        own = request.origin is None or request.origin.partition("://")[2] == request.host
    if not own:
        abort(403, "Only this site's own form may send a text.")


def _posted() -> tuple[str, list[tuple[str, bytes]]]:
    """Parsed here, since `request.files` would put a large file in a temporary one."""
    request.max_content_length = UPLOAD_BYTES
    try:
        _, form, files = parse_form_data(
            request.environ,
            stream_factory=lambda *_, **__: BytesIO(),
            max_content_length=request.max_content_length,
            max_form_parts=10,
        )
    except RequestEntityTooLarge:
        abort(
            413, f"This page takes {UPLOAD_BYTES // 10**6} MB. For more, use `scholarkg extract`."
        )
    chosen = [(file.filename, file.read()) for _, file in files.items(multi=True) if file.filename]
    return form.get("text", "").replace("\r\n", "\n"), chosen
