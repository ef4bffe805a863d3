"""RAM against time, for a run that steps an implementation through builds of different sizes."""

from collections.abc import Iterator, Sequence

from sigbench.analysis.views import CellFigure, CellView
from sigbench.report import readings
from sigbench.report.field import MOST_MARKS, alike_signing_times, pareto_front
from sigbench.report.model import Mark, Note, ScatterChart
from sigbench.report.wording import PLOTTED_OPERATION, cell_label, notes_of, pooled_notes
from sigbench.system.grouping import grouped

LEAST_STEPS = 3


def _ram(view: CellView) -> float:
    figure = view.cell.figure(PLOTTED_OPERATION, "ram")
    return figure.value if figure else 0


def _has_steps(timed: Sequence[CellFigure]) -> bool:
    builds = grouped((view for view, _ in timed), lambda view: view.cell.id.implementation)
    return any(len({*map(_ram, views)}) >= LEAST_STEPS for views in builds.values())


def _chart(platform: str, number: int, timed: Sequence[CellFigure]) -> ScatterChart:
    marks = [Mark(cell_label(view), (_ram(view), figure.value)) for view, figure in timed]
    view, figure = timed[0]
    notes = ["Filled marks are on the Pareto front, which the line joins."]
    notes += readings.length_note(readings.length_of(figure))
    notes += pooled_notes([(*notes_of(at), *readings.doubt_note(of)) for at, of in timed])
    run = f", run {view.run.label}" if view.run.is_among_others else ""
    return ScatterChart(
        name=f"{platform}-ram-against-time-{number}",
        title=f"RAM against signing time: {view.cell.id.scheme} on {platform} "
        f"({figure.evidence}{run})",
        x_title="RAM of signing (bytes)",
        y_title=f"Mean signing time ({figure.unit})",
        marks=sorted(marks, key=lambda mark: mark.at)[:MOST_MARKS],
        front=pareto_front([mark.at for mark in marks]),
        notes=[*map(Note, notes)],
    )


def ram_against_time(platform: str, views: Sequence[CellView]) -> Iterator[ScatterChart]:
    """A chart for each scheme in which some implementation has LEAST_STEPS sizes."""
    groups = (
        of_scheme
        for alike in alike_signing_times([view for view in views if _ram(view) > 0])
        for of_scheme in grouped(alike, lambda each: each.view.cell.id.scheme).values()
    )
    for number, group in enumerate(filter(_has_steps, groups), 1):
        yield _chart(platform, number, group)
