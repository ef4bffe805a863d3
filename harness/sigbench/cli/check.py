"""sigbench kat and check"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sigbench.cli.options import Plugins, cells_for
from sigbench.system.errors import CellFailure, UserError

if TYPE_CHECKING:
    from sigbench.catalog.cell import Cell
    from sigbench.catalog.config import BuildSettings
    from sigbench.check.on_request import Findings

FAILED, COULD_NOT_JUDGE = 1, 3  # exit statuses

Steps = list[str] | None
Implementation = Annotated[str, typer.Argument(metavar="IMPL", help="As `sigbench list` names it.")]
Scheme = Annotated[
    str | None,
    typer.Option(metavar="S", help="A name or pattern; by default, all that it declares."),
]
Platform = Annotated[
    str | None,
    typer.Option("--platform", metavar="P", help="By default, the first that it runs on."),
]
Timeout = Annotated[float, typer.Option(min=0.001, help="Seconds for one operation.")]


def check_records(records: int | None) -> None:
    if records not in (None, 1, 10, 100):
        raise UserError(
            f"--records {records}: digests cover 1, 10 or 100 records; give one of those"
        )


def _heading_of(cell: "Cell") -> str:
    return f"{cell.id.implementation} {cell.id.scheme} on {cell.id.platform}"


def _steps(only: Steps, skip: Steps) -> list[str]:
    from sigbench.check.steps import STEP_NAMES
    from sigbench.inputs.names import select

    def named(written: list[str]) -> set[str]:
        names = (name.replace("sanitiz", "sanitis") for text in written for name in text.split(","))
        return {step for name in names for step in select(name, STEP_NAMES, "step")}

    wanted = [step for step in STEP_NAMES if step in named(only or ["*"]) - named(skip or [])]
    if not wanted:
        raise UserError("--only and --skip leave no step to run; drop one of them")
    return wanted


def _build_settings(compiler: str | None, cflags: str | None) -> "BuildSettings":
    from pydantic import ValidationError

    from sigbench.catalog.config import BuildSettings

    try:
        return BuildSettings.model_validate({"compiler": compiler, "cflags": cflags})
    except ValidationError as error:
        problem = error.errors()[0]
        message = problem["msg"].removeprefix("Value error, ")
        raise UserError(f"--{problem['loc'][0]}: {message}") from None


def _print(heading: str, findings: "Findings") -> None:
    from sigbench.system.text import printable

    print(f"{heading}: {findings.status}")
    for name, (result, lines) in findings.steps.items():
        first, *rest = map(printable, lines)
        print(f"  {result:<10}{name}: {first}", *rest, sep="\n" + " " * 14, flush=True)


def check(
    implementation: Implementation,
    scheme: Scheme = None,
    platform: Platform = None,
    only: Annotated[
        Steps,
        typer.Option(
            metavar="STEP",
            help="known-answers, edge-cases, negative-tests, agreement, calling-convention, "
            "sanitisers or constant-time.",
        ),
    ] = None,
    skip: Annotated[Steps, typer.Option(metavar="STEP", help="A step to leave out.")] = None,
    records: Annotated[
        int | None,
        typer.Option(metavar="N", help="1, 10 or 100; scales every step. Default: the platform's."),
    ] = None,
    seed: Annotated[int, typer.Option(help="Chooses the random inputs.")] = 1,
    compiler: Annotated[str | None, typer.Option(help="Instead of the platform's.")] = None,
    cflags: Annotated[str | None, typer.Option(help="Instead of the platform's.")] = None,
    simde: Annotated[
        bool, typer.Option("--simde", help="Build AVX-512 code as portable C, to check it here.")
    ] = False,
    timeout: Timeout = 60,
    plugins: Plugins = None,
) -> None:
    """Test an implementation thoroughly.

    Known answers, forgeries, agreement with the reference, memory errors and constant time.
    Exits with 1 if a step fails, and with 3 if one could not run, as for want of a tool.
    """
    from dataclasses import replace

    from sigbench.build.objects import processors
    from sigbench.check.on_request import examine
    from sigbench.check.simde import is_needed_by
    from sigbench.system.context import thread_pool
    from sigbench.system.processes import stop_everything

    check_records(records)
    wanted, build = _steps(only, skip), _build_settings(compiler, cflags)
    cells, backend = cells_for(implementation, scheme, platform, plugins)
    cells = [replace(cell, build=build) for cell in cells]
    effort = records or backend.records
    failed = is_incomplete = False
    with thread_pool(1 if backend.exclusive else processors()) as pool:
        try:
            results = pool.map(
                lambda cell: examine(cell, backend, wanted, effort, seed, timeout, simde), cells
            )
            for cell, findings in zip(cells, results, strict=True):
                through = ", through SIMDe" if simde and is_needed_by(cell) else ""
                _print(_heading_of(cell) + through, findings)
                failed |= findings.has("FAILED")
                is_incomplete |= findings.status == "unavailable"
        except BaseException:
            stop_everything()
            pool.shutdown(cancel_futures=True)
            raise
    if is_incomplete and not failed:
        print("No verdict: not every step could run. Supply what it needs, or use --skip.")
        raise typer.Exit(COULD_NOT_JUDGE)
    raise typer.Exit(FAILED if failed else 0)


def kat(
    implementation: Implementation,
    scheme: Scheme = None,
    platform: Platform = None,
    vectors: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="An .rsp or ACVP JSON file to use instead."),
    ] = None,
    records: Annotated[
        int | None,
        typer.Option(metavar="N", help="1, 10 or 100; by default, the platform's number."),
    ] = None,
    timeout: Timeout = 60,
    plugins: Plugins = None,
) -> None:
    """Check an implementation against known answers."""
    from sigbench.check.on_request import check_against
    from sigbench.check.vectors import read_vectors

    check_records(records)
    cells, backend = cells_for(implementation, scheme, platform, plugins)
    if vectors and len(cells) > 1:
        raise UserError(
            f"--vectors is for one scheme; add --scheme, such as {cells[0].scheme.name}"
        )
    given = read_vectors(vectors, cells[0].scheme.name) if vectors else None
    failed = False
    for cell in cells:
        heading = _heading_of(cell)
        try:
            status, lines = check_against(cell, backend, given, records or backend.records, timeout)
            print(f"{heading}: {status}: " + "\n  ".join(lines), flush=True)
        except CellFailure as failure:
            failed = True
            print(
                f"{heading}: {failure.status}: {failure.reason}\n{failure.log}".rstrip(), flush=True
            )
    raise typer.Exit(int(failed))
