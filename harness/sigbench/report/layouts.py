"""The tables that a config lays out: any dimension as rows or columns, the others splitting it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sigbench.analysis.views import CellView
from sigbench.report import readings
from sigbench.report.assemble import DraftRow, assemble, place
from sigbench.report.bars import bar_chart
from sigbench.report.model import BarChart, Column, Table
from sigbench.report.points import (
    LENGTH,
    OF_A_FIGURE,
    Point,
    beside_quotes,
    first_match,
    own_points,
    quoted_points,
    shown,
    with_best_marked,
)
from sigbench.report.wording import metric_rank, operation_rank
from sigbench.store import TableLayout
from sigbench.store.vocabulary import DEFAULT_BUILD
from sigbench.system.grouping import common, grouped

# A scheme has its level, so that splits nothing further.
_DIMENSIONS = ("scheme", "implementation", "platform", "build", *OF_A_FIGURE)
_BOLD = "Bold: the best figure, and any that its 95% interval does not separate from it."


def _ranks(axis: str, patterns: Sequence[str], points: Sequence[Point]) -> dict[str, int]:
    """The axis's values in the order of `only`, and otherwise in the usual one."""
    values = list(dict.fromkeys(point.at[axis] for point in points))
    if axis in (LENGTH, "level"):
        values.sort(key=lambda value: (len(value), value))
    elif axis in ("operation", "metric"):
        values.sort(key=operation_rank if axis == "operation" else metric_rank)
    values.sort(key=lambda value: first_match(value, patterns) or 0)
    return {value: rank for rank, value in enumerate(values)}


def _with_length_note(point: Point) -> Point:
    reading = point.reading
    note = readings.length_note(point.at[LENGTH]) if reading.value is not None else ()
    return point._replace(reading=reading._replace(notes=(*note, *reading.notes)))


def _lift_notes(places: Iterable[tuple[DraftRow, Column]]) -> tuple[str, ...]:
    """Takes the notes that all the figures in these places share out of them."""
    found = [(line, column, line.readings[column]) for line, column in places]
    figures = [(line, column, r) for line, column, r in found if r.value is not None]
    shared = common([reading.notes for _, _, reading in figures])
    for line, column, reading in figures:
        own = tuple(note for note in reading.notes if note not in shared)
        line.readings[column] = reading._replace(notes=own)
    return shared


def _lift_all_notes(
    lines: Sequence[DraftRow], has_quotes: bool
) -> tuple[list[str], dict[Column, tuple[str, ...]]]:
    """Moves notes up as far as they hold, and returns those of the table and of each column."""
    places = [(line, column) for line in lines for column in line.readings]
    ours = [(line, at) for line, at in places if line.readings[at].evidence != "published"]
    of_table = [*_lift_notes(ours if has_quotes else places)]
    by_column = grouped(places, lambda place: place[1])
    of_columns = {column: _lift_notes(alike) for column, alike in by_column.items()}
    for line in lines:
        if all(reading.value is not None for reading in line.readings.values()):
            line.notes = _lift_notes((line, column) for column in line.readings)
    return of_table, of_columns


