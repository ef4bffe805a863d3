"""pqm4's benchmarks.csv. It has no column for platform or evidence, so names carry them."""

import re
from collections.abc import Iterator, Sequence

from sigbench.analysis.results import Results
from sigbench.analysis.views import CellView
from sigbench.report.formats.data import CsvRow, Numeral, csv_text
from sigbench.store import Figure, Observations, Run
from sigbench.store.vocabulary import BASIC_OPERATIONS, DEFAULT_BUILD
from sigbench.system.errors import UserError
from sigbench.system.text import counted

_WIDTH = 11
_GROUPS = {
    "Key Encapsulation Schemes": ("Key Generation", "Encapsulation", "Decapsulation"),
    "Signature Schemes": ("Key Generation", "Sign", "Verify"),
}
_SECTIONS = ("text", "data", "bss")


def _headings(evaluation: str, operations: Sequence[str]) -> list[str]:
    if evaluation == "Speed":
        return [f"{name} [cycles] ({of})" for name in operations for of in ("mean", "min", "max")]
    if evaluation == "Size":
        return [*(f".{section} [bytes]" for section in _SECTIONS), "Total [bytes]"]
    return [f"{name} [{'%' if evaluation == 'Hashing' else 'bytes'}]" for name in operations]


def _name(text: str) -> str:
    """pqm4 never quotes a field, so its readers may split at any comma."""
    return re.sub(r'[,"]', " ", text)


def _trio(figures: Sequence[Figure], metric: str, unit: str) -> list[Figure]:
    """Returns one figure for each operation, or none: a row has no way to leave one out."""
    found = {f.operation: f for f in figures if (f.metric, f.unit) == (metric, unit)}
    return [found[name] for name in BASIC_OPERATIONS] if {*BASIC_OPERATIONS} <= {*found} else []


def _speed(trio: Sequence[Figure], observations: Observations) -> list[float]:
    """Returns the mean, least and greatest of each: of its calls, or as an import stated them."""
    fields: list[float] = []
    for figure in trio:
        series = observations.of(figure.operation, figure.message_length)
        costs = series.counters.get(figure.unit) if series else None
        stated = figure.details.stated()
        least, most = (min(costs), max(costs)) if costs else (stated.get("min"), stated.get("max"))
        if not (isinstance(least, float | int) and isinstance(most, float | int)):
            return []
        if not 0 < round(least) <= round(figure.value) <= round(most):
            return []
        fields += map(round, (figure.value, least, most))
    return fields


def _fields(
    figures: Sequence[Figure], observations: Observations
) -> Iterator[tuple[str, list[Figure], CsvRow]]:
    """Yields each evaluation, the figures that it takes, and its row's fields if it has a row."""
    trio = _trio(figures, "latency", "cycles")
    yield "Speed", trio, _speed(trio, observations)
    trio = _trio(figures, "stack", "bytes")
    yield "Memory", trio, [round(figure.value) for figure in trio]
    trio = _trio(figures, "hash-share", "%")
    yield "Hashing", trio, [Numeral(f"{figure.value:.1f}") for figure in trio]
    for size in [f for f in figures if (f.metric, f.operation) == ("code-size", "")][:1]:
        parts = [getattr(size.details, section) for section in _SECTIONS]
        yield "Size", [size], [] if None in parts else [*map(round, [*parts, size.value])]


def _rows(view: CellView) -> Iterator[tuple[str, CsvRow]]:
    cell, observations = view.cell, view.observations
    lengths = {figure.message_length for figure in view.figures} - {None}
    for length in sorted(lengths or {None}, key=lambda each: each or 0):
        figures = [f for f in view.figures if f.message_length in (None, length)]
        for evaluation, used, fields in _fields(figures, observations):
            if not fields:
                continue
            about = [
                cell.id.platform,
                *sorted({figure.evidence for figure in used}),
                "" if cell.id.build == DEFAULT_BUILD else cell.id.build,
                "" if cell.status == "ok" else cell.status,
                "" if length is None else f"{length}-byte messages",
                view.run.label if view.run.is_among_others else "",
            ]
            scheme = re.sub(r"[()]", " ", cell.id.scheme)
            if evaluation == "Speed" and (executions := min(f.n or 0 for f in used)):
                scheme += f" ({executions} executions)"
            implementation = f"{cell.id.implementation} [{' / '.join(filter(None, about))}]"
            yield evaluation, [_name(scheme), _name(implementation), *fields]


def left_out(runs: Sequence[Run]) -> list[str]:
    passed = [view for view in Results(runs).cells if view.cell.passed]
    untimed = [s for s in passed if all(name != "Speed" for name, _ in _rows(s))]
    if not untimed:
        return []
    return [
        f"the speed table leaves out {counted(len(untimed), 'cell')}, such as "
        f"{untimed[0].cell.id}: it needs keygen, sign and verify in cycles, each with its least "
        "and greatest sample"
    ]


def render(runs: Sequence[Run]) -> str:
    tables: dict[str, list[CsvRow]] = {"Speed": [], "Memory": [], "Hashing": [], "Size": []}
    for view in Results(runs).cells:
        for evaluation, row in _rows(view):
            tables[evaluation].append(row)
    if not any(tables.values()):
        raise UserError(
            "no cell has what pqm4's tables hold: cycles, stack or hashing share of keygen, sign "
            "and verify, or a code size; see what there is with --format csv"
        )
    lines: list[CsvRow] = []
    for evaluation, rows in tables.items():
        lines.append([f"{evaluation} Evaluation"])
        for group, operations in _GROUPS.items():
            lines += [[group], ["Scheme", "Implementation", *_headings(evaluation, operations)]]
        lines += rows
    return csv_text([*line, *[None] * (_WIDTH - len(line))] for line in lines)
