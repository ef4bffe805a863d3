"""Running a config in a process that lives on, such as a notebook's."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from sigbench.api.frames import PathLike, as_path, figures_of
from sigbench.inputs.mapping import MappingDocument
from sigbench.plan import make_plan
from sigbench.report import require_writable, write_reports
from sigbench.run import execute, progress_for_terminal
from sigbench.system.context import new_run
from sigbench.system.errors import UserError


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
    source = MappingDocument(config) if isinstance(config, Mapping) else as_path(config, "config")
    results_folder = None if results is None else as_path(results, "results")
    reports_folder = None if reports is None else as_path(reports, "reports")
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
    return figures_of([run])
