"""sigbench merge, credentials, scheduler and worker"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sigbench.cli.options import Credentials


def merge(
    shards: Annotated[
        list[Path],
        typer.Argument(help="Each shard's folder, or a folder of them."),
    ],
    results: Annotated[Path, typer.Option(metavar="DIR", help="The joined run's folder.")],
    partial: Annotated[
        bool, typer.Option("--partial", help="Join what there is, as an unfinished run.")
    ] = False,
) -> None:
    """Join the shards of a run into one run."""
    from sigbench.run import merging
    from sigbench.system.text import counted, printable, warn

    merged = merging.merge(shards, results, partial)
    if merged.moved:
        print(f"The run that was in {results} is now in {merged.moved}", file=sys.stderr)
    for gap in merged.gaps:
        warn(gap)
    for cell in merged.failed:
        print(printable(f"{cell.id}: {cell.status}: {cell.reason}"), file=sys.stderr)
    joined = f"{counted(merged.cells, 'cell')} from {counted(merged.shards, 'shard')}"
    print(f"Results: {results} ({joined}{'; unfinished' if merged.gaps else ''})")
    raise typer.Exit(1 if merged.gaps or merged.failed else 0)


def credentials(
    file: Annotated[Path, typer.Argument(help="A new file, outside any repository.")],
) -> None:
    """Make the credentials by which a scheduler, its workers and `run` know each other."""
    from sigbench.run.cluster.credentials import make_credentials

    make_credentials(file)
    print(
        f"Wrote {file}. Copy it to each machine with `scp -p`, and name it with --credentials.\n"
        "Keep it private: whoever has it can run any code on those machines."
    )


def scheduler(
    host: Annotated[str, typer.Option(metavar="ADDR", help="To listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8786,
    credentials: Credentials = None,
) -> None:
    """Start the scheduler at which workers and `run --scheduler` meet."""
    from sigbench.run.cluster.connection import quieten_dask
    from sigbench.run.cluster.serving import schedule

    def announce(address: str) -> None:
        print(f"Scheduling at {address}", file=sys.stderr, flush=True)

    quieten_dask()
    schedule(host, port, credentials, announce)


def worker(
    scheduler: Annotated[str, typer.Argument(metavar="URL", help="The scheduler's address.")],
    has: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A board, a platform's label, or vivado. May repeat."),
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDR", help="To listen on; by default, that facing the scheduler."),
    ] = None,
    wait: Annotated[
        str | None, typer.Option(metavar="SECONDS", help="For the scheduler; by default 120.")
    ] = None,
    credentials: Credentials = None,
) -> None:
    """Offer this machine to `run --scheduler`, which can then run any code on it."""
    from sigbench.run.cluster.connection import parse_wait, quieten_dask
    from sigbench.run.cluster.serving import work

    def announce(address: str) -> None:
        print(f"Working at {address} for {scheduler}", file=sys.stderr, flush=True)

    quieten_dask()
    work(scheduler, credentials, has or [], host, parse_wait(wait), announce)
    print("Stopped: interrupted, or the scheduler has gone.", file=sys.stderr)
