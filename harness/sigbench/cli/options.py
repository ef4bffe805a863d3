"""Options that several commands share, and what they stand for."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sigbench.system.errors import UserError

if TYPE_CHECKING:
    from sigbench.backends import Backend
    from sigbench.catalog.cell import Cell

Plugins = Annotated[
    list[Path] | None,
    typer.Option("--plugins", metavar="DIR", help="A folder to search for manifests."),
]
Credentials = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="From `sigbench credentials`; needed between machines."),
]


def cells_for(
    implementation: str, scheme: str | None, platform: str | None, plugins: list[Path] | None
) -> tuple[list["Cell"], "Backend"]:
    """A cell for each declared scheme that `scheme`, a name or a pattern, selects."""
    from sigbench.backends import make_backend
    from sigbench.catalog import Catalog
    from sigbench.catalog.cell import lone_cell
    from sigbench.check.reference import first_platform
    from sigbench.inputs.names import UnknownName

    catalog = Catalog(plugins or [])
    try:
        impl = catalog.implementation(implementation)
    except UnknownName as error:
        hint = "" if plugins else "\nIf it is your own, name its folder with --plugins."
        raise UserError(f"{error}{hint}") from None
    schemes = [each for each in catalog.select_schemes(scheme or "*") if each.name in impl.schemes]
    if not schemes:
        raise UserError(f"{impl.name} does not declare {scheme}; it has {', '.join(impl.schemes)}")
    chosen = catalog.platform(platform) if platform else first_platform(catalog, impl)
    if reason := impl.why_not_on(chosen):
        raise UserError(f"{impl.name} does not run on {chosen.name}: {reason}; check --platform")
    cells = [lone_cell(catalog, impl, each, chosen) for each in schemes]
    return cells, make_backend(catalog, chosen)
