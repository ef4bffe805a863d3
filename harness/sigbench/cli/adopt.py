"""sigbench add and new"""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sigbench.cli.options import Plugins

if TYPE_CHECKING:
    from sigbench.adopt.writing import Written

Destination = Annotated[Path, typer.Option(metavar="DIR", help="Your folder of plugins.")]


def _print_next_steps(written: "Written") -> None:
    print(f"Wrote {written.manifest}", *written.remarks, sep="\n")
    print(f"To compare it:\n  sigbench run {shlex.quote(str(written.config))}")


def add(
    folder: Annotated[Path, typer.Argument(help="The folder that holds its api.h or sign.h.")],
    to: Destination,
    name: Annotated[str | None, typer.Option(metavar="N", help="Such as mine/fast.")] = None,
    scheme: Annotated[
        str | None, typer.Option(metavar="S", help="Its scheme, if that cannot be worked out.")
    ] = None,
) -> None:
    """Write the manifest for a folder of your own code.

    It may be laid out for NIST, PQClean, pqm4, pq-crystals or SUPERCOP, and is left as it is.
    """
    from sigbench.adopt.add import add_folder

    _print_next_steps(add_folder(folder, to, name, scheme))


def new(
    name: Annotated[str, typer.Argument(help="Such as mine/fast.")],
    parent: Annotated[str, typer.Option("--from", metavar="IMPL", help="What it is a variant of.")],
    to: Destination,
    copy: Annotated[
        list[str] | None, typer.Option(metavar="FILE", help="A file of the parent's to start from.")
    ] = None,
    plugins: Plugins = None,
) -> None:
    """Start a variant that replaces single files of its parent."""
    from sigbench.adopt.variant import new_variant

    _print_next_steps(new_variant(name, parent, to, copy or [], plugins or []))
