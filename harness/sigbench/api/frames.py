"""Stored runs as pandas DataFrames."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd

from sigbench.analysis.results import Results
from sigbench.analysis.series import weights_of
from sigbench.report.formats.data import CSV_COLUMNS, figure_records
from sigbench.store import CellResult, Run, load_run
from sigbench.store.folder import distinct_folders
from sigbench.system.errors import UserError
from sigbench.system.text import printable

PathLike = str | os.PathLike[str]

_FIGURE_TYPES = {
    **dict.fromkeys(CSV_COLUMNS, "str"),
    **dict.fromkeys(("value", "low", "high", "median", "p95", "p99", "attempts"), "float64"),
    **dict.fromkeys(("n", "message_length", "text", "data", "bss"), "Int64"),
    **dict.fromkeys(("public_key_bytes", "secret_key_bytes", "signature_bytes"), "Int64"),
}
_SAMPLE_TYPES = {
    **dict.fromkeys(("scheme", "implementation", "platform", "build", "status"), "str"),
    "operation": "str",
    "message_length": "Int64",
    "call": "int64",
    "counter": "str",
    "value": "int64",
    "evidence": "str",
    "attempts": "Int64",
    "weight": "float64",
    "batch": "Int64",
    "session": "str",
    "run": "str",
}


def as_path(value: object, what: str) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise UserError(f"{what} is of type {type(value).__name__}; give a str or a Path")
    return Path(os.path.expanduser(value))  # noqa: PTH111  (Path's raises for an unknown user)


def _load(results: Sequence[PathLike]) -> list[Run]:
    if not results:
        raise UserError("no results are named; give the folder of at least one run")
    if isinstance(results[0], list | tuple | set):
        raise UserError("give each run's folder as an argument of its own, as in (*folders)")
    folders = distinct_folders(as_path(each, "a run's folder") for each in results)
    return [load_run(folder) for folder in folders]


def figures_of(runs: Sequence[Run]) -> pd.DataFrame:
    frame = pd.DataFrame(figure_records(runs), columns=list(CSV_COLUMNS), dtype=object)
    for name, kind in _FIGURE_TYPES.items():
        if kind == "str":
            frame[name] = [printable(text or "") for text in frame[name]]
    return frame.astype(_FIGURE_TYPES)


def load_results(*results: PathLike) -> pd.DataFrame:
    """Returns the figures of stored runs, a row each, with the columns of the CSV export.

    A failed cell has one row, with its status and no value. Raises UserError for a folder that
    holds no readable run.
    """
    return figures_of(_load(results))


def _sample_frames(cell: CellResult, run: str) -> Iterator[pd.DataFrame]:
    names = {**dict(cell.id), "status": cell.status, "session": cell.session, "run": run}
    for series in cell.observations().series:
        # Samples carry no evidence of their own; the latency made from them does.
        latency = cell.figure(series.operation, "latency")
        evidence = latency.evidence if latency else ""
        labels = names | {"operation": series.operation, "evidence": evidence}
        further: dict[str, Sequence[float]] = {
            "attempts": series.attempts,
            "weight": weights_of(series),
            "batch": series.batches,
        }
        for counter, values in series.counters.items():
            yield pd.DataFrame(
                {
                    **{name: printable(text) for name, text in labels.items()},
                    "message_length": series.message_length,
                    "call": range(len(values)),
                    "counter": counter,
                    "value": values,
                    **{
                        k: each if len(each) == len(values) else None for k, each in further.items()
                    },
                }
            ).astype(_SAMPLE_TYPES)


def load_samples(*results: PathLike) -> pd.DataFrame:
    """Returns the raw counts behind the figures of stored runs: a row for each call and counter.

    Their plain mean need not be the latency: where there is a `weight`, inputs were chosen.
    """
    runs = _load(results)
    frames = [
        frame
        for run in Results(runs).runs
        for cell in run.cells
        if cell.passed
        for frame in _sample_frames(cell, run.label)
    ]
    if not frames:
        return pd.DataFrame(columns=list(_SAMPLE_TYPES)).astype(_SAMPLE_TYPES)
    return pd.concat(frames, ignore_index=True)[list(_SAMPLE_TYPES)]
