"""A paper's figures with our curves on them, and ours against the published for each table."""

import math
from collections.abc import Iterator

from sigbench.analysis.papers.comparison import QUOTED, Comparison
from sigbench.analysis.papers.definition import Layout, Plot
from sigbench.analysis.papers.formulas import Missing
from sigbench.inputs.document import Place
from sigbench.report.model import AnyChart, Chart, Curve, Note, Point, RatioChart
from sigbench.report.papers.tables import label_of, other_unit, unit_name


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


def _against_published(
    comparison: Comparison, layout: Layout, place: Place
) -> Iterator[RatioChart]:
    series: dict[str, list[Point]] = {}
    evidence, left_out = set(), 0
    for row in comparison.study.select(layout.where, place):
        counterpart = comparison.counterpart(row)
        if row.value is None or counterpart.reason in QUOTED:
            continue
        if not (ours := counterpart.ours) or min(ours.value, row.value) <= 0:
            left_out += 1
            continue
        metric, unit = row.fields["metric"], unit_name(row.unit)
        label = label_of(metric, comparison.study.paper.labels)[1] or metric
        label += f" ({unit})" if unit and unit != label.lower() else ""
        label += f"; ours in {other}" if (other := other_unit(counterpart)) else ""
        series.setdefault(label, []).append((row.value, ours.value / row.value))
        evidence.add(str(ours.own_evidence))
    note = f"Each mark is a cell of the table; ours are {' or '.join(sorted(evidence))}."
    if left_out:
        note += f" Cells without two positive figures are left out: {left_out}."
    if series:
        name, title = f"{layout.name}-against-published", f"{layout.title}: ours against published"
        titles = "Published figure", "Ours over published"
        yield RatioChart(name, title, *titles, series, layout.name, [Note(note)])


def paper_charts(comparison: Comparison) -> list[AnyChart]:
    paper = comparison.study.paper
    charts: list[AnyChart] = [
        _chart(comparison, plot, ("figures", index)) for index, plot in enumerate(paper.figures)
    ]
    for index, layout in enumerate(paper.tables):
        charts += _against_published(comparison, layout, ("tables", index))
    return charts
