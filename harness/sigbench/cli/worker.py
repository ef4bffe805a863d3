"""sigbench worker"""

import sys
from typing import Annotated

import typer

from sigbench.cli.options import Credentials


def command(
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
