"""Choosing among the libraries that sigbench supplies."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from sigbench.catalog import Library
from sigbench.catalog.cell import Cell
from sigbench.inputs.names import suggest
from sigbench.system.errors import CellFailure

HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".i", ".inc", ".s", ".S", ".macros")


def included_headers(files: Iterable[Path]) -> set[str]:
    directive = re.compile(rb'^\s*(?:#\s*include|[.`]include|\.incbin)\s*["<]([^">\n]+)', re.M)
    found = (
        name for path in files if path.is_file() for name in directive.findall(path.read_bytes())
    )
    return {name.decode(errors="replace") for name in found}


def libraries_for(cell: Cell, sources: Sequence[Path], include: Sequence[Path]) -> list[Library]:
    """Those that it names, those whose headers it includes but lacks, and theirs in turn."""
    known = cell.catalog.libraries
    folders = {*include, *(source.parent for source in sources)}
    own = [path for each in folders for path in each.glob("*") if path.suffix in HEADER_SUFFIXES]
    lacking = included_headers([*sources, *own]) - {path.name for path in own}
    wanted = list(cell.recipe.uses)
    wanted += [library.name for library in known.values() if lacking & set(library.provides)]
    chosen: dict[str, Library] = {}
    while wanted:
        name = wanted.pop(0)
        if name not in known:
            raise CellFailure(
                "build-failed", f"unknown library '{name}'", remedy=suggest(name, known)
            )
        if name not in chosen:
            chosen[name] = known[name]
            wanted += known[name].uses
    replaced = {name for library in chosen.values() for name in library.replaces}
    return [library for name, library in chosen.items() if name not in replaced]
