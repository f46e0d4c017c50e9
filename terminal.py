"""What commands show: tables on stdout; progress and summaries on stderr."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn
from rich.table import Table
from rich.text import Text

if TYPE_CHECKING:
    from .extractors.readers.inputs import Skipped
    from .kg.building import BuildSummary

_LOG_SECONDS = 30


def say(message: str) -> None:
    print(_printable(message), file=sys.stderr, flush=True)


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def show_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        table.add_column(Text(column), overflow="fold")
    for row in rows:
        table.add_row(*(Text(_printable("" if cell is None else str(cell))) for cell in row))
    Console(width=None if sys.stdout.isatty() else 10_000).print(table)


def list_skipped(skipped: Sequence["Skipped"]) -> None:
    if skipped:
        say(f"Skipped {counted(len(skipped), 'input')}:")
    for each in skipped:
        say(f"  {each.source}: {each.cause}")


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
    if summary.stale:
        say(
            f"Other models extracted {summary.stale:,} of them: build their files again to redo it."
        )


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
