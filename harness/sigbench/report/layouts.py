"""The tables that a config lays out: any dimension as rows or columns, the others splitting it."""

from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import NamedTuple

from sigbench.analysis.sources import Source, grouped, metric_rank, metric_title, operation_rank
from sigbench.report import readings
from sigbench.report.assemble import Line, assemble, place
from sigbench.report.model import Column, Table
from sigbench.report.readings import Reading
from sigbench.store import Figure, TableLayout
from sigbench.store.vocabulary import DEFAULT_BUILD

_TITLES = {
    "scheme": "Scheme",
    "implementation": "Implementation",
    "platform": "Platform",
    "build": "Build",
    "operation": "Operation",
    "metric": "Metric",
    "message-length": "Message bytes",
    "run": "Run",
}
_AXES = {name: index for index, name in enumerate(_TITLES)}
_OPERATION, _METRIC, _LENGTH, _RUN = range(4, 8)


class _Point(NamedTuple):
    at: tuple[str, ...]  # a value on each axis
    source: Source
    figure: Figure | None  # None where the cell failed


@lru_cache(maxsize=65536)
def _first_match(value: str, patterns: tuple[str, ...]) -> int | None:
    for index, pattern in enumerate(patterns):
        if value.lower() == pattern.lower() or fnmatchcase(value.lower(), pattern.lower()):
            return index
    return None


def _points(layout: TableLayout, sources: Sequence[Source]) -> list[_Point]:
    """The figures that `only` keeps, and each failed cell wherever its figures would have been."""
    filters = [(_AXES[name], tuple(patterns)) for name, patterns in layout.only.items()]

    def kept(values: Sequence[str], first_axis: int) -> bool:
        return all(
            # A figure without a message holds for every length.
            (axis == _LENGTH and not values[axis - first_axis])
            or _first_match(values[axis - first_axis], patterns) is not None
            for axis, patterns in filters
            if 0 <= axis - first_axis < len(values)
        )

    cells = {s: tuple(vars(s.cell.id)[name] for name in list(_AXES)[:_OPERATION]) for s in sources}
    cells = {source: names for source, names in cells.items() if kept(names, 0)}
    verdicts: dict[tuple[str, ...], bool] = {}
    places: dict[str, dict[tuple[str, ...], None]] = {}
    found: dict[Source, list[_Point]] = {source: [] for source in cells}
    for source, names in cells.items():
        for figure in source.figures:
            what = (figure.operation, figure.metric, readings.length_of(figure))
            if what not in verdicts:
                verdicts[what] = kept(what, _OPERATION)
            if verdicts[what]:
                found[source].append(_Point((*names, *what, source.run), source, figure))
                places.setdefault(source.cell.id.platform, {})[what] = None
    anywhere = [what for what, keep in verdicts.items() if keep] or [("", "", "")]
    for source, names in cells.items():
        if not source.cell.passed:
            missed = places.get(source.cell.id.platform, anywhere)
            found[source] = [_Point((*names, *what, source.run), source, None) for what in missed]
    return [point for points in found.values() for point in points]


def _ranks(layout: TableLayout, points: Sequence[_Point]) -> list[dict[str, int]]:
    """Each axis in the order of `only`, and otherwise in the usual one."""
    patterns = {_AXES[name]: tuple(kept) for name, kept in layout.only.items()}
    ranks = []
    for axis in _AXES.values():
        values = list(dict.fromkeys(point.at[axis] for point in points))
        if axis == _LENGTH:
            values.sort(key=lambda value: (len(value), value))
        elif axis in (_OPERATION, _METRIC):
            values.sort(key=operation_rank if axis == _OPERATION else metric_rank)
        wanted = {value: _first_match(value, patterns.get(axis, ())) or 0 for value in values}
        ranks.append({value: i for i, value in enumerate(sorted(values, key=wanted.__getitem__))})
    return ranks


def _shown(axis: int, value: str, as_heading: bool = False) -> str:
    if not value:
        return "(whole)" if axis == _OPERATION else "–"
    if axis == _LENGTH and as_heading:
        return f"{value}-byte messages" if value.isdigit() else f"{value} message length"
    return metric_title(value) if axis == _METRIC else value


