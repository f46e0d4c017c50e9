"""Where the marks of a chart go. Places are percentages, so a chart fits any width while its text
keeps its size; templates/charts.html draws them as SVG.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from ...queries import Chart
from .cells import Cell, Grid, figure, heading

MOST_SERIES, MOST_BARS = 8, 25

Series = dict[str, list[tuple[Cell, Cell]]]
Ticks = list[tuple[float, str]]


class Bar(NamedTuple):
    series: int
    length: float
    note: str


class Bars(NamedTuple):
    """A row for each category, with its name, its figures and a bar for each series."""

    rows: list[tuple[Cell, str, list[Bar]]]
    legend: list[str]
    stacked: bool
    partial: bool
    of_whole: bool = False
    """Whether the full width is 100%, and not the longest bar."""
    kind: str = "bars"


class Plot(NamedTuple):
    """Lines or columns over a numeric axis. A point is (x, y, note), with y from the top."""

    series: list[list[tuple[float, float, str]]]
    legend: list[str]
    x_ticks: Ticks
    y_ticks: Ticks
    across: str
    column_width: float
    partial: bool
    kind: str = "plot"


class Spoke(NamedTuple):
    x: float
    y: float
    radius: float
    width: float
    name: Cell
    note: str


def drawn(chart: Chart, grid: Grid) -> Bars | Plot | None:
    """None if no row has values to draw. Only the largest series and the first bars are drawn."""
    series = _series(chart, grid)
    if not series:
        return None
    largest = sorted(series, key=lambda name: -sum(abs(_number(y)) for _, y in series[name]))
    kept = {name: points for name, points in series.items() if name in largest[:MOST_SERIES]}
    if chart.x in grid.numeric:
        return _plot(chart, kept, len(kept) < len(series))
    return _bars(chart, [row[chart.x] for row in grid.rows], kept, len(kept) < len(series))


def network(grid: Grid) -> list[Spoke]:
    """Neighbours around a centre: the more articles the larger, the more similar the thicker."""
    most, closest = (max(_number(row[c]) for row in grid.rows) for c in ("articles", "similarity"))
    spokes = []
    for place, row in enumerate(grid.rows):
        angle = 2 * math.pi * place / len(grid.rows) + (math.pi / 2 if len(grid.rows) < 3 else 0)
        x, y = 50 + 36 * math.sin(angle), 50 - 33 * math.cos(angle)
        radius = 5 + 10 * math.sqrt(_number(row["articles"]) / most)
        width = 0.75 + 4 * _number(row["similarity"]) / (closest or 1)
        note = f"{row['articles'].text} articles together, similarity {row['similarity'].text}"
        spokes.append(Spoke(round(x, 1), round(y, 1), radius, width, row["name"], note))
    return spokes


def _series(chart: Chart, grid: Grid) -> Series:
    series: Series = {}
    for row in grid.rows:
        for column in chart.y:
            x, y = row[chart.x], row[column]
            if x.value is None or y.value is None:
                continue
            if chart.log and chart.x in grid.numeric and min(_number(x), _number(y)) <= 0:
                continue
            names = [row[chart.series].text] if chart.series else []
            names += [heading(column)] if len(chart.y) > 1 or not names else []
            series.setdefault(": ".join(names), []).append((x, y))
    return series


def _bars(chart: Chart, order: list[Cell], series: Series, partial: bool) -> Bars:
    groups: dict[Cell, list[tuple[int, str, Cell]]] = {}
    for number, (name, points) in enumerate(series.items()):
        for x, y in points:
            groups.setdefault(x, []).append((number, name, y))
    shown = [(x, groups[x]) for x in dict.fromkeys(order) if x in groups][:MOST_BARS]
    stacked = bool(chart.series)
    extent: Callable[[Any], float] = sum if stacked else max
    longest = max(extent(abs(_number(y)) for *_, y in group) for _, group in shown) or 1
    rows = [
        (
            x,
            "" if stacked and len(group) > 1 else " · ".join(y.text for *_, y in group),
            [Bar(n, 100 * abs(_number(y)) / longest, f"{name}: {y.text}") for n, name, y in group],
        )
        for x, group in shown
    ]
    return Bars(rows, list(series), stacked, partial or len(groups) > MOST_BARS)


def _plot(chart: Chart, series: Series, partial: bool) -> Plot:
    xs, ys = ([_number(p[axis]) for each in series.values() for p in each] for axis in (0, 1))
    columns = chart.kind == "bar" and len(series) == 1 and not chart.log
    if chart.log:
        (x_at, x_ticks), (y_at, y_ticks) = _logarithmic(xs), _logarithmic(ys)
    else:
        margin = max(0.5, (6 - (max(xs) - min(xs))) / 2) if columns or len(set(xs)) == 1 else 0
        x_at, x_ticks = _linear(min(xs) - margin, max(xs) + margin, whole=True, outward=False)
        whole = all(y == int(y) for y in ys) and not chart.y[0].endswith("share")
        y_at, y_ticks = _linear(min(0, *ys), max(0, *ys) or 1, whole=whole, outward=True)
    lines = [
        sorted(
            (x_at(_number(x)), round(100 - y_at(_number(y)), 2), f"{name}, {x.text}: {y.text}")
            for x, y in points
        )
        for name, points in series.items()
    ]
    return Plot(
        lines,
        list(series),
        [(x_at(tick), figure(chart.x, tick)) for tick in x_ticks],
        [(100 - y_at(tick), figure(chart.y[0], tick)) for tick in y_ticks],
        heading(chart.x),
        0.72 * (x_at(xs[0] + 0.5) - x_at(xs[0] - 0.5)) if columns else 0,
        partial,
    )


Scale = tuple[Callable[[float], float], list[float]]


def _linear(low: float, high: float, *, whole: bool, outward: bool) -> Scale:
    """Ticks at round numbers. If `outward`, the axis grows to end on them."""
    rough = max((high - low) / 5, 1 if whole else 1e-9)
    power = 10 ** math.floor(math.log10(rough))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)
    if outward:
        low, high = math.floor(low / step) * step, math.ceil(high / step) * step
    ticks = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
    return lambda v: round(100 * (v - low) / (high - low), 2), [n * step for n in ticks]


def _logarithmic(values: list[float]) -> Scale:
    low = math.floor(math.log10(min(values)))
    high = max(math.ceil(math.log10(max(values))), low + 1)
    ticks = [10**power for power in range(low, high + 1)]
    return lambda v: round(100 * (math.log10(v) - low) / (high - low), 2), ticks


def _number(cell: Cell) -> float:
    return cell.value if isinstance(cell.value, int | float) else 0
