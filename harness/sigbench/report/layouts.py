"""The tables that a config lays out: any dimension as rows or columns, the others splitting it."""

from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from sigbench.analysis.views import CellView
from sigbench.report import readings
from sigbench.report.assemble import DraftRow, assemble, place
from sigbench.report.model import Column, Table
from sigbench.report.readings import Reading
from sigbench.report.wording import metric_rank, metric_title, notes_of, operation_rank
from sigbench.store import Figure, TableLayout
from sigbench.store.vocabulary import DEFAULT_BUILD
from sigbench.system.grouping import common, grouped

_LENGTH = "message-length"
_OF_A_FIGURE = ("operation", "metric", _LENGTH)
_DIMENSIONS = (
    "scheme",
    "implementation",
    "platform",
    "build",
    *_OF_A_FIGURE,
)  # a scheme has its level


class _Point(NamedTuple):
    at: dict[str, str]  # a value for each dimension, and the run
    reading: Reading


def _first_match(value: str, patterns: Sequence[str]) -> int | None:
    for index, pattern in enumerate(patterns):
        if value.lower() == pattern.lower() or fnmatchcase(value.lower(), pattern.lower()):
            return index
    return None


def _is_kept(layout: TableLayout, at: Mapping[str, str]) -> bool:
    """Whether `only` allows these values. A figure without a message holds for every length."""
    return all(
        (axis == _LENGTH and not at[axis]) or _first_match(at[axis], patterns) is not None
        for axis, patterns in layout.only.items()
        if axis in at
    )


def _reading(figure: Figure, status: str, notes: tuple[str, ...]) -> Reading:
    found = readings.reading(figure)
    notes = (*notes, *readings.baseline_note(figure), *found.notes)
    return found._replace(notes=notes, remark="" if status == "ok" else status)


def _points(layout: TableLayout, views: Sequence[CellView]) -> list[_Point]:
    """The figures that `only` keeps, and each failed cell wherever its figures would have been."""
    names = {
        view: dict(view.cell.id)
        | {"run": view.run.label, "level": str(view.cell.scheme.level or "")}
        for view in views
    }
    found = {view: list[_Point]() for view in views if _is_kept(layout, names[view])}
    places: dict[str, dict[tuple[str, ...], None]] = {}  # by platform
    for view, points in found.items():
        notes = notes_of(view)
        for figure in view.figures:
            what = (figure.operation, figure.metric, readings.length_of(figure))
            if _is_kept(layout, at := dict(zip(_OF_A_FIGURE, what, strict=True))):
                points.append(_Point(names[view] | at, _reading(figure, view.cell.status, notes)))
                places.setdefault(view.cell.id.platform, {})[what] = None
    anywhere = dict.fromkeys(what for each in places.values() for what in each) or [("", "", "")]
    for view, points in found.items():
        if not view.cell.passed:
            failure = Reading(view.cell.status, notes=notes_of(view), tone="failed")
            for missed in places.get(view.cell.id.platform, anywhere):
                at = dict(zip(_OF_A_FIGURE, missed, strict=True))
                points.append(_Point(names[view] | at, failure))
    return [point for points in found.values() for point in points]


def _ranks(axis: str, patterns: Sequence[str], points: Sequence[_Point]) -> dict[str, int]:
    """The axis's values in the order of `only`, and otherwise in the usual one."""
    values = list(dict.fromkeys(point.at[axis] for point in points))
    if axis in (_LENGTH, "level"):
        values.sort(key=lambda value: (len(value), value))
    elif axis in ("operation", "metric"):
        values.sort(key=operation_rank if axis == "operation" else metric_rank)
    values.sort(key=lambda value: _first_match(value, patterns) or 0)
    return {value: rank for rank, value in enumerate(values)}


def _shown(axis: str, value: str, as_heading: bool = False) -> str:
    if not value:
        return "(whole)" if axis == "operation" else "–"
    if axis == _LENGTH and as_heading:
        return f"{value}-byte messages" if value.isdigit() else f"{value} message length"
    if axis == "level" and as_heading:
        return f"level {value}"
    return metric_title(value) if axis == "metric" else value


def _column(point: _Point, axes: Sequence[str]) -> Column:
    *group, title = [_shown(axis, point.at[axis], as_heading=True) for axis in axes] or ["Value"]
    return Column(title, "number", ", ".join(group))


