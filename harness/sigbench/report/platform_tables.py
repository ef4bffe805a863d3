"""The tables that every platform gets. Between them they hold each figure of each passed cell."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, compress

from sigbench.analysis.views import CellView
from sigbench.report import readings
from sigbench.report.assemble import DraftRow, assemble, place
from sigbench.report.model import SEE_DATA, Column, Note, Table
from sigbench.report.readings import Reading
from sigbench.report.wording import (
    PREPARED_OPERATIONS,
    metric_rank,
    metric_title,
    notes_of,
    operation_rank,
)
from sigbench.store import Figure
from sigbench.store.metrics import metrics_in
from sigbench.store.vocabulary import BASIC_OPERATIONS, DEFAULT_BUILD

Found = Iterable[tuple[Column, Reading | None]]

TIMING, MEMORY, RESOURCES = metrics_in("timing"), metrics_in("memory"), metrics_in("resources")
SIZES = metrics_in("sizes")

NOISE_FLOOR = (
    "A binary against a second process of itself (an A/A test). The true ratio is 1, so a "
    "speed-up that is as close to 1 as these shows nothing."
)


def _number(title: str, group: str = "") -> Column:
    return Column(title, "number", group)


def _by_operation(figure: Figure) -> Found:
    title = "mean" if figure.metric == "latency" else "speed-up"
    return [(_number(title, figure.operation), readings.reading(figure))]


def _by_metric(figure: Figure) -> Found:
    return [(_number(metric_title(figure.metric)), readings.reading(figure))]


def _by_metric_and_operation(figure: Figure) -> Found:
    column = _number(figure.operation or "(whole)", metric_title(figure.metric))
    return [(column, readings.reading(figure))]


def _distribution(figure: Figure) -> Found:
    return [
        (_number("Mean"), readings.reading(figure)._replace(notes=readings.detail_notes(figure))),
        (_number("95% interval"), readings.margin(figure)),
        (_number("Model's mean error"), readings.model_error(figure)),
        (_number("Median"), readings.detail(figure, "median")),
        (_number("p95"), readings.detail(figure, "p95")),
        (_number("p99"), readings.detail(figure, "p99")),
        (_number("Attempts"), readings.attempts(figure)),
        (_number("n"), readings.sample_count(figure)),
    ]


def _speedup(figure: Figure) -> Found:
    baseline, method = readings.baseline_of(figure), figure.details.method
    return [
        (_number("Speed-up"), readings.reading(figure, beside_interval=True)),
        (_number("95% interval"), readings.interval(figure)),
        (_number("Model's mean error"), readings.model_error(figure)),
        (_number("n"), readings.sample_count(figure)),
        (Column("Baseline", "prose"), Reading(baseline) if baseline else None),
        (Column("Method", "prose"), Reading(method) if method else None),
    ]


def _control(figure: Figure) -> Found:
    ratio = readings.reading(figure, beside_interval=True)._replace(notes=(), tone="")
    return [
        (_number("A/A ratio"), ratio),
        (_number("95% interval"), readings.interval(figure)),
        (_number("n"), readings.sample_count(figure)),
    ]


def _size(figure: Figure) -> Found:
    if figure.metric == "code-size":
        yield _number("total", "Code size"), readings.reading(figure)
        for key in ("text", "data", "bss"):
            yield _number(key, "Code size"), readings.detail(figure, key)
        return
    yield _number(metric_title(figure.metric)), readings.reading(figure)
    for key in ("greatest", "limit") if figure.metric == "signature" else ():
        yield _number(key, "Signature"), readings.detail(figure, key)


def _declared_sizes(view: CellView) -> Iterator[tuple[Column, Reading]]:
    """Those that are not among its figures. A signature's is then only its limit."""
    for key, size in view.cell.sizes.items():
        if not view.cell.figure("", key):
            column = _number("limit", "Signature") if key == "signature" else None
            yield column or _number(metric_title(key)), Reading(f"{size:,}", size, "bytes")


@dataclass(frozen=True)
class _Kind:
    name: str
    title: str
    show: Callable[[Figure], Found]
    row_per: str = ""  # what its rows call a figure's `operation`, if each has its own
    headline: bool = False
    note: str = ""


