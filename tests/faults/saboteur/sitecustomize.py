"""Python runs this in each process that has this folder on its path. It makes things go wrong.

SABOTEUR is a folder. There, `extracted` gets a line for each extraction: the process, how many
models it has loaded, and the paper. A paper misbehaves if it starts with one of the words below.

SABOTEUR_STOP is "SIGNAL NUMBER WORD". The command sends itself that signal just before that one of
its changes to the disk (counting those whose description has the word).
"""

import os
import signal
import sys
import time
from pathlib import Path

FOLDER = Path(os.environ.get("SABOTEUR", ""))
CHANGES = {"open", "os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.link", "sqlite3.connect"}


def watch_worker():
    from scholarkg.extractors import pipeline
    from scholarkg.extractors.readers import formats

    read, to_record = formats.read, pipeline.to_record

    def badly_read(paper):
        if paper.data.startswith(b"HANG"):
            time.sleep(600)
        if paper.data.startswith(b"CRASH"):
            os.kill(os.getpid(), signal.SIGSEGV)
        if paper.data.startswith(b"PRINT"):
            print("chatter", flush=True)
        return read(paper)

    def noted_record(document, *arguments):
        with (FOLDER / "extracted").open("a") as log:
            loaded = pipeline._extractor.cache_info().misses
            print(os.getpid(), loaded, Path(document.source).name, file=log)
        while document.text.startswith("WAIT") and not (FOLDER / "go").exists():
            time.sleep(0.02)
        return to_record(document, *arguments)

    formats.read, pipeline.to_record = badly_read, noted_record


def stop_at(name, number, word=""):
    left = int(number)

    def count(event, arguments):
        nonlocal left
        if event not in CHANGES or (event == "open" and not arguments[2] & os.O_ACCMODE):
            return
        change = f"{event}:{arguments[0]}"
        if word in change and "__pycache__" not in change:
            left -= 1
            if left == 0:
                os.kill(os.getpid(), signal.Signals[name])

    sys.addaudithook(count)


if "scholarkg.processes" in sys.orig_argv[-1]:
    if "SABOTEUR" in os.environ:
        watch_worker()
elif "SABOTEUR_STOP" in os.environ:
    stop_at(*os.environ.pop("SABOTEUR_STOP").split())
