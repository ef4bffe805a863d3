"""sigbench report"""

from pathlib import Path
from typing import Annotated

import typer


def command(
    results: Annotated[list[Path], typer.Argument(help="The folder of each run.")],
    reports: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Where to write. Default: reports/ and the run's folder name, or combined.",
        ),
    ] = None,
) -> None:
    """Write the reports of stored runs, side by side."""
    from sigbench.paths import default_folder_name
    from sigbench.report import print_summary, write_reports
    from sigbench.report.loading import load_runs
    from sigbench.store import load_run
    from sigbench.vocabulary import PAPER_KEY

    folders, runs = load_runs(results)
    if reports is None:
        name = folders[0].resolve().name if len(runs) == 1 else "combined"
        reports = Path("reports", default_folder_name(name))
    if len(runs) == 1 and PAPER_KEY in runs[0].info.config:
        from sigbench.papers import write_paper_reports

        print_summary(runs, folders)
        write_paper_reports(load_run(folders[0]), reports)  # its figures need every sample
    else:
        print_summary(runs, folders, write_reports(runs, reports))
    print(f"\nReport: {reports / 'report.html'}")
