"""sigbench doctor"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sigbench.cli.options import Plugins

if TYPE_CHECKING:
    from sigbench.backends import Backend
    from sigbench.system.tools import Tool


def _tools_of_no_platform() -> dict[str, list["Tool"]]:
    from dataclasses import replace

    from sigbench.backends.cortex_m.flashing import FLASHERS
    from sigbench.backends.ssh import SSH
    from sigbench.system.tools import CARGO, CMAKE, GIT, MAKE, MESON, SIMDE, VALGRIND

    return {
        "real devices": [replace(tool, optional=True) for tool in (*FLASHERS.values(), SSH)],
        "other projects' sources": [CARGO, CMAKE],
        "other commands": [VALGRIND, SIMDE, MAKE, MESON, GIT],
    }


def _print_tools(section: str, tools: list["Tool"]) -> None:
    from sigbench.system.errors import CellFailure

    print(section)
    for tool in tools:
        try:
            print(f"  works   {tool.try_out()} ({tool.purpose})")
        except CellFailure as failure:
            state = "BROKEN" if tool.find() else "absent" if tool.optional else "MISSING"
            print(f"  {state:<8}{tool.program} ({tool.purpose})")
            print(f"            {failure.reason}")


def _print_machine(host: "Backend") -> None:
    from sigbench.backends.native import probe_counter
    from sigbench.store.facts import describe
    from sigbench.system.errors import CellFailure

    print("this machine")
    for key, value in host.machine().items():
        print(f"  {key}: {describe(value)}")
    try:
        print(f"  counter: {probe_counter(host)}")
    except CellFailure as failure:
        print(f"  counter: unknown ({failure.reason})")


def command(
    config: Annotated[
        Path | None,
        typer.Argument(help="Check the models against its real devices. This flashes its boards."),
    ] = None,
    plugins: Plugins = None,
) -> None:
    """Say which tools are missing or broken, or time a model's rules on a real device."""
    from sigbench import __version__
    from sigbench.backends import make_backend
    from sigbench.catalog import Catalog
    from sigbench.check.reference import host_platform
    from sigbench.cli import beside_model
    from sigbench.system import paths
    from sigbench.system.tools import NINJA

    catalog = Catalog(plugins or [])
    if config:
        devices = beside_model.devices_of(config, plugins or [])
        compared = [beside_model.print_comparison(device) for device in devices]
        raise typer.Exit(0 if all(compared) else 1)
    backends = {}
    for platform in map(catalog.platform, catalog.platform_names):
        any_choice = {key: values[0] for key, values in platform.manifest.choices.items()}
        backends[platform.name] = make_backend(catalog, platform, any_choice)
    _print_tools("every platform", [NINJA])
    for name, backend in backends.items():
        _print_tools(name, backend.tools())
    for section, tools in _tools_of_no_platform().items():
        _print_tools(section, tools)
    _print_machine(backends[host_platform(catalog)])
    for device in filter(None, map(beside_model.this_machine_as, backends.values())):
        beside_model.print_comparison(device)
    print(f"sigbench {__version__}")
    for folder in (paths.DOCS, paths.EXAMPLES, paths.CONFIGS):
        print(f"  {folder.name}: {folder}")
    print(f"  cache: {paths.cache_dir()}")
