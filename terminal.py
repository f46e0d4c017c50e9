"""What commands show: tables on stdout; progress and summaries on stderr."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from time import monotonic
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn
from rich.prompt import Prompt
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from .extractors.readers.inputs import Skipped
    from .kg.building import BuildSummary
    from .kg.decisions import Decision
    from .kg.review import Question

_LOG_SECONDS = 30
_HARMLESS_LISTED = 20
_FOLDED_ROWS, _PADDED_WIDTH = 1_000, 80


def say(message: str) -> None:
    print(_printable(message), file=sys.stderr, flush=True)


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def show_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    texts = [[_printable("" if cell is None else str(cell)) for cell in row] for row in rows]
    if not sys.stdout.isatty() or len(texts) > _FOLDED_ROWS:
        return _show_unfolded(columns, texts)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        table.add_column(Text(column), overflow="fold")
    for row in texts:
        table.add_row(*map(Text, row))
    return Console().print(table)


def _show_unfolded(columns: Sequence[str], rows: list[list[str]]) -> None:
    """One line to a row, as other programs expect. Folding takes a second for each thousand."""
    lines = [[" ".join(cell.split()) for cell in row] for row in (columns, *rows)]
    widths = [min(max(map(len, column)), _PADDED_WIDTH) for column in zip(*lines, strict=True)]
    for line in (lines[0], ["-" * width for width in widths], *lines[1:]):
        print("   ".join(map(str.ljust, line, widths)).rstrip())


def list_skipped(skipped: Sequence["Skipped"]) -> None:
    if skipped:
        say(f"Skipped {counted(len(skipped), 'input')}:")
    # A PMC package has dozens of figures to a paper: they must not bury what was lost.
    harmless = [each for each in skipped if each.harmless]
    for each in (*(each for each in skipped if not each.harmless), *harmless[:_HARMLESS_LISTED]):
        say(f"  {each.source}: {each.cause}")
    if len(harmless) > _HARMLESS_LISTED:
        say(f"  and {len(harmless) - _HARMLESS_LISTED:,} more figures, data files and the like")


def summarize_build(summary: "BuildSummary", graph: object) -> None:
    list_skipped(summary.skipped)
    for name in summary.not_found:
        say(f"Not removed: no paper in the graph is known as {name}")
    if summary.generation is None:
        say("No paper could be read, so no graph was built.")
        return
    removed = f", removed {summary.removed:,}" if summary.removed else ""
    say(
        f"Extracted {counted(summary.extracted, 'paper')}, had {summary.known:,} already, "
        f"skipped {len(summary.skipped):,}{removed}, in {summary.seconds:.1f} s."
    )
    say(f"{graph} holds {counted(summary.articles, 'article')} (generation {summary.generation}).")
    counts, articles = summary.statistics, f"of {counted(summary.articles, 'article')}"
    if "scimago" in summary.supplied:
        say(
            f"SCImago matched {counts['journals in SCImago']:,} of "
            f"{counted(counts['journals'], 'journal')}, and ranks "
            f"{counts['articles with a journal rank']:,} {articles}."
        )
    if "icite" in summary.supplied:
        say(f"iCite matched {counts['articles with a citation count']:,} {articles}.")
    if "ror" in summary.supplied:
        say(f"ROR matched an affiliation in {counts['articles with an institution']:,} {articles}.")
    if summary.redone:
        say(f"Redid {counted(summary.redone, 'stale record')} that other models had made.")
    if summary.stale:
        say(
            f"Kept {counted(summary.stale, 'stale record')} that other models made: "
            "give those papers again to redo them."
        )


def show_questions(questions: Sequence["Question"]) -> None:
    if not questions:
        return say("There is nothing to review.")
    columns = ["kind", "name", "other name", "now", "articles", "example", "other example"]
    return show_table(
        columns, ([*q[:3], "merged" if q.merged else "apart", *q[4:]] for q in questions)
    )


def ask_about(questions: Sequence["Question"]) -> list["Decision"]:
    """The answers given before the user quits, in whatever way."""
    decisions = []
    with suppress(KeyboardInterrupt, EOFError):
        for number, each in enumerate(questions, start=1):
            now = "merged" if each.merged else "apart"
            moved = counted(each.articles, "article")
            say(f"\n{number} of {len(questions)}: {each.kind}, now {now}, {moved}")
            say(f"  {each.name}: {each.sentence}\n  {each.other}: {each.other_sentence}")
            answer = Prompt.ask(
                "The same? (yes, no, skip, quit)", choices=list("ynsq"), case_sensitive=False
            )
            if answer == "q":
                break
            if answer != "s":
                decisions.append(each.answered(answer == "y"))
    return decisions


class Bar:
    """A progress bar with the time left; in a log, a line now and then."""

    def __init__(self, progress: Progress, description: str) -> None:
        self._progress, self._task = progress, progress.add_task(description, total=None)
        self._logged = monotonic()

    def update(self, done: int, total: int) -> None:
        self._progress.update(self._task, completed=done, total=total)
        if self._progress.disable and monotonic() > self._logged + _LOG_SECONDS:
            self._logged, task = monotonic(), self._progress.tasks[-1]
            left = f", {task.time_remaining / 60:.1f} min left" if task.time_remaining else ""
            say(f"{task.description}: {task.percentage:.0f}%{left}")

    def next_step(self, description: str) -> None:
        self._progress.remove_task(self._task)
        self._task = self._progress.add_task(description, total=None)


@contextmanager
def progress_bar(description: str, wanted: bool = True) -> Iterator[Bar]:
    with Progress(
        *Progress.get_default_columns(),
        "left, after",
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
        speed_estimate_period=300,
        disable=not (wanted and sys.stderr.isatty()),
    ) as progress:
        yield Bar(progress, description)


def _printable(text: str) -> str:
    """Text from a paper or a file's name must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", " ", text)
