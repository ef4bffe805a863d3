"""sigbench export"""

import sys
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated

import typer

from sigbench.system.errors import UserError

# A format's name, and the function that turns a sequence of runs into its text.
FORMATS = {
    "csv": "sigbench.report.formats.data:render_csv",
    "json": "sigbench.report.formats.data:render_json",
    "github-action-benchmark": "sigbench.report.formats.trackers:render_action_smaller",
    "github-action-benchmark-bigger": "sigbench.report.formats.trackers:render_action_bigger",
    "bencher": "sigbench.report.formats.trackers:render_bencher",
    "junit": "sigbench.report.formats.junit:render",
    "pqm4": "sigbench.report.formats.pqm4:render",
    "job-summary": "sigbench.report.formats.job_summary:render",
}
_WITH_FAILURES = ("csv", "json", "junit", "job-summary")


def command(
    results: Annotated[list[Path], typer.Argument(help="The folder of each run.")],
    format_name: Annotated[
        str, typer.Option("--format", metavar="FORMAT", help=f"One of: {', '.join(FORMATS)}.")
    ] = "csv",
) -> None:
    """Write every figure of stored runs to standard output."""
    from sigbench.analysis.results import Results
    from sigbench.report.formats import pqm4
    from sigbench.report.loading import load_runs
    from sigbench.report.wording import warnings
    from sigbench.system.text import counted, warn

    chosen = format_name.strip().lower().replace("_", "-")
    if chosen not in FORMATS:
        raise UserError(f"--format: {format_name!r} is unknown; use one of {', '.join(FORMATS)}")
    folders, runs = load_runs(results)
    try:
        text: str = resolve_name(FORMATS[chosen])(runs)
    except UserError as error:
        raise UserError(f"{', '.join(map(str, folders))}: {error}") from None
    remarks = warnings(Results(runs)) + (pqm4.left_out(runs) if chosen == "pqm4" else [])
    failed = sum(not cell.passed for run in runs for cell in run.cells)
    if failed and chosen not in _WITH_FAILURES:
        remarks.append(f"this format has no place for the {counted(failed, 'cell')} that failed")
    for remark in remarks:
        warn(remark)
    sys.stdout.buffer.write(text.encode(errors="replace"))  # UTF-8, whatever the locale