_LATENCY = _Kind("latency", "Latency", _by_operation, headline=True)
_PREPARED = _Kind("prepared", "Latency with work done beforehand", _by_operation, headline=True)
_KERNELS = _Kind("kernels", "Latency of other operations", _by_metric, "Operation", headline=True)
_DETAIL = _Kind("distribution", "Latency in detail", _distribution, "Operation")
_SPEEDUPS = _Kind("speedup", "Speed-ups", _speedup, "Operation")
_NOISE = _Kind("noise", "Noise floor", _control, "Operation", note=NOISE_FLOOR)
_MEMORY = _Kind("memory", "Memory", _by_metric_and_operation)
_PREPARED_MEMORY = _Kind("prepared-memory", "Memory with work done beforehand", _MEMORY.show)
_SIZES = _Kind("sizes", "Code, key and signature sizes", _size)
_RESOURCES = _Kind("resources", "Resources", _by_metric, headline=True)
_MODULES = _Kind("modules", "Resources of each module", _by_metric, "Module")
_OTHER = _Kind("other", "Further figures", _by_metric, "Operation")
_KINDS = (
    *(_LATENCY, _PREPARED, _KERNELS, _RESOURCES, _MODULES),
    *(_MEMORY, _PREPARED_MEMORY, _SIZES, _DETAIL, _SPEEDUPS, _NOISE, _OTHER),
)


def _kinds_of(figure: Figure) -> tuple[_Kind, ...]:
    metric, operation = figure.metric, figure.operation
    if metric in TIMING:
        detail = _DETAIL if metric == "latency" else _SPEEDUPS
        if operation in BASIC_OPERATIONS:
            return _LATENCY, detail
        return (_PREPARED if operation in PREPARED_OPERATIONS else _KERNELS), detail
    if metric in RESOURCES:
        return (_MODULES if operation else _RESOURCES,)
    if metric in MEMORY and operation in ("", *BASIC_OPERATIONS):
        return (_MEMORY,)
    if metric in MEMORY and operation in PREPARED_OPERATIONS:
        return (_PREPARED_MEMORY,)
    return (_SIZES if metric in SIZES and not operation else _OTHER,)


class CellKeys:
    """The columns that name a cell: always scheme and implementation, the rest if they matter."""

    def __init__(self, views: Sequence[CellView], with_platform: bool = False):
        with_build = any(view.cell.id.build != DEFAULT_BUILD for view in views)
        with_run = any(view.run.is_among_others for view in views)
        self._shown = (True, True, with_platform, with_build, with_run)
        self.titles = self._pick("Scheme", "Implementation", "Platform", "Build", "Run")

    def _pick(self, *values: str) -> tuple[str, ...]:
        return tuple(compress(values, self._shown))

    def of(self, view: CellView) -> tuple[str, ...]:
        cell = view.cell.id
        return self._pick(
            cell.scheme, cell.implementation, cell.platform, cell.build, view.run.label
        )


def _lengths(figures: Iterable[Figure]) -> set[str]:
    return {*map(readings.length_of, figures)} - {""}


def _row_titles(kind: _Kind, by_length: bool) -> list[str]:
    titles = [kind.row_per] if kind.row_per else []
    return [*titles, "Message bytes"] if by_length else titles


def _row_names(kind: _Kind, figure: Figure, by_length: bool) -> tuple[str, ...]:
    names = (figure.operation or "(whole)",) if kind.row_per else ()
    if not by_length:
        return names
    return *names, readings.length_of(figure) or "–"


def _cell_lines(
    kind: _Kind, view: CellView, figures: list[Figure], keys: tuple[str, ...], by_length: bool
) -> list[DraftRow]:
    rows: dict[tuple[str, ...], list[DraftRow]] = {}
    baselines = {*map(readings.baseline_note, figures)} - {()} if kind.headline else set()
    notes = notes_of(view) + (baselines.pop() if len(baselines) == 1 else ())
    lengths = set() if by_length else _lengths(figures)
    notes += readings.length_note(min(lengths, default=""))
    for figure in figures:
        names = _row_names(kind, figure, by_length)
        if names not in rows:
            rows[names] = [DraftRow(keys + names, {}, notes, view.cell.status)]
        (column, first), *rest = kind.show(figure)
        assert first is not None
        if baselines:  # they differ, so each speed-up names its own
            first = first._replace(notes=first.notes + readings.baseline_note(figure))
        line = place(rows[names], column, first)
        for column, found in rest:
            if found:
                line.readings[column] = found
    blank = tuple("–" for _ in _row_titles(kind, by_length))
    lines = [line for alike in rows.values() for line in alike]
    lines = lines or [DraftRow(keys + blank, {}, notes_of(view), view.cell.status)]
    if kind is _SIZES and view.cell.passed:
        lines[0].readings.update(_declared_sizes(view))
    return lines


