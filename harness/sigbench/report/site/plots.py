"""The geometry of the history plots; parts.html draws it. Run i of a view is at x = i + 0.5."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.history import FigureKind, Lines, Stretch
from sigbench.report.digits import SUFFIXES, estimate_text
from sigbench.report.model import Note
from sigbench.report.page import axes
from sigbench.report.page.axes import PlotAxis
from sigbench.report.page.templates import colour_classes
from sigbench.report.site.history import Timeline
from sigbench.report.wording import (
    PLOTTED_OPERATION,
    metric_rank,
    metric_title,
    operation_rank,
    pooled_notes,
)
from sigbench.store.metrics import METRICS

MOST_PLOTS = 400  # on one page
MOST_DOTTED_RUNS = 60  # beyond this, only figures that no line reaches get a dot
_MAIN_METRICS = [name for name, each in METRICS.items() if each.is_prominent]


class DrawnLine(NamedTuple):
    label: str
    colour: str
    stroke: str  # SVG paths in a box as wide as the number of runs, and 100 high
    dots: str
    band: str
    latest: str
    readings: str  # JSON: [first, last, text] for each stretch


class HistoryPlot(NamedTuple):
    title: str
    subtitle: str
    axis: PlotAxis
    lines: list[DrawnLine]
    breaks: list[int]  # the places of runs that follow a change of conditions
    is_main: bool


class SchemePlots(NamedTuple):
    scheme: str
    plots: list[HistoryPlot]
    notes: list[Note]


@lru_cache(maxsize=4096)
def text_of(kind: FigureKind, figure: Estimate) -> str:
    return estimate_text(figure, kind.unit)


def title_of(kind: FigureKind) -> str:
    operation, metric, *_ = kind
    return f"{metric_title(metric)} of {operation}" if operation else metric_title(metric)


def subtitle_of(kind: FigureKind) -> str:
    _, metric, length, unit, evidence, baseline = kind
    words = ["" if unit in (*SUFFIXES, metric, "count") else unit, evidence]
    words += [f"over {baseline}"] if baseline else []
    words += [] if length is None else [f"{length:,}-byte messages"]
    return ", ".join(filter(None, words))


def _from(line: Sequence[Stretch], start: int) -> list[Stretch]:
    """Returns what a view that begins at `start` can draw, with places counted from there."""
    kept: list[Stretch] = []
    for each in line:
        if each.last >= start and 0 <= each.figure.value <= axes.LARGEST:
            first = max(each.first - start, 0)
            joined = each.joined and bool(kept) and kept[-1].last == first - 1
            kept.append(Stretch(first, each.last - start, each.figure, joined, each.era))
    return kept


def _axis(lines: Lines) -> PlotAxis | None:
    # An interval is inside the axis unless it reaches beyond half or twice its figure.
    values = [
        min(max(bound, each.figure.value / 2), each.figure.value * 2)
        for line in lines.values()
        for each in line
        for bound in (each.figure.value, *each.figure.ends)
    ]
    if max(values, default=0) < axes.SMALLEST:
        return None
    return axes.from_zero(max(values)) if min(values) < axes.SMALLEST else axes.fitting(values)


def _pieces(line: Sequence[Stretch]) -> list[list[Stretch]]:
    pieces: list[list[Stretch]] = []
    for stretch in line:
        if not stretch.joined:
            pieces.append([])
        pieces[-1].append(stretch)
    return pieces


def _corners(piece: Sequence[Stretch], axis: PlotAxis, end: int | None = None) -> list[str]:
    corners = []
    for each in piece:
        value = each.figure.value if end is None else each.figure.ends[end]
        y = f"{100 - axis.at(value):.1f}"
        corners += [f"{x}.5 {y}" for x in dict.fromkeys((each.first, each.last))]
    return corners


def _line(
    label: str, colour: str, kind: FigureKind, line: list[Stretch], axis: PlotAxis, runs: int
) -> DrawnLine:
    stroke, dots, band = [], [], []
    for piece in _pieces(line):
        corners = _corners(piece, axis)
        if len(corners) > 1:
            stroke.append(f"M{'L'.join(corners)}")
        if runs <= MOST_DOTTED_RUNS or len(corners) == 1:
            dots += corners
        if len(corners) > 1 and any(each.figure.half_width for each in piece):
            outline = _corners(piece, axis, end=0) + _corners(piece, axis, end=1)[::-1]
            band.append(f"M{'L'.join(outline)}Z")
    readings = [(each.first, each.last, text_of(kind, each.figure)) for each in line]
    return DrawnLine(
        label,
        colour,
        "".join(stroke),
        "".join(f"M{corner}h0" for corner in dots),
        "".join(band),
        readings[-1][2] if line[-1].last == runs - 1 else "–",
        json.dumps(readings, ensure_ascii=False, separators=(",", ":")),
    )


def _rank(kind: FigureKind) -> tuple[bool, int, bool, int]:
    operation, metric, *_ = kind
    is_plotted_first = operation == PLOTTED_OPERATION
    rank = metric_rank(metric), not is_plotted_first, operation_rank(operation)
    return metric not in _MAIN_METRICS, *rank


def plots_of(
    timeline: Timeline, start: int, most: int = MOST_PLOTS
) -> tuple[list[SchemePlots], int]:
    """Returns the plots of the runs from `start` on, and the number that found no room."""
    colours = colour_classes(label for lines in timeline.notes.values() for label in lines)
    wanted = [(scheme, kind) for scheme, kinds in timeline.schemes.items() for kind in kinds]
    runs = len(timeline.runs) - start
    upheavals = {each.place - start for each in timeline.upheavals if each.place > start}
    plots: dict[str, list[HistoryPlot]] = {scheme: [] for scheme in timeline.schemes}
    drawn = left_out = 0
    for scheme, kind in sorted(wanted, key=lambda pair: _rank(pair[1])):
        if drawn == most:
            left_out += 1
            continue
        whole = timeline.schemes[scheme][kind].items()
        lines = {label: shown for label, line in whole if (shown := _from(line, start))}
        if axis := _axis(lines):
            drawn += 1
            openings = {s.first for line in lines.values() for s in line[1:] if not s.joined}
            plots[scheme].append(
                HistoryPlot(
                    title_of(kind),
                    subtitle_of(kind) + axis.remark,
                    axis,
                    [_line(k, colours[k], kind, line, axis, runs) for k, line in lines.items()],
                    sorted(openings & upheavals),
                    kind.metric in _MAIN_METRICS,
                )
            )
    return [
        SchemePlots(scheme, found, [*map(Note, pooled_notes([*timeline.notes[scheme].values()]))])
        for scheme, found in plots.items()
        if found
    ], left_out
