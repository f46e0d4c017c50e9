"""The command. Imports wait until they are needed, so that it starts at once."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Context, Exit, Option, Typer

from .errors import ScholarKGError

if TYPE_CHECKING:
    from .extractors.readers.inputs import Skipped

app = Typer(
    help="Turn research papers into a knowledge graph of what they stand on, and query it.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


class Format(StrEnum):
    table = "table"
    csv = "csv"
    json = "json"


class ExportFormat(StrEnum):
    nt = "nt"
    ttl = "ttl"
    parquet = "parquet"
    csv = "csv"
    graphml = "graphml"


class Network(StrEnum):
    software = "software"
    acknowledgements = "acknowledgements"


class Task(StrEnum):
    software = "software"
    linking = "linking"
    references = "references"
    acknowledgements = "acknowledgements"
    urls = "urls"
    organizations = "organizations"


_PATHS = Argument(metavar="PATH...", help="Files, folders or archives of papers.")
Graph = Annotated[Path, Option(metavar="DIR", help="The graph folder.")]
Only = Annotated[
    str | None, Option(metavar="NAMES", help="Some of software,urls,acknowledgements,references.")
]
Models = Annotated[
    Path | None,
    Option(
        metavar="DIR",
        help="Models that `train` wrote. A graph keeps to them until `--models shipped`.",
    ),
]
Workers = Annotated[
    int | None, Option(min=1, metavar="N", help="Processes; by default one a core.")
]
Strict = Annotated[bool, Option("--strict", help="Exit with 1 if any input was skipped.")]
Timeout = Annotated[float, Option(min=0.001, metavar="SECONDS", help="The time limit of a query.")]
Pair = tuple[str, str] | None
Corpus = Annotated[Path, Option(metavar="DIR", help="The folder of labelled corpora.")]


@app.callback()
def _no_option_twice(context: Context) -> None:
    # The last value would otherwise replace the others in silence.
    given = [argument.partition("=")[0] for argument in sys.argv[1:]]
    command = context.command.commands[context.invoked_subcommand]  # type: ignore[attr-defined]
    for each in command.params:
        if not each.multiple and each.opts[0].startswith("--") and given.count(each.opts[0]) > 1:
            raise BadParameter("it can be given only once in a run", param_hint=each.opts[0])


@app.command()
def fetch(
    query: Annotated[
        str, Argument(help="A Europe PMC search, or a file of DOIs, PMIDs or PMCIDs.")
    ],
    out: Annotated[Path, Option(metavar="DIR", help="Where the papers go.")],
    limit: Annotated[
        int | None, Option(min=1, metavar="N", help="At most this many papers.")
    ] = None,
    service: Annotated[str | None, Option(metavar="URL", help="Another REST address.")] = None,
    strict: Strict = False,
) -> None:
    """Download open-access papers from Europe PMC. Run it again to resume."""
    from .extractors.fetch import EUROPE_PMC, fetch
    from .terminal import progress_bar, say

    with progress_bar("Fetching") as bar:
        summary = fetch(query, out, limit, service=service or EUROPE_PMC, on_progress=bar.update)
    say(str(summary))
    if not summary.papers or (strict and summary.failed):
        raise Exit(1)


@app.command()
def build(
    graph: Graph,
    paths: Annotated[list[Path] | None, _PATHS] = None,
    remove: Annotated[
        list[str] | None,
        Option(
            metavar="ID",
            help="Drop a paper by DOI, PMCID, PMID or IRI, or all from a path. Repeatable.",
        ),
    ] = None,
    scimago: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="SCImago's journal ranks and domains. Repeatable."),
    ] = None,
    icite: Annotated[Path | None, Option(metavar="FILE", help="iCite's citation counts.")] = None,
    ror: Annotated[
        Path | None, Option(metavar="FILE", help="The ROR dump: institutions and countries.")
    ] = None,
    only: Only = None,
    models: Models = None,
    base_iri: Annotated[str | None, Option(metavar="IRI", help="What IRIs start with.")] = None,
    workers: Workers = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Extract on this Dask cluster.")
    ] = None,
    strict: Strict = False,
) -> None:
    """Build a graph from papers. Run it again to add more."""
    from .kg.building import build
    from .terminal import progress_bar, summarize_build

    with progress_bar("Reading papers") as bar:
        summary = build(
            paths or [],
            graph,
            remove=remove or [],
            scimago=scimago or [],
            icite=icite,
            ror=ror,
            only=_names(only),
            models=models,
            base_iri=base_iri,
            workers=workers,
            scheduler=scheduler,
            progress=bar.update,
            on_deriving=lambda: bar.next_step("Linking and loading"),
        )
    summarize_build(summary, graph)
    if summary.generation is None or summary.not_found or (strict and _lost(summary.skipped)):
        raise Exit(1)


@app.command()
def extract(
    paths: Annotated[list[Path], _PATHS],
    only: Only = None,
    models: Models = None,
    workers: Workers = None,
    strict: Strict = False,
) -> None:
    """Print what is found in each paper, as one line of JSON."""
    from msgspec import json

    from .extractors.batch import extract
    from .extractors.readers.inputs import Skipped
    from .terminal import counted, list_skipped, progress_bar, say

    papers, skipped = 0, []
    with progress_bar("Reading papers", wanted=not sys.stdout.isatty()) as bar:
        for result in extract(
            paths, only=_names(only), models=models, workers=workers, progress=bar.update
        ):
            if isinstance(result, Skipped):
                skipped.append(result)
            else:
                papers += 1
                _write(_one_json_line(json.encode(result)))
    list_skipped(skipped)
    say(f"Extracted {counted(papers, 'paper')}, skipped {len(skipped):,}.")
    if not papers or (strict and _lost(skipped)):
        raise Exit(1)


@app.command()
def query(
    graph: Graph,
    question: Annotated[
        str, Argument(metavar="NAME-OR-FILE", help="A canned query, or a file of SPARQL.")
    ],
    param: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="A parameter. Repeatable.")
    ] = None,
    format: Annotated[Format, Option(case_sensitive=False)] = Format.table,
    timeout: Timeout = 30,
) -> None:
    """Answer a query, such as top-software."""
    import warnings

    from .kg.answers import Table, answer
    from .terminal import say, show_table

    values: dict[str, list[str]] = {}
    for name, equals, value in (each.partition("=") for each in param or []):
        if not equals:
            raise BadParameter("write it as NAME=VALUE", param_hint="--param")
        values.setdefault(name, []).append(value)
    with warnings.catch_warnings(record=True) as notes:
        result = answer(graph, question, values, timeout)
    for note in notes:
        say(str(note.message))
    if format == Format.json:
        _write(result.body + b"\n")
    elif format == Format.csv:
        _write(Table.of(result).csv().encode())
    else:
        show_table(*Table.of(result))


@app.command()
def export(
    graph: Graph,
    format: Annotated[ExportFormat, Option(case_sensitive=False)],
    out: Annotated[
        Path, Option(metavar="PATH", help="A file; for parquet and csv, a folder of tables.")
    ],
    network: Annotated[Network, Option(help="Which one, for graphml.")] = Network.software,
) -> None:
    """Write the graph as RDF, as tidy tables, or as a network."""
    from .kg.exports import export
    from .terminal import say

    for file in export(graph, format.value, out, network=network.value):
        say(f"Wrote {file}")


@app.command()
def serve(
    graph: Graph,
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes a free one.")] = 8000,
    host: Annotated[str, Option(help="Any but loopback publishes the graph.")] = "127.0.0.1",
    timeout: Timeout = 30,
    allow_origin: Annotated[
        list[str] | None,
        Option(metavar="URL", help="Let this site's pages read a graph on loopback. Repeatable."),
    ] = None,
    url_prefix: Annotated[
        str, Option(metavar="PREFIX", help="Where a reverse proxy shows the site.")
    ] = "",
) -> None:
    """Serve a graph, read-only: a site to browse, and /sparql."""
    from .server import serve

    def announce(address: str) -> None:
        print(f"Serving {graph} at {address} (Ctrl-C stops it)", flush=True)

    serve(
        graph,
        host=host,
        port=port,
        timeout=timeout,
        allow_origins=allow_origin or [],
        url_prefix=url_prefix,
        on_ready=announce,
    )


@app.command()
def review(
    graph: Graph,
    export: Annotated[
        Path | None, Option(metavar="FILE", help="Write the questions as CSV, to a new file.")
    ] = None,
    answers: Annotated[
        Path | None, Option(metavar="FILE", help="Read that CSV, filled in.")
    ] = None,
    merge: Annotated[Pair, Option(metavar="NAME NAME", help="These are one.")] = None,
    split: Annotated[Pair, Option(metavar="NAME NAME", help="The first is not the second.")] = None,
    reject: Annotated[
        list[str] | None, Option(metavar="NAME-OR-IRI", help="Drop a name, or one mention.")
    ] = None,
    restore: Annotated[
        list[str] | None, Option(metavar="NAME-OR-IRI", help="Take a rejection back.")
    ] = None,
    models: Models = None,
) -> None:
    """Decide doubtful merges and correct mistakes. Decisions hold in every later build."""
    from .kg import review
    from .kg.building import build
    from .terminal import ask_about, counted, say, show_questions

    questions = review.review(graph)
    decisions = review.read_sheet(answers) if answers else []
    for same, names in ((True, merge), (False, split)):
        decisions += review.pair_decision(graph, same, *names) if names else []
    decisions += [d for subject in reject or [] for d in review.rejection(graph, subject)]
    decisions += [d for subject in restore or [] for d in review.restoration(graph, subject)]
    if export:
        with export.open("x", encoding="utf-8-sig", newline="") as file:
            file.write(review.sheet(questions))
        say(f"Wrote {counted(len(questions), 'question')}. Fill them in, then give --answers.")
    elif not (answers or decisions):
        if not sys.stdin.isatty() or not questions:
            return show_questions(questions)
        decisions = ask_about(questions)
    if decisions or answers:
        summary = build([], graph, decisions=decisions, models=models)
        say(f"Kept {counted(len(decisions), 'decision')} (generation {summary.generation}).")
    return None


@app.command()
def train(
    task: Task,
    corpus: Corpus,
    out: Annotated[Path, Option(metavar="DIR", help="The folder for --models.")] = Path("models"),
    base: Annotated[
        str | None, Option(metavar="NAME", help="Another encoder to start from.")
    ] = None,
    epochs: Annotated[
        int | None, Option(min=1, metavar="N", help="Of the software tagger.")
    ] = None,
) -> None:
    """Rebuild models from labelled corpora; `software` includes `linking`."""
    import logging

    from .models import train
    from .terminal import say

    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("scholarkg").setLevel(logging.INFO)
    train(task.value, corpus, out, base=base, epochs=epochs)
    say(f"Use the new models with --models {out}")


@app.command()
def evaluate(
    corpus: Corpus,
    tasks: Annotated[list[Task] | None, Argument(help="By default, all.")] = None,
    models: Models = None,
    devel: Annotated[bool, Option("--devel", help="Use the development parts.")] = False,
) -> None:
    """Measure the models on the test parts of labelled corpora."""
    from .models import evaluate
    from .terminal import show_table

    names = [task.value for task in tasks or Task]
    scores = evaluate(corpus, names, models=models, part="devel" if devel else "test")
    show_table(
        ["measure", "precision", "recall", "F1", "95% interval", "n"],
        (
            [
                each.measure,
                *(f"{value:.3f}" for value in (each.precision, each.recall, each.f1)),
                f"{each.low:.3f}–{each.high:.3f}",
                each.support,
            ]
            for each in scores
        ),
    )


@app.command()
def benchmark(
    papers: Annotated[list[Path] | None, Option(metavar="PATH", help="Articles to build.")] = None,
    pdfs: Annotated[Path | None, Option(metavar="DIR", help="PDFs to read.")] = None,
    corpus: Annotated[
        Path | None, Option(metavar="DIR", help="Corpora, for names to link.")
    ] = None,
    articles: Annotated[
        list[int] | None,
        Option(min=1, metavar="N", help="The size of a graph to generate. Repeatable."),
    ] = None,
    soak: Annotated[
        float, Option(min=1, metavar="SECONDS", help="How long to keep the largest under load.")
    ] = 300,
) -> None:
    """Time scholarkg against its peers. Each benchmark runs if it is given its input."""
    from .benchmarks.suite import benchmark

    for name, value in benchmark(
        papers=papers or [], pdfs=pdfs, corpus=corpus, articles=articles or [], soak=soak
    ):
        print(f"{value:14,.3f}  {name}", flush=True)


def main() -> None:
    from sqlite3 import DatabaseError

    try:
        app()
    except (ScholarKGError, OSError, DatabaseError) as error:
        from .terminal import say

        say(f"scholarkg: {error}")
        sys.exit(1)


def _lost(skipped: "list[Skipped]") -> bool:
    return not all(each.harmless for each in skipped)


def _names(listed: str | None) -> list[str] | None:
    return None if listed is None else listed.split(",")


def _one_json_line(encoded: bytes) -> bytes:
    """Some programs end a line at these characters too, though JSON allows them in a string."""
    for character in "\x85\u2028\u2029":
        encoded = encoded.replace(character.encode(), b"\\u%04x" % ord(character))
    return encoded + b"\n"


def _write(data: bytes) -> None:
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()
