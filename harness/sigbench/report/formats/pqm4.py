"""pqm4's benchmarks.csv. It has no column for platform or evidence, so names carry them."""

import re
from collections.abc import Iterator, Sequence

from sigbench.analysis.sources import Source, collect
from sigbench.store import Figure, Run
from sigbench.store.vocabulary import BASIC_OPERATIONS, DEFAULT_BUILD
from sigbench.system.errors import UserError
from sigbench.system.text import counted, printable

_WIDTH = 11
_GROUPS = {
    "Key Encapsulation Schemes": ("Key Generation", "Encapsulation", "Decapsulation"),
    "Signature Schemes": ("Key Generation", "Sign", "Verify"),
}
_SECTIONS = ("text", "data", "bss")


def _with_extremes(source: Source) -> Iterator[Figure]:
    """The cell's figures, with the least and the greatest sample in the details of a latency."""
    observations = source.cell.observations()
    for figure in source.figures:
        series = observations.of(figure.operation, figure.message_length)
        if figure.metric == "latency" and series and (costs := series.counters.get(figure.unit)):
            details = figure.details.adding({"min": min(costs), "max": max(costs)})
            figure = figure.model_copy(update={"details": details})
        yield figure


def _headings(evaluation: str, operations: Sequence[str]) -> list[str]:
    if evaluation == "Speed":
        return [f"{name} [cycles] ({of})" for name in operations for of in ("mean", "min", "max")]
    if evaluation == "Size":
        return [*(f".{section} [bytes]" for section in _SECTIONS), "Total [bytes]"]
    return [f"{name} [{'%' if evaluation == 'Hashing' else 'bytes'}]" for name in operations]


def _name(text: str) -> str:
    """pqm4 never quotes a field, so its readers may split at any comma."""
    text = re.sub(r'[,"]', " ", printable(text))
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def _trio(figures: Sequence[Figure], metric: str, unit: str) -> list[Figure]:
    """One figure for each operation, or none: a row has no way to leave one out."""
    found = {f.operation: f for f in figures if (f.metric, f.unit) == (metric, unit)}
    return [found[name] for name in BASIC_OPERATIONS] if {*BASIC_OPERATIONS} <= {*found} else []


def _details(figure: Figure, keys: Sequence[str]) -> list[int]:
    values = [v for key in keys if isinstance(v := figure.details.stated().get(key), float | int)]
    return [*map(round, values)] if len(values) == len(keys) else []


def _speed(trio: Sequence[Figure]) -> list[int]:
    fields = []
    for figure in trio:
        extremes = _details(figure, ("min", "max"))
        if not extremes or not 0 < extremes[0] <= round(figure.value) <= extremes[1]:
            return []
        fields += [round(figure.value), *extremes]
    return fields


def _fields(figures: Sequence[Figure]) -> Iterator[tuple[str, list[Figure], Sequence[object]]]:
    """Each evaluation, the figures that it takes, and its row's fields if it has a row."""
    trio = _trio(figures, "latency", "cycles")
    yield "Speed", trio, _speed(trio)
    trio = _trio(figures, "stack", "bytes")
    yield "Memory", trio, [round(figure.value) for figure in trio]
    trio = _trio(figures, "hash-share", "%")
    yield "Hashing", trio, [f"{figure.value:.1f}" for figure in trio]
    for size in [f for f in figures if (f.metric, f.operation) == ("code-size", "")][:1]:
        parts = _details(size, _SECTIONS)
        yield "Size", [size], parts and [*parts, round(size.value)]


def _rows(source: Source, with_run: bool) -> Iterator[tuple[str, list[str]]]:
    cell, whole = source.cell, list(_with_extremes(source))
    lengths = {figure.message_length for figure in source.figures} - {None}
    for length in sorted(lengths or {None}, key=lambda each: each or 0):
        figures = [f for f in whole if f.message_length in (None, length)]
        for evaluation, used, fields in _fields(figures):
            if not fields:
                continue
            about = [cell.id.platform, *sorted({figure.evidence for figure in used})]
            about += [cell.id.build] * (cell.id.build != DEFAULT_BUILD)
            about += [cell.status] * (cell.status != "ok")
            about += [f"{length}-byte messages"] * (length is not None)
            about += [source.run] * with_run
            scheme = re.sub(r"[()]", " ", cell.id.scheme)
            if evaluation == "Speed" and (executions := min(f.n or 0 for f in used)):
                scheme += f" ({executions} executions)"
            implementation = f"{cell.id.implementation} [{' / '.join(about)}]"
            yield evaluation, [_name(scheme), _name(implementation), *map(str, fields)]


def left_out(runs: Sequence[Run]) -> list[str]:
    passed = [source for source in collect(runs) if source.cell.passed]
    untimed = [s for s in passed if all(name != "Speed" for name, _ in _rows(s, False))]
    if not untimed:
        return []
    return [
        f"the speed table leaves out {counted(len(untimed), 'cell')}, such as "
        f"{untimed[0].cell.id}: it needs keygen, sign and verify in cycles, each with its least "
        "and greatest sample"
    ]


def render(runs: Sequence[Run]) -> str:
    tables: dict[str, list[list[str]]] = {"Speed": [], "Memory": [], "Hashing": [], "Size": []}
    for source in collect(runs):
        for evaluation, row in _rows(source, len(runs) > 1):
            tables[evaluation].append(row)
    if not any(tables.values()):
        raise UserError(
            "no cell has what pqm4's tables hold: cycles, stack or hashing share of keygen, sign "
            "and verify, or a code size; see what there is with --format csv"
        )
    lines: list[list[str]] = []
    for evaluation, rows in tables.items():
        lines.append([f"{evaluation} Evaluation"])
        for group, operations in _GROUPS.items():
            lines += [[group], ["Scheme", "Implementation", *_headings(evaluation, operations)]]
        lines += rows
    return "".join(",".join(line + [""] * (_WIDTH - len(line))) + "\n" for line in lines)
