"""sigbench merge"""

import sys
from pathlib import Path
from typing import Annotated

import typer


def command(
    shards: Annotated[
        list[Path],
        typer.Argument(metavar="RESULTS...", help="Each shard's folder, or a folder of them."),
    ],
    results: Annotated[Path, typer.Option(metavar="DIR", help="The joined run's folder.")],
    partial: Annotated[
        bool, typer.Option("--partial", help="Join what there is, as an unfinished run.")
    ] = False,
) -> None:
    """Join the shards of a run into one run."""
    from sigbench.run.merging import merge
    from sigbench.system.text import counted, printable

    merged = merge(shards, results, partial)
    if merged.moved:
        print(f"The run that was in {results} is now in {merged.moved}", file=sys.stderr)
    for gap in merged.gaps:
        print(f"warning: {printable(gap)}", file=sys.stderr)
    for cell in merged.failed:
        print(printable(f"{cell.id}: {cell.status}: {cell.reason}"), file=sys.stderr)
    joined = f"{counted(merged.cells, 'cell')} from {counted(merged.shards, 'shard')}"
    print(f"Results: {results} ({joined}{'; unfinished' if merged.gaps else ''})")
    raise typer.Exit(1 if merged.gaps or merged.failed else 0)
