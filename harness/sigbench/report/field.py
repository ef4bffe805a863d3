"""What sets schemes beside each other: where each stands, and size against time."""

from collections.abc import Iterator, Sequence

from sigbench.analysis.views import CellFigure, CellView
from sigbench.report import readings
from sigbench.report.model import NOTHING, Column, Entry, Mark, Note, Point, ScatterChart, Table
from sigbench.report.wording import PLOTTED_OPERATION, cell_label, notes_of, pooled_notes
from sigbench.store import SchemeFacts
from sigbench.system.grouping import grouped

MOST_MARKS = 60


def schemes_table(views: Sequence[CellView]) -> Table:
    known: dict[str, SchemeFacts] = {
        view.cell.id.scheme: view.cell.scheme for view in views if view.cell.scheme.stated()
    }
    rows = [
        [
            Entry(name),
            Entry(str(facts.level), facts.level) if facts.level else NOTHING,
            Entry(facts.standing) if facts.standing else NOTHING,
            Entry(facts.remark) if facts.remark else NOTHING,
        ]
        for name, facts in known.items()
    ]
    about = Column("NIST level", "number"), Column("Standing", "word"), Column("Remark", "prose")
    return Table("schemes", "Schemes", [Column("Scheme"), *about], rows, headline=True)


def pareto_front(points: Sequence[Point]) -> list[Point]:
    """From left to right, those that no other point matches in one respect and beats in another."""
    front: list[Point] = []
    for point in sorted(set(points)):
        if not front or point[1] < front[-1][1]:
            front.append(point)
    return front


def _sent_bytes(view: CellView) -> float:
    sizes = view.cell.sizes
    if not {"public-key", "signature"} <= sizes.keys():
        return 0
    mean = view.cell.figure("", "signature")
    return sizes["public-key"] + (mean.value if mean else sizes["signature"])


def _chart(platform: str, number: int, timed: Sequence[CellFigure]) -> ScatterChart:
    fastest = [
        min(alike, key=lambda each: each.figure.value)
        for alike in grouped(timed, lambda each: each.view.cell.id.scheme).values()
    ]
    marks = [
        Mark(f"{view.cell.id.scheme} {cell_label(view)}", (_sent_bytes(view), figure.value))
        for view, figure in fastest
    ]
    front = pareto_front([mark.at for mark in marks])
    marks.sort(key=lambda mark: (mark.at not in front, mark.at))
    view, figure = fastest[0]
    notes = [
        "Each scheme's fastest signer. Filled marks are on the Pareto front, which the line joins."
    ]
    notes += readings.length_note(readings.length_of(figure))
    notes += pooled_notes([(*notes_of(at), *readings.doubt_note(of)) for at, of in fastest])
    if len({each.view.cell.scheme.level for each in fastest}) > 1:
        notes.append("The schemes claim different security levels.")
    if len(marks) > MOST_MARKS:
        notes.append(f"Only {MOST_MARKS} of {len(marks):,} schemes are marked.")
    run = f", run {view.run.label}" if view.run.is_among_others else ""
    return ScatterChart(
        name=f"{platform}-size-against-time" + (f"-{number}" if number > 1 else ""),
        title=f"Size against signing time on {platform} ({figure.evidence}{run})",
        x_title="Public key and signature (bytes)",
        y_title=f"Mean signing time ({figure.unit})",
        marks=marks[:MOST_MARKS],
        front=front,
        notes=[*map(Note, notes)],
    )


def alike_signing_times(views: Sequence[CellView]) -> list[list[CellFigure]]:
    """In groups that may share a chart: of one run, unit, evidence and message length."""
    timed = [
        CellFigure(view, figure)
        for view in views
        for figure in view.figures
        if (figure.operation, figure.metric) == (PLOTTED_OPERATION, "latency") and figure.value > 0
    ]

    def likeness(each: CellFigure) -> tuple[object, ...]:
        figure = each.figure
        return each.view.run.label, figure.unit, figure.evidence, figure.message_length

    return list(grouped(timed, likeness).values())


def size_against_time(platform: str, views: Sequence[CellView]) -> Iterator[ScatterChart]:
    """A chart for each group that has several families of schemes."""

    def is_varied(group: list[CellFigure]) -> bool:
        return len({view.cell.scheme.family or view.cell.id.scheme for view, _ in group}) > 1

    groups = alike_signing_times([view for view in views if _sent_bytes(view) > 0])
    for number, group in enumerate(filter(is_varied, groups), 1):
        yield _chart(platform, number, group)
