from pathlib import Path
from typing import Annotated

import typer

from sigbench.cli.options import Credentials
from sigbench.cli.run import (
    Reports,
    Results,
    Scheduler,
    Wait,
    carry_out,
    keeping_results,
    print_plan,
)


def command(
    paper: Annotated[Path, typer.Argument(help="A shipped paper's name, or a paper's folder.")],
    quick: Annotated[
        bool, typer.Option("--quick", help="Fewer samples, and without the slowest parts.")
    ] = False,
    results: Results = None,
    reports: Reports = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Check the paper's files, and list the cells.")
    ] = False,
    render: Annotated[
        bool, typer.Option("--render", help="Apply the paper's files to its stored run.")
    ] = False,
    scheduler: Scheduler = None,
    wait: Wait = None,
    credentials: Credentials = None,
) -> None:
    """Run a paper's experiment, and set our figures beside its tables and claims."""
    from sigbench.papers.experiment import plan_study, restate
    from sigbench.papers.files import read_study
    from sigbench.report import print_summary
    from sigbench.report.papers.writing import print_verdicts, write_paper_reports

    study = read_study(paper, quick)
    plan = plan_study(study)
    if dry_run:
        print_plan(plan, None)
        return
    if render:
        results = results or Path("results", plan.folder_name)
        reports = reports or Path("reports", plan.folder_name)
        run = restate(study, results)
    else:
        run, results, reports = carry_out(
            plan,
            results,
            reports,
            scheduler=scheduler,
            wait=wait,
            credentials=credentials,
        )
    print_summary([run], [results])
    with keeping_results(results):
        print_verdicts(run, write_paper_reports(run, reports))
    print(f"\nResults: {results}\nReport:  {reports / 'report.html'}")
    raise typer.Exit(0 if all(cell.passed for cell in run.cells) else 1)
