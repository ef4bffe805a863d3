"""Starting a variant of an implementation, which holds only the files that it changes."""

import os
import shlex
import textwrap
from collections.abc import Collection, Sequence
from pathlib import Path

from sigbench.adopt.writing import MANIFEST, Written, free_place, to_yaml, write_comparison
from sigbench.build import SourceTree
from sigbench.build.libraries import libraries_for
from sigbench.build.tree import SOURCE_SUFFIXES
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.catalog.entries import LIBRARIES, Library
from sigbench.check.reference import first_platform
from sigbench.inputs.names import suggest
from sigbench.system.errors import CellFailure, UserError
from sigbench.system.files import write_atomically

GUIDE = """\
# A file in this folder replaces the parent's file of the same name, headers included, and any
# other .c file joins the build. `defines`, `cflags` and `operations` add to the parent's, and
# `schemes` narrows its list.
"""


def _how_to_copy(root: Path, files: Sequence[str], place: Path) -> list[str]:
    """The parent's own files may be read-only, or links in the cache, and are not to be edited."""
    sources = [name for name in files if name.endswith(SOURCE_SUFFIXES)]
    listing = f"The parent has {', '.join(sources)}"
    source, copy = (shlex.quote(str(folder)) for folder in (root, place))
    return [
        textwrap.fill(listing, 100, subsequent_indent="  ", break_on_hyphens=False),
        f"To change one, copy it first:\n  install -D -m 644 {source}/FILE {copy}/FILE",
    ]


def _used_files(library: Library) -> list[tuple[Path, Path]]:
    """Its folders may also hold the sources of the library that it replaces."""
    return [
        (name, path)
        for name, path in library.files().items()
        if path in library.sources or path.suffix not in (".c", ".s", ".S")
    ]


def _file_called(written: str, files: Collection[str], parent: str) -> str:
    """A library's file may go by the end of its name."""
    shared = (name for name in files if Path(name).is_relative_to(LIBRARIES))
    found = [written] if written in files else [at for at in shared if at.endswith(f"/{written}")]
    if not found:
        raise UserError(f"{parent} has no file {written}; {suggest(written, files)}")
    if len(found) > 1:
        raise UserError(f"{parent} has several files {written}; write {' or '.join(found)}")
    return found[0]


def new_variant(
    name: str, parent_name: str, plugins: Path, copies: Sequence[str], others: Sequence[Path]
) -> Written:
    catalog = Catalog([*others, *([plugins] if plugins.is_dir() else [])])
    place = free_place(name, plugins, catalog)
    parent = catalog.implementation(parent_name)
    platform = first_platform(catalog, parent)
    scheme = catalog.schemes[parent.schemes[-1]]
    try:
        cell = lone_cell(catalog, parent, scheme, platform)
        tree = SourceTree(cell)
        libraries = libraries_for(cell, tree.files(cell.recipe.sources), [tree.root])
    except CellFailure as failure:
        raise UserError(f"{parent.name}: {failure.reason}") from None
    root = tree.root
    own = {str(at.relative_to(root)): at for at in sorted(root.rglob("[!.]*")) if at.is_file()}
    files = {str(name): path for each in libraries for name, path in _used_files(each)} | own
    copies = [_file_called(written, files, parent.name) for written in copies]
    for file in copies:
        if (place / file).exists():
            raise UserError(f"{place / file} exists already; leave --copy out to keep it")
    for file in copies:
        write_atomically(place / file, files[file].read_bytes())
    write_atomically(place / MANIFEST, to_yaml({"name": name, "extends": parent.name}) + GUIDE)
    searched = ["..", *(os.path.relpath(folder.resolve(), place.resolve()) for folder in others)]
    config = write_comparison(place, [name], [scheme.name], [parent.name], platform.name, searched)
    remarks = [f"Edit {place / file}" for file in copies]
    return Written([place / MANIFEST], config, remarks or _how_to_copy(root, [*own], place))
