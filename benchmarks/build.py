"""A whole build against the paper's method: BERT-base in PyTorch over every sentence."""

import random
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import ScholarKGError
from ..extractors.readers.formats import read
from ..extractors.readers.inputs import Input, UnreadableError
from ..extractors.readers.sources import find_files, unpack
from ..extractors.software.extractor import prose_sentences
from ..kg.folder import GraphFolder
from ..processes import usable_cores
from .command import run

_BASELINE = "google-bert/bert-base-cased"
_SAMPLE = 800
_BATCH = 16


def against_bert(papers: Sequence[Path], graph: Path) -> dict[str, float]:
    """Our side is the command from its start to its exit; the baseline's, the encoder alone."""
    sentences, articles = _sentences(papers)
    if not sentences:
        raise ScholarKGError("no paper could be read")
    started = time.perf_counter()
    run("build", *papers, "--graph", graph)
    ours = articles / (time.perf_counter() - started)
    theirs = articles / _bert_seconds(sentences)
    return {
        "Articles": articles,
        "Build, articles a second": ours,
        "BERT-base, articles a second": theirs,
        "Build, times as fast as BERT-base": ours / theirs,
        "Bytes of a real record": GraphFolder(graph).records.stat().st_size / articles,
    }


def _sentences(papers: Sequence[Path]) -> tuple[list[str], int]:
    sentences, articles = [], 0
    files = (file for file in find_files(papers) if isinstance(file, Path))
    for paper in (paper for file in files for paper in unpack(file) if isinstance(paper, Input)):
        with suppress(UnreadableError):  # the build reports it
            document = read(paper)
            sentences += [sentence.of(document.text) for sentence in prose_sentences(document)]
            articles += 1
    return sentences, articles


def _bert_seconds(sentences: list[str]) -> float:
    """The time for all sentences, scaled by word pieces from a sample in batches of like length."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(usable_cores())
    tokenizer, model = (
        AutoTokenizer.from_pretrained(_BASELINE),
        AutoModel.from_pretrained(_BASELINE),
    )
    pieces = tokenizer(sentences, truncation=True)["input_ids"]
    # Whole batches are sampled, so that they need no more padding than in a full run.
    pieces.sort(key=len)
    batches = [pieces[start : start + _BATCH] for start in range(0, len(pieces), _BATCH)]
    sample = random.Random(0).sample(batches, min(_SAMPLE // _BATCH, len(batches)))
    inputs = [tokenizer.pad({"input_ids": batch}, return_tensors="pt") for batch in sample]
    with torch.inference_mode():
        model(**inputs[0])
        started = time.perf_counter()
        for batch in inputs:
            model(**batch)
        seconds = time.perf_counter() - started
    return seconds * sum(map(len, pieces)) / sum(len(ids) for batch in sample for ids in batch)
