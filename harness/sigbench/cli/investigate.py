"""sigbench debug and profile"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sigbench.cli.check import (
    COULD_NOT_JUDGE,
    FAILED,
    Implementation,
    Platform,
    Timeout,
    check_records,
)
from sigbench.cli.options import Plugins, cells_for
from sigbench.system.errors import CellFailure, UserError
from sigbench.system.text import printable, slug

if TYPE_CHECKING:
    from sigbench.backends import Backend
    from sigbench.catalog.cell import Cell

Scheme = Annotated[str | None, typer.Option(metavar="S", help="Needed if it has several.")]


def _one_cell(
    implementation: str, scheme: str | None, platform: str | None, plugins: list[Path] | None
) -> tuple["Cell", "Backend"]:
    (cell, *others), backend = cells_for(implementation, scheme, platform, plugins)
    if others:
        raise UserError(f"name one scheme with --scheme, such as {cell.scheme.name}")
    return cell, backend


def _say(text: str) -> None:
    for line in text.splitlines():
        indent = " " * (len(line) - len(line.lstrip(" ")))
        print(indent + printable(line), flush=True)


@contextmanager
def _exiting_on_failure() -> Iterator[None]:
    try:
        yield
    except CellFailure as failure:
        _say(f"{failure.log}\n{failure.status}: {failure.reason}".strip())
        raise typer.Exit(COULD_NOT_JUDGE if failure.status == "unavailable" else FAILED) from None


def debug(
    implementation: Implementation,
    scheme: Scheme = None,
    platform: Platform = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="IMPL", help="By default, its parent, or else the reference."),
    ] = None,
    gdb: Annotated[bool, typer.Option("--gdb", help="Make the failing call under gdb.")] = False,
    to: Annotated[Path, typer.Option(metavar="DIR", help="For waveforms.")] = Path("debug"),
    records: Annotated[
        int | None, typer.Option(metavar="N", help="1, 10 or 100; by default, the platform's.")
    ] = None,
    seed: Annotated[int, typer.Option(help="That of the run in which it failed.")] = 1,
    timeout: Timeout = 60,
    plugins: Plugins = None,
) -> None:
    """Find where an implementation that fails first departs from its parent.

    Exits with 0 if it finds no fault, and with 1 if it does.
    """
    from sigbench.run.debug.inquiry import Inquiry, other_side
    from sigbench.run.debug.search import Side

    check_records(records)
    cell, backend = _one_cell(implementation, scheme, platform, plugins)
    folder = to / slug(f"{cell.id.implementation} {cell.id.scheme}")
    _say(f"{cell.id.implementation} {cell.id.scheme} on {cell.id.platform}")
    with _exiting_on_failure():
        other = other_side(cell, backend, against)
        inquiry = Inquiry(Side.built(cell, backend), other, timeout, folder, gdb)
        if not (symptom := inquiry.symptom(records or backend.records, seed)):
            _say("It is right on a run's checks and inputs; --records 100 tries more.")
            return
        for lines in inquiry.explain(symptom):
            _say(lines)
    raise typer.Exit(FAILED)


def profile(
    implementation: Implementation,
    scheme: Scheme = None,
    platform: Platform = None,
    operation: Annotated[str, typer.Option(metavar="O", help="Any that it offers.")] = "sign",
    against: Annotated[
        str | None, typer.Option(metavar="IMPL", help="Give the differences from this one.")
    ] = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="Lines to print.")] = 20,
    to: Annotated[Path, typer.Option(metavar="DIR", help="For folded stacks.")] = Path("profiles"),
    timeout: Timeout = 60,
    plugins: Plugins = None,
) -> None:
    """Print where an operation's cycles go: by function, or for RTL by state."""
    from sigbench.inputs.names import select
    from sigbench.report.formats import terminal
    from sigbench.report.profile import folded, profile_table
    from sigbench.run import progress_for_terminal
    from sigbench.run.profile.profiling import profiles
    from sigbench.system.files import write_atomically

    cells = [own := _one_cell(implementation, scheme, platform, plugins)[0]]
    if against:
        cells.append(_one_cell(against, own.scheme.name, own.platform.name, plugins)[0])
    for cell in cells:
        operation = select(operation, cell.operations, f"operation of {cell.id.implementation}")[0]
    with _exiting_on_failure():
        found = [*profiles(cells, operation, plugins or [], timeout, progress_for_terminal())]
    print(*terminal.table_lines(profile_table(found, top), terminal.standard_output()), sep="\n")
    stem = slug(f"{own.id.implementation} {own.id.scheme} {own.id.platform} {operation}")
    files = {
        f"{stem}.folded": found[:1],
        **({f"{stem}-difference.folded": found[::-1]} if found[1:] else {}),
    }
    for name, chosen in files.items():
        write_atomically(to / name, folded(chosen))
        print(f"Folded stacks: {to / name}")
