"""sigbench pack and repeat"""

from pathlib import Path
from typing import Annotated

import typer

from sigbench.system.text import printable


def pack(
    results: Annotated[Path, typer.Argument(help="The folder of a finished run.")],
    to: Annotated[Path, typer.Option(metavar="FILE.zip", help="The artifact to write.")],
    config: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Its config; by default, sought in this folder."),
    ] = None,
) -> None:
    """Write an artifact from which anyone can repeat a run."""
    from sigbench.run.artifact.packing import write_artifact

    for remark in write_artifact(results, to, config):
        print(printable(remark))
    print(f"Wrote {to}. Unpacked, `sh repeat.sh` repeats the run.")


def repeat(
    folder: Annotated[Path, typer.Argument(help="An artifact, unpacked.")] = Path(),
) -> None:
    """Repeat an artifact's run, and say which figures agree.

    Exits with 1 if any differs or is missing.
    """
    from sigbench.report.agreement import agreement_tables
    from sigbench.report.formats import terminal
    from sigbench.run import progress_for_terminal
    from sigbench.run.artifact.repeating import repeat_run

    pairs, reports = repeat_run(folder, progress_for_terminal())
    for table in agreement_tables(pairs):
        print(*terminal.table_lines(table, terminal.standard_output()), "", sep="\n")
    print(f"Report: {reports / 'report.html'}")
    raise typer.Exit(int(any(pair.finding in ("differs", "missing") for pair in pairs)))
