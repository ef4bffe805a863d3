"""For code with an API of its own: a manifest, and an adapter with its gaps marked."""

import os
import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from sigbench.adopt.account import what_was_left_out, wrapped
from sigbench.adopt.closure import Closure, ours_among
from sigbench.adopt.commands import Unit
from sigbench.adopt.compiling import architecture_of
from sigbench.adopt.keys import Places, build_keys
from sigbench.adopt.offers import MAIN, Finder, after_preparing, code_of, pool_of
from sigbench.adopt.projects import Project
from sigbench.adopt.writing import (
    ADAPTER,
    GENERATED,
    Written,
    without_empty,
    write_comparison,
    write_manifest,
)
from sigbench.catalog import Catalog
from sigbench.system.errors import CellFailure
from sigbench.system.files import write_atomically
from sigbench.system.paths import DRIVER
from sigbench.system.templates import render_code

TESTING = re.compile(r"(?i)(^|[/_])(tests?|bench\w*|speed|examples?)([/_.]|$)")
LIKELY_FUNCTION = re.compile(r"(?i)key_?(gen|pair)|sign|verify")


def _library(project: Project, finder: Finder) -> tuple[Closure, str]:
    """The units of its first program or library, without tests; and their architecture."""
    build, top = finder.builds[project], finder.scratch.copy_of(project.folder)

    def is_library(unit: Unit) -> bool:
        name = str(unit.source).removeprefix(str(top)).removeprefix(str(project.folder))
        return not (TESTING.search(name) or MAIN.search(code_of(unit)))

    closure = Closure()
    selected = filter(build.steps.is_selected, build.steps.units)
    first = next((unit for unit in selected if is_library(unit) and "sign" in code_of(unit)), None)
    units = pool_of(first, build.steps).units if first else []
    architecture = architecture_of([*filter(is_library, units)])
    compiler = finder.compiler(architecture)
    for unit in units:
        closure.left_out[unit] = "it is for tests, or does not compile"
        with suppress(CellFailure):
            ask = partial(compiler.compile, unit.source, unit.flags, "nist")
            if is_library(unit) and not ours_among(compiled := after_preparing(build, unit, ask)):
                closure.units[unit] = compiled
                del closure.left_out[unit]
    return closure, architecture


def adapt(
    project: Project, finder: Finder, name: str, place: Path, catalog: Catalog, schemes: list[str]
) -> Written | None:
    """None if the project has no code that could sign."""
    closure, architecture = _library(project, finder)
    if not closure.units:
        return None
    compiler = finder.compiler(architecture)
    places = Places(project.folder, place.resolve() / GENERATED, finder.scratch)
    keys = build_keys(project, closure, places, compiler, {})
    keys["sources"] = [*keys["sources"], os.path.relpath(place.resolve() / ADAPTER, project.folder)]
    symbols = sorted(name for each in closure.units.values() for name in each.defined)
    functions = [name for name in symbols if LIKELY_FUNCTION.search(name)]
    text = render_code(DRIVER / "adapters/own_api.c.j2", functions=functions)
    write_atomically(place / ADAPTER, text)
    about = {"api": "adapter", "schemes": schemes, "architectures": architecture and [architecture]}
    manifest = write_manifest(place, name, without_empty({**about, "root": project.folder, **keys}))
    config = write_comparison(
        place, [name], schemes, catalog.references(schemes), compiler.platform
    )
    remarks = [
        wrapped(
            "It has an API of its own, so fill in the gaps that #error marks in "
            f"{place / ADAPTER}. It is filed as {', '.join(schemes)}; --scheme names another."
        ),
        *what_was_left_out([closure], [finder.builds[project]], compiler),
    ]
    return Written([manifest], config, remarks)
