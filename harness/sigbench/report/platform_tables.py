"""The tables that every platform gets. Between them they hold each figure of each passed cell."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, compress

from sigbench.analysis.sources import (
    PREPARED_OPERATIONS,
    Source,
    metric_rank,
    metric_title,
    operation_rank,
)
from sigbench.report import readings
from sigbench.report.assemble import Line, assemble, place
from sigbench.report.model import SEE_DATA, Column, Note, Table
from sigbench.report.readings import Reading
from sigbench.store import Figure
from sigbench.store.metrics import metrics_in
from sigbench.store.vocabulary import BASIC_OPERATIONS, DEFAULT_BUILD

Found = Iterable[tuple[Column, Reading | None]]

TIMING, MEMORY, RESOURCES = metrics_in("timing"), metrics_in("memory"), metrics_in("resources")
SIZES = {"public-key": "Public key", "secret-key": "Secret key", "signature": "Signature"}

NOISE_FLOOR = (
    "A binary against a second process of itself (an A/A test). The true ratio is 1, so a "
    "speed-up that is as close to 1 as these shows nothing."
)


@lru_cache(maxsize=1024)
def _number(title: str, group: str = "") -> Column:
    return Column(title, "number", group)


_MEAN, _MEDIAN, _P95, _P99 = map(_number, ("Mean", "Median", "p95", "p99"))
_INTERVAL, _SAMPLES, _ATTEMPTS = map(_number, ("95% interval", "n", "Attempts"))
_SPEEDUP, _RATIO = map(_number, ("Speed-up", "A/A ratio"))
_BASELINE, _METHOD = Column("Baseline", "prose"), Column("Method", "prose")
_CODE_PARTS = {key: _number(key, "Code size") for key in ("text", "data", "bss")}
_CODE_TOTAL = _number("total", "Code size")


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
        (_MEAN, readings.reading(figure)._replace(notes=readings.detail_notes(figure))),
        (_INTERVAL, readings.margin(figure)),
        (_MEDIAN, readings.percentile(figure, "median")),
        (_P95, readings.percentile(figure, "p95")),
        (_P99, readings.percentile(figure, "p99")),
        (_ATTEMPTS, readings.attempts(figure)),
        (_SAMPLES, readings.sample_count(figure)),
    ]


def _speedup(figure: Figure) -> Found:
    baseline, method = readings.baseline_of(figure), figure.details.method
    return [
        (_SPEEDUP, readings.reading(figure, beside_interval=True)),
        (_INTERVAL, readings.interval(figure)),
        (_SAMPLES, readings.sample_count(figure)),
        (_BASELINE, Reading(baseline) if baseline else None),
        (_METHOD, Reading(method) if method else None),
    ]


def _control(figure: Figure) -> Found:
    return [
        (_RATIO, readings.reading(figure, beside_interval=True)._replace(notes=(), tone="")),
        (_INTERVAL, readings.interval(figure)),
        (_SAMPLES, readings.sample_count(figure)),
    ]


def _code_size(figure: Figure) -> Found:
    parts = [(column, readings.part(figure, key)) for key, column in _CODE_PARTS.items()]
    return [(_CODE_TOTAL, readings.reading(figure)), *parts]


def _key_sizes(source: Source) -> Iterator[tuple[Column, Reading]]:
    for key, size in source.cell.sizes.items():
        yield _number(SIZES.get(key, key)), Reading(f"{size:,}", size, "bytes")


def _operation_columns(operations: Iterable[str]) -> list[Column]:
    return [_number(title, name) for name in operations for title in ("mean", "speed-up")]


def _metric_columns(metrics: Iterable[str]) -> list[Column]:
    return [_number(metric_title(metric)) for metric in metrics]


def _memory_columns(operations: Sequence[str]) -> list[Column]:
    return [_number(name, metric_title(metric)) for metric in MEMORY for name in operations]


@dataclass(frozen=True)
class _Kind:
    name: str
    title: str
    show: Callable[[Figure], Found]
    columns: Sequence[Column] = ()  # in order; any others follow
    row_per: str = ""  # what its rows call a figure's `operation`, if each has its own
    headline: bool = False
    note: str = ""


_LATENCY = _Kind(
    "latency", "Latency", _by_operation, _operation_columns(BASIC_OPERATIONS), headline=True
)
_PREPARED = _Kind(
    "prepared",
    "Latency with work done beforehand",
    _by_operation,
    _operation_columns(PREPARED_OPERATIONS),
    headline=True,
)
_KERNELS = _Kind(
    "kernels",
    "Latency of other operations",
    _by_metric,
    _metric_columns(TIMING),
    "Operation",
    headline=True,
)
_DETAIL = _Kind(
    "distribution",
    "Latency in detail",
    _distribution,
    [_MEAN, _INTERVAL, _MEDIAN, _P95, _P99, _ATTEMPTS, _SAMPLES],
    "Operation",
)
_SPEEDUPS = _Kind(
    "speedup",
    "Speed-ups",
    _speedup,
    [_SPEEDUP, _INTERVAL, _SAMPLES, _BASELINE, _METHOD],
    "Operation",
)
_NOISE = _Kind(
    "noise", "Noise floor", _control, [_RATIO, _INTERVAL, _SAMPLES], "Operation", note=NOISE_FLOOR
)
_MEMORY = _Kind(
    "memory", "Memory", _by_metric_and_operation, _memory_columns([*BASIC_OPERATIONS, "(whole)"])
)
_PREPARED_MEMORY = _Kind(
    "prepared-memory",
    "Memory with work done beforehand",
    _by_metric_and_operation,
    _memory_columns(PREPARED_OPERATIONS),
)
_SIZES = _Kind(
    "sizes",
    "Code, key and signature sizes",
    _code_size,
    [_CODE_TOTAL, *_CODE_PARTS.values(), *map(_number, SIZES.values())],
)
_RESOURCES = _Kind("resources", "Resources", _by_metric, _metric_columns(RESOURCES), headline=True)
_MODULES = _Kind(
    "modules", "Resources of each module", _by_metric, _metric_columns(RESOURCES), "Module"
)
_OTHER = _Kind("other", "Further figures", _by_metric, row_per="Operation")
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
    return (_SIZES if metric == "code-size" and not operation else _OTHER,)


class CellKeys:
    """The columns that name a cell: always scheme and implementation, the rest if they matter."""

    def __init__(self, sources: Sequence[Source], with_run: bool, with_platform: bool = False):
        with_build = any(source.cell.id.build != DEFAULT_BUILD for source in sources)
        self._shown = (True, True, with_platform, with_build, with_run)
        self.titles = self._pick("Scheme", "Implementation", "Platform", "Build", "Run")

    def _pick(self, *values: str) -> tuple[str, ...]:
        return tuple(compress(values, self._shown))

    def of(self, source: Source) -> tuple[str, ...]:
        cell = source.cell.id
        return self._pick(cell.scheme, cell.implementation, cell.platform, cell.build, source.run)


def _lengths(figures: Iterable[Figure]) -> set[str]:
    return {*map(readings.length_of, figures)} - {""}


def _row_names(kind: _Kind, figure: Figure, by_length: bool) -> tuple[str, ...]:
    names = (figure.operation or "(whole)",) if kind.row_per else ()
    if not by_length:
        return names
    return *names, readings.length_of(figure) or "–"


def _cell_lines(
    kind: _Kind, source: Source, figures: list[Figure], keys: tuple[str, ...], by_length: bool
) -> list[Line]:
    rows: dict[tuple[str, ...], list[Line]] = {}
    baselines = {*map(readings.baseline_note, figures)} - {()} if kind.headline else set()
    notes = source.notes + (baselines.pop() if len(baselines) == 1 else ())
    lengths = set() if by_length else _lengths(figures)
    notes += readings.length_note(min(lengths, default=""))
    for figure in figures:
        names = _row_names(kind, figure, by_length)
        if names not in rows:
            rows[names] = [Line(keys + names, {}, notes, source.cell.status)]
        (column, first), *rest = kind.show(figure)
        assert first is not None
        if baselines:  # they differ, so each speed-up names its own
            first = first._replace(notes=first.notes + readings.baseline_note(figure))
        line = place(rows[names], column, first)
        for column, found in rest:
            if found:
                line.readings[column] = found
    blank = ("–",) * (bool(kind.row_per) + by_length)
    lines = [line for alike in rows.values() for line in alike]
    lines = lines or [Line(keys + blank, {}, source.notes, source.cell.status)]
    if kind is _SIZES and source.cell.passed:
        lines[0].readings.update(_key_sizes(source))
    return lines


def _reading_order(figure: Figure) -> tuple[int, int]:
    return operation_rank(figure.operation), figure.message_length or 0


def _table(kind: _Kind, platform: str, keys: CellKeys, cells: dict[Source, list[Figure]]) -> Table:
    everything = [figure for figures in cells.values() for figure in figures]
    lengths = _lengths(everything)
    # A note can give a cell's length only if it has just one.
    by_length = len(lengths - {readings.UNSTATED}) > 1 or (
        len(lengths) > 1 and any(len(_lengths(figures)) > 1 for figures in cells.values())
    )
    lines = [
        line
        for source, figures in cells.items()
        for line in _cell_lines(kind, source, figures, keys.of(source), by_length)
    ]
    titles = [*keys.titles, *filter(None, [kind.row_per, "Message bytes" * by_length])]
    metrics = sorted(dict.fromkeys(figure.metric for figure in everything), key=metric_rank)
    used = chain.from_iterable(line.readings for line in lines)
    columns = list(dict.fromkeys([*kind.columns, *_metric_columns(metrics), *used]))
    notes = [kind.note] if kind.note else []
    if not by_length and readings.UNSTATED not in lengths:
        notes += readings.length_note(min(lengths, default=""))
    name, title = f"{platform}-{kind.name}", f"{kind.title} on {platform}"
    return assemble(name, title, titles, columns, lines, notes=notes)


def _contents(sources: Sequence[Source], detailed: int) -> dict[str, dict[Source, list[Figure]]]:
    contents: dict[str, dict[Source, list[Figure]]] = {kind.name: {} for kind in _KINDS}
    for index, source in enumerate(sources):
        placed = [(kind, figure) for figure in source.figures for kind in _kinds_of(figure)]
        # A cell without a headline figure is shown in full, so that none goes unmentioned.
        brief = [pair for pair in placed if pair[0].headline] if index >= detailed else []
        for kind, figure in sorted(brief or placed, key=lambda pair: _reading_order(pair[1])):
            contents[kind.name].setdefault(source, []).append(figure)
        if source.cell.passed and not brief:
            if source.cell.controls:
                contents[_NOISE.name][source] = source.cell.controls
            if source.cell.sizes:
                contents[_SIZES.name].setdefault(source, [])
    return contents


def platform_tables(
    platform: str, sources: Sequence[Source], with_run: bool, detailed: int
) -> list[Table]:
    """Only the first `detailed` cells get more than the headline tables; with 0, none is made.

    The first table also has a row for each cell that failed or has no figure.
    """
    contents = _contents(sources, detailed)
    kinds = [kind for kind in _KINDS if contents[kind.name]] or [_LATENCY]
    first = contents[kinds[0].name]
    contents[kinds[0].name] = {s: first.get(s, []) for s in sources if s in first or not s.figures}
    keys = CellKeys(sources, with_run)
    cut = Note(f"Whole only for the first {detailed:,} of {len(sources):,} cells; {SEE_DATA}.")
    tables = []
    for kind in kinds:
        if kind.headline or kind is kinds[0]:
            table = _table(kind, platform, keys, contents[kind.name])
            tables.append(replace(table, headline=True))
        elif detailed:
            table = _table(kind, platform, keys, contents[kind.name])
            tables.append(replace(table, notes=[cut] * (detailed < len(sources)) + [*table.notes]))
    return tables
