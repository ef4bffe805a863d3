"""Starting a variant of an implementation, which holds only the files that it changes."""

import os
import shlex
import textwrap
from collections.abc import Sequence
from pathlib import Path

from sigbench.adopt.writing import MANIFEST, Written, free_place, to_yaml, write_comparison
from sigbench.build import SourceTree
from sigbench.build.tree import SOURCE_SUFFIXES
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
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


def new_variant(
    name: str, parent_name: str, plugins: Path, copies: Sequence[str], others: Sequence[Path]
) -> Written:
    catalog = Catalog([*others, *([plugins] if plugins.is_dir() else [])])
    place = free_place(name, plugins, catalog)
    parent = catalog.implementation(parent_name)
    platform = first_platform(catalog, parent)
    scheme = catalog.schemes[parent.schemes[-1]]
    try:
        root = SourceTree(lone_cell(catalog, parent, scheme, platform)).root
    except CellFailure as failure:
        raise UserError(f"{parent.name}: {failure.reason}") from None
    files = sorted(str(path.relative_to(root)) for path in root.rglob("[!.]*") if path.is_file())
    for file in copies:
        if file not in files:
            raise UserError(f"{parent.name} has no file {file}; {suggest(file, files)}")
        if (place / file).exists():
            raise UserError(f"{place / file} exists already; leave --copy out to keep it")
    for file in copies:
        write_atomically(place / file, (root / file).read_bytes())
    write_atomically(place / MANIFEST, to_yaml({"name": name, "extends": parent.name}) + GUIDE)
    searched = ["..", *(os.path.relpath(folder.resolve(), place.resolve()) for folder in others)]
    config = write_comparison(place, [name], [scheme.name], [parent.name], platform.name, searched)
    remarks = [f"Edit {place / file}" for file in copies]
    return Written([place / MANIFEST], config, remarks or _how_to_copy(root, files, place))