def _rows(points: Sequence[_Point], rows: Sequence[str], columns: Sequence[str]) -> list[DraftRow]:
    """One row for points that share their place on `rows`, or more if they share a column too."""
    named = [DraftRow(tuple(_shown(axis, points[0].at[axis]) for axis in rows) or ("",), {})]
    for point in points:
        place(named, _column(point, columns), point.reading)
    return named


def _with_length_note(point: _Point) -> _Point:
    at, reading = point
    note = readings.length_note(at[_LENGTH]) if reading.value is not None else ()
    return _Point(at, reading._replace(notes=(*note, *reading.notes)))


def _lift_notes(places: Iterable[tuple[DraftRow, Column]]) -> tuple[str, ...]:
    """Takes the notes that all the figures in these places share out of them."""
    found = [(line, column, line.readings[column]) for line, column in places]
    figures = [(line, column, r) for line, column, r in found if r.value is not None]
    shared = common([reading.notes for _, _, reading in figures])
    for line, column, reading in figures:
        own = tuple(note for note in reading.notes if note not in shared)
        line.readings[column] = reading._replace(notes=own)
    return shared


def _lift_all_notes(lines: Sequence[DraftRow]) -> tuple[list[str], dict[Column, tuple[str, ...]]]:
    """Moves notes up as far as they hold, and returns those of the table and of each column."""
    places = [(line, column) for line in lines for column in line.readings]
    of_table = [*_lift_notes(places)]
    by_column = grouped(places, lambda place: place[1])
    of_columns = {column: _lift_notes(alike) for column, alike in by_column.items()}
    for line in lines:
        if all(reading.value is not None for reading in line.readings.values()):
            line.notes = _lift_notes((line, column) for column in line.readings)
    return of_table, of_columns


def layout_tables(layout: TableLayout, views: Sequence[CellView]) -> list[Table]:
    name, title = layout.name, layout.title or layout.name
    points = _points(layout, views)
    if not points:
        note = "No figure matches this table's `only`."
        return [assemble(name, title, ["Scheme"], [], [], notes=[note], headline=True)]
    only = {str(axis): patterns for axis, patterns in layout.only.items()}
    ranks = {axis: _ranks(axis, only.get(axis, ()), points) for axis in points[0].at}
    with_run = any(view.run.is_among_others for view in views)
    rows, columns = [*layout.rows, "run"] if with_run else layout.rows, layout.columns
    keys = ["Message bytes" if axis == _LENGTH else axis.capitalize() for axis in rows] or [""]
    splitting = [axis for axis in _DIMENSIONS if axis not in (*rows, *columns)]
    noted_length = _LENGTH in splitting and sum(map(str.isdigit, ranks[_LENGTH])) < 2
    if noted_length:
        splitting.remove(_LENGTH)
    if "build" in splitting and list(ranks["build"]) == [DEFAULT_BUILD]:
        splitting.remove("build")

    def along(axes: Sequence[str], points: Sequence[_Point]) -> list[list[_Point]]:
        groups = grouped(points, lambda point: tuple(ranks[a][point.at[a]] for a in axes))
        return [groups[key] for key in sorted(groups)]

    def table(part: list[_Point]) -> Table:
        at, notes = part[0].at, list[str]()
        which = ", ".join(_shown(axis, at[axis], True) for axis in splitting if at[axis])
        lengths = {point.at[_LENGTH] for point in part if point.reading.value is not None} - {""}
        # One note serves the table, unless some of its figures are of an unknown length.
        if noted_length and readings.UNSTATED in lengths:
            part = [*map(_with_length_note, part)]
        elif noted_length:
            notes += readings.length_note(min(lengths, default=""))
        header = [*dict.fromkeys(_column(alike[0], columns) for alike in along(columns, part))]
        lines = [line for alike in along(rows, part) for line in _rows(alike, rows, columns)]
        of_table, marked = _lift_all_notes(lines)
        heading, notes = f"{title}: {which}" if which else title, notes + of_table
        return assemble(
            name, heading, keys, header, lines, notes=notes, column_notes=marked, headline=True
        )

    return [table(part) for part in along(splitting, points)]
