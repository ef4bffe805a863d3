"""A paper's figures: our curves, with the published points on them."""

import math

from sigbench.analysis.papers.comparison import Comparison
from sigbench.analysis.papers.definition import Plot
from sigbench.analysis.papers.formulas import Missing
from sigbench.inputs.document import Place
from sigbench.report.model import Chart, Curve, Note
from sigbench.report.papers.tables import label_of


def _chart(comparison: Comparison, plot: Plot, place: Place) -> Chart:
    study = comparison.study
    marked = [
        (row.fields["scheme"], (row.value, marks.y))
        for index, marks in enumerate(plot.marks)
        for row in study.select(marks.where, (*place, "marks", index))
        if row.value is not None
    ]
    curves, notes = [], dict.fromkeys(plot.notes)
    for row in study.select(plot.where, place):
        scheme = row.fields["scheme"]
        label, line = label_of(scheme, study.paper.labels)[1], []
        try:
            for x in range(math.ceil(plot.x_ticks[0]), math.floor(plot.x_ticks[-1]) + 1):
                y = comparison.work_out(plot.y, row, (*place, "y"), {"x": str(x)})
                line.append((float(x), y.value))
                notes[f"Lines are ours ({y.own_evidence}), and rings are published."] = None
        except Missing as missing:
            notes[f"No line for {label}: {missing}."] = None
        curves.append(Curve(label, line, [point for name, point in marked if name == scheme]))
    ticks = tuple(plot.x_ticks), tuple(plot.y_ticks)
    return Chart(
        plot.name, plot.title, plot.x_title, plot.y_title, *ticks, curves, [*map(Note, notes)]
    )


def paper_charts(comparison: Comparison) -> list[Chart]:
    plots = comparison.study.paper.figures
    return [_chart(comparison, plot, ("figures", index)) for index, plot in enumerate(plots)]
