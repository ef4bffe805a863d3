"""sigbench from Python. The package offers these names; see docs/reference/library.md."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from sigbench.analysis.results import Results
from sigbench.analysis.series import weights_of
from sigbench.inputs.mapping import MappingDocument
from sigbench.plan import make_plan
from sigbench.report import require_writable, write_reports
from sigbench.report.formats.data import CSV_COLUMNS, figure_records
from sigbench.run import execute, progress_for_terminal
from sigbench.store import CellResult, Run, load_run
from sigbench.store.folder import distinct_folders
from sigbench.system.context import new_run
from sigbench.system.errors import UserError
from sigbench.system.text import printable

PathLike = str | os.PathLike[str]

_FIGURE_TYPES = {
    **dict.fromkeys(CSV_COLUMNS, "str"),
    **dict.fromkeys(("value", "low", "high", "median", "p95", "p99", "attempts"), "float64"),
    "model_error": "float64",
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


def _as_path(value: object, what: str) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise UserError(f"{what} is of type {type(value).__name__}; give a str or a Path")
    return Path(os.path.expanduser(value))  # noqa: PTH111  (Path's raises for an unknown user)


def _load(results: Sequence[PathLike]) -> list[Run]:
    if not results:
        raise UserError("no results are named; give the folder of at least one run")
    if isinstance(results[0], list | tuple | set):
        raise UserError("give each run's folder as an argument of its own, as in (*folders)")
    folders = distinct_folders(_as_path(each, "a run's folder") for each in results)
    return [load_run(folder) for folder in folders]


def _figures_of(runs: Sequence[Run]) -> pd.DataFrame:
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
    return _figures_of(_load(results))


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
        texts = {name: printable(text) for name, text in labels.items()}
        for counter, values in series.counters.items():
            calls = {"call": range(len(values)), "counter": counter, "value": values}
            known = {k: each if len(each) == len(values) else None for k, each in further.items()}
            columns = {**texts, "message_length": series.message_length, **calls, **known}
            yield pd.DataFrame(columns).astype(_SAMPLE_TYPES)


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


def run_config(
    config: PathLike | Mapping[str, Any],
    *,
    results: PathLike | None = None,
    reports: PathLike | None = None,
    progress: bool = False,
) -> pd.DataFrame:
    """Does what `sigbench run` does, and returns what `load_results` would.

    `config` is a YAML file, the name of a shipped config, or a mapping with a config's keys.
    The run is stored in `results`, by default results/NAME. Reports are written only if `reports`
    names a folder, and nothing is printed unless `progress` is set.

    Raises UserError for bad input. A cell that fails raises nothing: see the column `status`.
    """
    source = MappingDocument(config) if isinstance(config, Mapping) else _as_path(config, "config")
    results_folder = None if results is None else _as_path(results, "results")
    reports_folder = None if reports is None else _as_path(reports, "reports")
    if results_folder and results_folder.exists() and not results_folder.is_dir():
        raise UserError(f"{results_folder} is a file; name a folder")
    if reports_folder:
        require_writable(reports_folder)
    with new_run():
        plan = make_plan(source)
        results_folder = results_folder or Path("results", plan.folder_name)
        run = execute(plan, results_folder, progress_for_terminal() if progress else None)
    if reports_folder:
        write_reports([run], reports_folder)
    return _figures_of([run])
