"""sigbench add and new"""

import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sigbench.cli.options import Plugins
from sigbench.inputs.names import normalise, suggest
from sigbench.system.errors import UserError

if TYPE_CHECKING:
    from sigbench.adopt.writing import Written

DIALECTS = ("nist", "supercop", "pqclean", "pqm4", "pq-crystals", "adapter")
Destination = Annotated[Path, typer.Option(metavar="DIR", help="Your folder of plugins.")]


def _print_next_steps(written: "Written") -> None:
    print(*(f"Wrote {path}" for path in written.manifests), *written.remarks, sep="\n")
    print(f"To compare it:\n  sigbench run {shlex.quote(str(written.config))}")


def _macros(written: list[str]) -> dict[str, str]:
    macros = {}
    for text in written:
        name, sign, value = text.partition("=")
        if not re.fullmatch(r"[A-Za-z_][\w-]*", name) or not value.isprintable():
            raise UserError(
                f"-D {text!r} names no macro or variable; write -D NAME or -D NAME=VALUE"
            )
        macros[name] = value if sign else "1"
    return macros


def add(
    folder: Annotated[Path, typer.Argument(help="A repository, or one implementation's folder.")],
    to: Destination = Path("plugins"),
    name: Annotated[str | None, typer.Option(metavar="N", help="Such as mine/fast.")] = None,
    scheme: Annotated[
        str | None,
        typer.Option(metavar="S", help="One of its parameter sets, or a name for its only one."),
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Add every implementation and parameter set.")
    ] = False,
    define: Annotated[
        list[str] | None,
        typer.Option("-D", metavar="NAME[=VALUE]", help="A variable of its build, or a macro."),
    ] = None,
    include: Annotated[
        list[Path] | None, typer.Option("-I", metavar="DIR", help="A further folder of headers.")
    ] = None,
    api: Annotated[
        str | None, typer.Option(metavar="A", help=f"Its dialect: {', '.join(DIALECTS)}.")
    ] = None,
) -> None:
    """Write the manifests for someone's code, which is left as it is.

    Its sources and flags come from its own build: Make, CMake or meson.
    """
    from sigbench.adopt.add import Request, add_folder
    from sigbench.adopt.offers import Wishes

    if api and normalise(api) not in DIALECTS:
        raise UserError(f"--api {api}: no such dialect; {suggest(api, DIALECTS)}")
    folders = [path.resolve() for path in include or []]
    wishes = Wishes(_macros(define or []), folders, api and normalise(api))
    _print_next_steps(add_folder(Request(folder, to, name, scheme, everything, wishes)))


def new(
    name: Annotated[str, typer.Argument(help="Such as mine/fast.")],
    parent: Annotated[str, typer.Option("--from", metavar="IMPL", help="What it is a variant of.")],
    to: Destination,
    copy: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="A file of the parent, or of its libraries."),
    ] = None,
    plugins: Plugins = None,
) -> None:
    """Start a variant that replaces single files of its parent."""
    from sigbench.adopt.variant import new_variant

    _print_next_steps(new_variant(name, parent, to, copy or [], plugins or []))
