"""sigbench run and reproduce"""

import re
import shlex
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sigbench.cli.options import Credentials
from sigbench.system.errors import UserError
from sigbench.system.text import counted

if TYPE_CHECKING:
    from sigbench.plan import Plan
    from sigbench.store import Run

EXIT_INTERRUPTED = 130
MAX_SHARDS = 10_000
MOST_LISTED = 100  # combinations that are left out; more are counted by their reason

Results = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The run's folder; by default results/NAME.")
]
Reports = Annotated[Path | None, typer.Option(metavar="DIR", help="By default reports/NAME.")]
Shard = Annotated[
    str | None, typer.Option(metavar="I/N", help="Run only the Ith of N parts, from 1.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="URL", help="Run on the workers of this Dask scheduler.")
]
Wait = Annotated[
    str | None,
    typer.Option(metavar="SECONDS", help="For a worker that can do the work; by default 120."),
]


def parse_shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= MAX_SHARDS:
        raise UserError(f"--shard {text}: write I/N with I from 1 to N, such as 2/4")
    return int(found[1]), int(found[2])


def _print_plan(plan: "Plan", shard: tuple[int, int] | None) -> None:
    from sigbench.plan import shard_of

    cells = shard_of(plan.cells, *shard) if shard else plan.cells
    lines = [f"{counted(len(cells), 'cell')} would run:"]
    lines += [f"  {cell.id}: {', '.join(cell.operations)}" for cell in cells]
    if plan.left_out:
        lines.append(f"{counted(len(plan.left_out), 'combination')} left out:")
    if len(plan.left_out) <= MOST_LISTED:
        lines += [f"  {cell}: {reason}" for cell, reason in plan.left_out]
    else:
        counts = Counter((cell.implementation, reason) for cell, reason in plan.left_out)
        lines += [f"  {name}: {reason} ({n})" for (name, reason), n in sorted(counts.items())]
    print("\n".join(lines))


def _folders(plan: "Plan", results: Path | None, reports: Path | None) -> tuple[Path, Path]:
    name = plan.folder_name
    return results or Path("results", name), reports or Path("reports", name)


def _carry_out(
    plan: "Plan",
    results: Path,
    reports: Path,
    shard: str | None,
    scheduler: str | None,
    wait: str | None,
    credentials: Path | None,
) -> "Run":
    """Runs the plan as the options say."""
    from sigbench.report import require_writable
    from sigbench.run import execute, progress_for_terminal

    part, progress = parse_shard(shard) if shard else None, progress_for_terminal()
    require_writable(reports)
    if (wait is not None or credentials) and scheduler is None:
        option = "--credentials" if credentials else "--wait"
        raise UserError(f"{option} is for workers; add --scheduler URL, or remove it")
    try:
        if scheduler is None:
            return execute(plan, results, progress, part)

        from sigbench.run.cluster.connection import parse_wait, quieten_dask
        from sigbench.run.cluster.dispatch import execute_on_cluster

        quieten_dask()
        return execute_on_cluster(
            plan, results, scheduler, progress, part, wait=parse_wait(wait), credentials=credentials
        )
    except KeyboardInterrupt:
        print(f"Interrupted. The same command continues the run in {results}.", file=sys.stderr)
        raise typer.Exit(EXIT_INTERRUPTED) from None


@contextmanager
def _keeping_results(results: Path) -> Iterator[None]:
    """For writing a finished run's reports: repeating the command would measure it again."""
    try:
        yield
    except OSError as error:
        remedy = (
            f"the run is stored, so mend that and use `sigbench report {shlex.quote(str(results))}`"
        )
        print(f"error: {error.filename}: {error.strerror}; {remedy}", file=sys.stderr)
        raise typer.Exit(1) from None


def _finish(run: "Run", results: Path, reports: Path) -> None:
    print(f"\nResults: {results}\nReport:  {reports / 'report.html'}")
    raise typer.Exit(0 if all(cell.passed for cell in run.cells) else 1)


def run(
    config: Annotated[Path, typer.Argument(help="A YAML file, or the name of a shipped config.")],
    results: Results = None,
    reports: Reports = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List the cells, and why others are left out.")
    ] = False,
    shard: Shard = None,
    scheduler: Scheduler = None,
    wait: Wait = None,
    credentials: Credentials = None,
) -> None:
    """Build, check and measure what a config names, and report on it."""
    from sigbench.plan import make_plan

    plan = make_plan(config)
    if dry_run:
        _print_plan(plan, parse_shard(shard) if shard else None)
        return

    from sigbench.report import print_summary, write_reports

    results, reports = _folders(plan, results, reports)
    run = _carry_out(plan, results, reports, shard, scheduler, wait, credentials)
    with _keeping_results(results):
        report = write_reports([run], reports)
    print_summary([run], [results], report)
    _finish(run, results, reports)


def reproduce(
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
    from sigbench.report.papers.writing import print_findings, write_paper_reports

    study = read_study(paper, quick)
    plan = plan_study(study)
    if dry_run:
        _print_plan(plan, None)
        return
    results, reports = _folders(plan, results, reports)
    if render:
        run = restate(study, results)
    else:
        run = _carry_out(plan, results, reports, None, scheduler, wait, credentials)
    print_summary([run], [results])
    with _keeping_results(results):
        print_findings(run, write_paper_reports(run, reports))
    _finish(run, results, reports)