class LaidOut:
    """The tables and charts of one layout."""

    def __init__(self, layout: TableLayout, views: Sequence[CellView]) -> None:
        self._layout = layout
        with_run = any(view.run.is_among_others for view in views)
        self._rows = [*layout.rows, "run"] if with_run else layout.rows
        own = own_points(layout, views)
        splitting = [axis for axis in _DIMENSIONS if axis not in (*layout.rows, *layout.columns)]
        lengths = {point.at[LENGTH] for point in own}
        self._notes_length = LENGTH in splitting and sum(map(str.isdigit, lengths)) < 2
        self._points = [*own, *quoted_points(layout, own, by_length=not self._notes_length)]
        if self._notes_length:
            splitting.remove(LENGTH)
        if "build" in splitting and {each.at["build"] for each in self._points} <= {DEFAULT_BUILD}:
            splitting.remove("build")
        self._splitting = splitting
        only = {str(axis): patterns for axis, patterns in layout.only.items()}
        axes = self._points[0].at if self._points else {}
        self._ranks = {axis: _ranks(axis, only.get(axis, ()), self._points) for axis in axes}
        self._parts = self._along(splitting, self._points)

    def _along(self, axes: Sequence[str], points: Sequence[Point]) -> list[list[Point]]:
        def ranks(point: Point) -> tuple[tuple[int, str], ...]:
            cites = {"implementation": point.cite}
            return tuple((self._ranks[axis][point.at[axis]], cites.get(axis, "")) for axis in axes)

        groups = grouped(points, ranks)
        return [groups[key] for key in sorted(groups)]

    def _column(self, point: Point) -> Column:
        words = [shown(self._layout, point, axis, True) for axis in self._layout.columns]
        *group, title = words or ["Value"]
        return Column(title, "number", ", ".join(group))

    def _lines(self, points: Sequence[Point]) -> list[DraftRow]:
        """One row for points that share their place on the rows; more if they share a column."""
        names = tuple(shown(self._layout, points[0], axis) for axis in self._rows)
        named = [DraftRow(names or ("",), {})]
        for point in points:
            place(named, self._column(point), point.reading)
        return named

    def _title(self, part: Sequence[Point]) -> str:
        layout, first = self._layout, part[0]
        axes = (axis for axis in self._splitting if first.at[axis])
        which = ", ".join(shown(layout, first, axis, True) for axis in axes)
        return (layout.title or layout.name) + (which and f": {which}")

    def _own_name(self, part: Sequence[Point]) -> str:
        """For a part that has a file to itself."""
        axes = (axis for axis in self._splitting if len(self._ranks[axis]) > 1)
        return "-".join([self._layout.name, *filter(None, map(part[0].at.get, axes))])

    def _with_lengths(self, part: list[Point]) -> tuple[list[Point], list[str]]:
        """One note serves a part, unless some of its figures are of an unknown length."""
        lengths = {point.at[LENGTH] for point in part if point.reading.value is not None} - {""}
        if not self._notes_length:
            return part, []
        if readings.UNSTATED in lengths:
            return [*map(_with_length_note, part)], []
        return part, [*readings.length_note(min(lengths, default=""))]

    def _table(self, part: list[Point]) -> Table:
        layout = self._layout
        part, notes = self._with_lengths(with_best_marked(part) if layout.bold else part)
        keys = ["Message bytes" if axis == LENGTH else axis.capitalize() for axis in self._rows]
        header = dict.fromkeys(self._column(at[0]) for at in self._along(layout.columns, part))
        lines = [line for alike in self._along(self._rows, part) for line in self._lines(alike)]
        citations = tuple(dict.fromkeys(point.cite for point in part if point.cite))
        of_table, marked = _lift_all_notes(lines, bool(citations))
        notes = beside_quotes(notes + of_table) if citations else notes + of_table
        notes += [_BOLD] if any(point.reading.is_best for point in part) else []
        table = assemble(
            self._own_name(part) if layout.bare else layout.name,
            self._title(part),
            keys or [""],
            [*header],
            lines,
            notes=notes,
            column_notes=marked,
            headline=True,
            is_bare=layout.bare,
        )
        return replace(table, citations=citations)

    def tables(self) -> list[Table]:
        if self._parts:
            return [*map(self._table, self._parts)]
        layout, notes = self._layout, ["No figure matches this table's `only`."]
        title = layout.title or layout.name
        return [assemble(layout.name, title, ["Scheme"], [], [], notes=notes, headline=True)]

    def charts(self) -> list[BarChart]:
        found = []
        for part in self._parts if self._layout.plot else ():
            axes = [*self._rows, *self._layout.columns]
            points, notes = self._with_lengths([*(p for at in self._along(axes, part) for p in at)])
            found.append(
                bar_chart(self._layout, self._own_name(part), self._title(part), points, notes)
            )
        return [chart for chart in found if chart]
