from pathlib import Path
from typing import Annotated

import typer

from sigbench.cli.options import (
    Implementation,
    Platform,
    Plugins,
    Scheme,
    Timeout,
    cells_for,
    check_records,
    heading_of,
)
from sigbench.system.errors import CellFailure, UserError


def command(
    implementation: Implementation,
    scheme: Scheme = None,
    platform: Platform = None,
    vectors: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A NIST .rsp or ACVP JSON file to use instead."),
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
        heading = heading_of(cell)
        try:
            status, lines = check_against(cell, backend, given, records or backend.records, timeout)
            print(f"{heading}: {status}: " + "\n  ".join(lines), flush=True)
        except CellFailure as failure:
            failed = True
            print(
                f"{heading}: {failure.status}: {failure.reason}\n{failure.log}".rstrip(), flush=True
            )
    raise typer.Exit(int(failed))
