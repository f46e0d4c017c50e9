"""All benchmarks in one call."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import ScholarKGError
from ..extractors.readers.sources import find_files
from ..models import needing_extra, software_corpora
from . import build, growth, interfaces, linking, querying, references, serving
from .virtuoso import virtuoso

Figures = Iterator[tuple[str, float]]


def benchmark(
    *,
    papers: Sequence[Path] = (),
    pdfs: Path | None = None,
    corpus: Path | None = None,
    articles: Sequence[int] = (),
    soak: float = 300,
) -> Figures:
    """Each figure as it is measured, of the benchmarks that are given their input.

    `articles` are the sizes of generated graphs, the largest of which is queried and served, under
    load for `soak` seconds. Run it on an idle machine. Raises ScholarKGError.
    """
    if not (papers or pdfs or corpus or articles):
        raise ScholarKGError("give at least one of --papers, --pdfs, --corpus and --articles")
    with needing_extra("benchmark"):
        # First, because a new process inherits the peak of memory that this one has reached.
        if corpus:
            yield from linking.at_scale(software_corpora(corpus)).items()
        if pdfs:
            yield from references.against_refextract(sorted(pdfs.glob("*.pdf"))).items()
        if papers:
            with TemporaryDirectory() as real:
                yield from build.against_bert(papers, Path(real)).items()
                if articles:
                    yield from growth.likeness(Path(real)).items()
            files = [file for file in find_files(papers) if isinstance(file, Path)]
            usual = sorted(files, key=lambda file: file.stat().st_size)[len(files) // 2]
            yield from interfaces.on_one_paper(usual).items()
        if articles:
            with TemporaryDirectory() as scratch:
                graph = Path(scratch) / "graph"
                yield from growth.growth(articles, papers, keep=graph).items()
                yield from on_a_generated_graph(graph, soak)


def on_a_generated_graph(graph: Path, soak: float) -> Figures:
    yield from interfaces.on_a_graph(graph).items()
    yield from serving.pages(graph).items()
    with virtuoso(graph) as peer:
        yield from querying.querying(graph, peer).items()
        yield from serving.against_virtuoso(graph, peer).items()
    yield from serving.soak(graph, soak).items()