def _reading(point: _Point, noted_length: bool) -> Reading:
    source, figure = point.source, point.figure
    if figure is None:
        return Reading(source.cell.status, notes=source.notes, tone="failed")
    found = readings.reading(figure)
    length = readings.length_note(point.at[_LENGTH]) if noted_length else ()
    return found._replace(
        notes=(*length, *source.notes, *readings.baseline_note(figure), *found.notes),
        remark="" if source.cell.status == "ok" else source.cell.status,
    )


def _lines(
    points: Sequence[_Point],
    rows: list[int],
    columns: list[int],
    ranks: list[dict[str, int]],
    noted: bool,
) -> tuple[list[Column], list[Line]]:
    def along(axes: list[int]) -> Iterator[tuple[list[str], list[_Point]]]:
        groups = grouped(points, lambda point: tuple(ranks[a][point.at[a]] for a in axes))
        for _, alike in sorted(groups.items()):
            yield [_shown(a, alike[0].at[a], axes is columns) for a in axes], alike

    column_of: dict[tuple[str, ...], Column] = {}
    for words, alike in along(columns):
        column = Column(words[-1] if words else "Value", "number", ", ".join(words[:-1]))
        column_of[tuple(alike[0].at[axis] for axis in columns)] = column
    lines = []
    for words, alike in along(rows):
        named = [Line(tuple(words) or ("",), {})]
        for point in alike:
            place(
                named, column_of[tuple(point.at[axis] for axis in columns)], _reading(point, noted)
            )
        lines += named
    return list(dict.fromkeys(column_of.values())), lines


def _lift_notes(places: Iterable[tuple[Line, Column]]) -> tuple[str, ...]:
    """Takes the notes that all the figures in these places share out of them."""
    found = [(line, column, line.readings[column]) for line, column in places]
    figures = [(line, column, r) for line, column, r in found if r.value is not None]
    each = list(dict.fromkeys(reading.notes for _, _, reading in figures))
    shared = tuple(note for note in each[0] if all(note in notes for notes in each)) if each else ()
    for line, column, reading in figures if shared else ():
        own = tuple(note for note in reading.notes if note not in shared)
        line.readings[column] = reading._replace(notes=own)
    return shared


def _table(
    name: str,
    title: str,
    keys: list[str],
    header: list[Column],
    lines: list[Line],
    notes: list[str],
) -> Table:
    places = [(line, column) for line in lines for column in line.readings]
    notes = [*notes, *_lift_notes(places)]
    by_column = grouped(places, lambda place: place[1])
    marked = {column: _lift_notes(alike) for column, alike in by_column.items()}
    for line in lines:
        if all(reading.value is not None for reading in line.readings.values()):
            line.notes = _lift_notes((line, column) for column in line.readings)
    return assemble(
        name, title, keys, header, lines, notes=notes, column_notes=marked, headline=True
    )


def layout_tables(layout: TableLayout, sources: Sequence[Source], with_run: bool) -> list[Table]:
    title = layout.title or layout.name
    points = _points(layout, sources)
    if not points:
        note = "No figure matches this table's `only`."
        return [assemble(layout.name, title, ["Scheme"], [], [], notes=[note], headline=True)]
    rows = [_AXES[name] for name in layout.rows] + [_RUN] * with_run
    columns = [_AXES[name] for name in layout.columns]
    splitting = [axis for axis in range(_RUN) if axis not in rows + columns]
    ranks = _ranks(layout, points)
    noted_length = _LENGTH in splitting and sum(map(str.isdigit, ranks[_LENGTH])) < 2
    if noted_length:
        splitting.remove(_LENGTH)
    if list(ranks[_AXES["build"]]) == [DEFAULT_BUILD]:
        splitting = [axis for axis in splitting if axis != _AXES["build"]]

    tables = []
    parts = grouped(points, lambda point: tuple(ranks[a][point.at[a]] for a in splitting))
    for _, part in sorted(parts.items()):
        at = part[0].at
        lengths = {point.at[_LENGTH] for point in part if point.figure} - {""}
        # One note serves the table, unless some of its figures are of an unknown length.
        mixed = noted_length and readings.UNSTATED in lengths
        notes = [*readings.length_note(min(lengths, default=""))] * (noted_length and not mixed)
        which = ", ".join(_shown(axis, at[axis], True) for axis in splitting if at[axis])
        header, lines = _lines(part, rows, columns, ranks, mixed)
        keys = [list(_TITLES.values())[axis] for axis in rows] or [""]
        heading = f"{title}: {which}" if which else title
        tables.append(_table(layout.name, heading, keys, header, lines, notes))
    return tables
