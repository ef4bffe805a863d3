"""CSV and JSON: every figure at full precision, for programs."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache

from sigbench.analysis.sources import caveat, run_labels
from sigbench.store import Figure, Run
from sigbench.store.results import FORMAT_VERSION
from sigbench.store.vocabulary import SIZES
from sigbench.system.text import printable

_DETAILS = ("median", "p95", "p99", "attempts", "baseline", "method", "text", "data", "bss")
CSV_COLUMNS = (
    *("scheme", "implementation", "platform", "build", "status"),
    *("operation", "metric", "value", "unit", "evidence", "n", "low", "high", "message_length"),
    *_DETAILS,
    *("public_key_bytes", "secret_key_bytes", "signature_bytes", "reason", "notes", "run"),
)
_NO_FIGURE = "," * (CSV_COLUMNS.index("bss") - CSV_COLUMNS.index("operation"))
_NO_NUMBERS: dict[str, object] = {"figures": [], "controls": [], "sizes": {}}


@lru_cache(maxsize=4096)
def _text(value: str) -> str:
    text = printable(value)
    if text.startswith(("=", "+", "-", "@")):
        text = f"'{text}"  # a spreadsheet would run it as a formula
    return '"' + text.replace('"', '""') + '"' if "," in text or '"' in text else text


def _fields(*values: str | float | None) -> str:
    """RFC 4180 fields. The csv module would scan a cell's notes again for each of its figures."""
    return ",".join(
        [
            "" if v is None else _text(v) if isinstance(v, str) else repr(v).removesuffix(".0")
            for v in values
        ]
    )


def _figure_fields(figure: Figure) -> str:
    numbers = _fields(figure.n, figure.low, figure.high, figure.message_length)
    details = _fields(*(getattr(figure.details, name) for name in _DETAILS))
    return (
        f"{_text(figure.operation)},{_text(figure.metric)},{repr(figure.value).removesuffix('.0')},"
        f"{_text(figure.unit)},{figure.evidence},{numbers},{details}"
    )


def render_csv(runs: Sequence[Run]) -> str:
    pieces = [",".join(CSV_COLUMNS), "\n"]
    for run, label in zip(runs, run_labels(runs), strict=True):
        warning = caveat(run, label)
        for cell in run.cells:
            name = cell.id
            head = _fields(name.scheme, name.implementation, name.platform, name.build, cell.status)
            sizes = [cell.sizes.get(key) if cell.passed else None for key in SIZES]
            notes = " | ".join(filter(None, [warning, *cell.notes]))
            tail = f",{_fields(*sizes, cell.reason, notes, label)}\n"
            figures = map(_figure_fields, cell.figures if cell.passed else ())
            for fields in [*figures] or [_NO_FIGURE]:
                pieces += (head, ",", fields, tail)
    return "".join(pieces)


def _json_pieces(runs: Sequence[Run]) -> Iterator[str]:
    yield f'{{"format": {FORMAT_VERSION}, "runs": ['
    for index, (run, label) in enumerate(zip(runs, run_labels(runs), strict=True)):
        about = json.dumps({"label": label, "warning": caveat(run, label)})[1:-1]
        yield f'{"," * bool(index)}\n{{{about}, "info": {run.info.model_dump_json()}, "cells": ['
        for place, cell in enumerate(run.cells):
            shown = cell if cell.passed else cell.model_copy(update=_NO_NUMBERS)
            yield ",\n" if place else "\n"
            yield shown.model_dump_json()
        yield "\n]}"
    yield "\n]}\n"


def render_json(runs: Sequence[Run]) -> str:
    """The stored results without their raw samples and profiles, a cell to a line."""
    return "".join(_json_pieces(runs))
