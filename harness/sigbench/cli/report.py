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
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="[SCHEME:]IMPL", help="Give speed-ups over this one, from the stored calls."
        ),
    ] = None,
    baseline_build: Annotated[
        str | None, typer.Option(metavar="BUILD", help="Give speed-ups over this build.")
    ] = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Use its `tables`, and not the runs' own.")
    ] = None,
) -> None:
    """Write the reports of stored runs, side by side."""
    from sigbench.analysis.results import Results
    from sigbench.report import print_summary, write_reports
    from sigbench.report.loading import load_runs
    from sigbench.store.vocabulary import PAPER_KEY
    from sigbench.system.paths import default_folder_name

    folders, runs = load_runs(results)
    if reports is None:
        name = folders[0].resolve().name if len(runs) == 1 else "combined"
        reports = Path("reports", default_folder_name(name))
    is_rebased = baseline is not None or baseline_build is not None
    if is_rebased:
        runs = [*Results(runs).over_baseline(baseline, baseline_build).runs]
    if config:
        from sigbench.catalog.layouts import read_layouts

        layouts = read_layouts(config, Results(runs).names)
        for run in runs:
            run.info.tables = layouts
    # A paper's tables are over the paper's own baselines.
    if len(runs) == 1 and PAPER_KEY in runs[0].info.config and not is_rebased:
        from sigbench.report.papers.writing import write_paper_reports

        write_paper_reports(runs[0], reports)
        print_summary(runs, folders)
    else:
        print_summary(runs, folders, write_reports(runs, reports))
    print(f"\nReport: {reports / 'report.html'}")
