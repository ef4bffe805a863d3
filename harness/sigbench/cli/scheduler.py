"""sigbench scheduler"""

import sys
from typing import Annotated

import typer

from sigbench.cli.options import Credentials


def command(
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
