"""Linking at the size of the paper's graph."""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from ..extractors.software.corpora import somesci
from ..kg.linking.corpora import names_in
from ..kg.linking.evaluation import add_distractors
from ..kg.linking.linker import link

NAMES = 600_000


def at_scale(corpus: Path) -> dict[str, float]:
    """Runs in a new process, so that the peak of memory is its own."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        return pool.submit(_measure, corpus).result()


def _measure(corpus: Path) -> dict[str, float]:
    names = names_in(somesci(corpus, "train"))
    add_distractors(names, corpus, NAMES - len(names.by_key))
    started = time.perf_counter()
    link(names)
    seconds = time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        f"Linking {NAMES:,} names, seconds": seconds,
        f"Linking {NAMES:,} names, GB": peak / (1e9 if sys.platform == "darwin" else 1e9 / 1024),
    }