def _reading_order(figure: Figure) -> tuple[int, int]:
    return operation_rank(figure.operation), figure.message_length or 0


def _columns(kind: _Kind, figures: Sequence[Figure]) -> list[Column]:
    """The columns that these figures fill, in the usual order of operations and metrics."""

    def rank(figure: Figure) -> tuple[int, ...]:
        metric, operation = metric_rank(figure.metric), operation_rank(figure.operation)
        if kind.show is _by_operation:
            return operation, metric
        return (metric,) if kind.row_per else (metric, not figure.operation, operation)

    examples = {(figure.metric, figure.operation): figure for figure in figures}.values()
    return [column for figure in sorted(examples, key=rank) for column, _ in kind.show(figure)]


def _table(
    kind: _Kind, platform: str, keys: CellKeys, cells: dict[CellView, list[Figure]]
) -> Table:
    everything = [figure for figures in cells.values() for figure in figures]
    lengths = _lengths(everything)
    # A note can give a cell's length only if it has just one.
    by_length = len(lengths - {readings.UNSTATED}) > 1 or (
        len(lengths) > 1 and any(len(_lengths(figures)) > 1 for figures in cells.values())
    )
    lines = [
        line
        for view, figures in cells.items()
        for line in _cell_lines(kind, view, figures, keys.of(view), by_length)
    ]
    titles = [*keys.titles, *_row_titles(kind, by_length)]
    used = chain.from_iterable(line.readings for line in lines)
    columns = list(dict.fromkeys([*_columns(kind, everything), *used]))
    notes = [kind.note] if kind.note else []
    if not by_length and readings.UNSTATED not in lengths:
        notes += readings.length_note(min(lengths, default=""))
    name, title = f"{platform}-{kind.name}", f"{kind.title} on {platform}"
    return assemble(name, title, titles, columns, lines, notes=notes)


def _contents(views: Sequence[CellView], detailed: int) -> dict[str, dict[CellView, list[Figure]]]:
    contents: dict[str, dict[CellView, list[Figure]]] = {kind.name: {} for kind in _KINDS}
    for index, view in enumerate(views):
        placed = [(kind, figure) for figure in view.figures for kind in _kinds_of(figure)]
        # A cell without a headline figure is shown in full, so that none goes unmentioned.
        brief = [pair for pair in placed if pair[0].headline] if index >= detailed else []
        for kind, figure in sorted(brief or placed, key=lambda pair: _reading_order(pair[1])):
            contents[kind.name].setdefault(view, []).append(figure)
        if view.cell.passed and not brief:
            if view.cell.controls:
                contents[_NOISE.name][view] = view.cell.controls
            if view.cell.sizes:
                contents[_SIZES.name].setdefault(view, [])
    return contents


def platform_tables(platform: str, views: Sequence[CellView], detailed: int) -> list[Table]:
    """Only the first `detailed` cells get more than the headline tables; with 0, none is made.

    The first table also has a row for each cell that failed or has no figure.
    """
    contents = _contents(views, detailed)
    kinds = [kind for kind in _KINDS if contents[kind.name]] or [_LATENCY]
    first = contents[kinds[0].name]
    contents[kinds[0].name] = {v: first.get(v, []) for v in views if v in first or not v.figures}
    keys = CellKeys(views)
    cut = Note(f"Whole only for the first {detailed:,} of {len(views):,} cells; {SEE_DATA}.")
    tables = []
    for kind in kinds:
        is_headline = kind.headline or kind is kinds[0]
        if is_headline or detailed:
            table = _table(kind, platform, keys, contents[kind.name])
            is_whole = is_headline or detailed >= len(views)
            notes = table.notes if is_whole else [cut, *table.notes]
            tables.append(replace(table, notes=notes, headline=is_headline))
    return tables
