"""Naming the files that a build read, alike on every machine and without any private folder."""

import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from sigbench.build.origins import named_folder
from sigbench.build.tree import SourceTree
from sigbench.catalog import Library
from sigbench.catalog.cell import Cell
from sigbench.system.files import content_digest, digest_of
from sigbench.system.paths import DRIVER, PLATFORMS, cache_dir

DIGITS = 16
SYSTEM_FOLDERS = ("/usr", "/etc", "/bin", "/lib", "/lib64", sys.prefix)


def _library_folders(library: Library) -> list[Path]:
    return [*(source.parent for source in library.sources), *library.include]


def _labelled_folders(cell: Cell) -> Iterator[tuple[Path, str]]:
    """Folders of sources that are not in the cache, each with the start of its files' names."""
    own, recipe = cell.implementation, cell.recipe
    members = {member.folder: member.name for member in own.lineage} | {own.folder: "."}
    yield from members.items()
    for layer in recipe.layers:
        root = Path(layer.root).expanduser()
        if not layer.origin:
            name = f"root-{digest_of(layer.root)[:8]}" if root.is_absolute() else layer.root
            yield (layer.folder / root).resolve(), f"{members[layer.folder]}/{name}"
        elif named := named_folder(layer.origin, cell.origins):
            yield (named / root).resolve(), f"{layer.origin.name}/{layer.root}"
    if recipe.library_origin and (named := named_folder(recipe.library_origin, cell.origins)):
        yield named, recipe.library_origin.name
    for library in cell.catalog.libraries.values():
        for folder in (folders := _library_folders(library)):
            yield folder, f"{library.name}/{os.path.relpath(folder, folders[0])}"
    if top := next((top for top in own.folder.parents if (top / ".git").exists()), None):
        yield top, os.path.relpath(top, own.folder)


def name_sources(
    cell: Cell,
    tree: SourceTree,
    read: Mapping[str, str],
    libraries: Iterable[Library] = (),
    toolchain_folder: Path | None = None,
) -> dict[str, str]:
    """The manifests, and those of the files in `read` that are not the system's or sigbench's."""
    labels: dict[Path, str | None] = dict.fromkeys(
        [*map(Path, SYSTEM_FOLDERS), cache_dir(), DRIVER, PLATFORMS]
    )
    if toolchain_folder:
        labels[toolchain_folder] = None
    for layer, folder in zip(cell.recipe.layers, tree.layers, strict=True):
        if layer.origin:
            labels[folder] = f"{layer.origin.name}/{layer.root}"
    labels |= reversed(list(_labelled_folders(cell)))  # of two labels, the first holds
    innermost_first = sorted(
        ((f"{folder}/", label) for folder, label in labels.items()), key=lambda pair: -len(pair[0])
    )

    def name_of(path: str) -> str | None:
        for folder, label in innermost_first:
            if path.startswith(folder):
                return label and os.path.normpath(f"{label}/{path.removeprefix(folder)}")
        return f"elsewhere-{digest_of(Path(path).parent)[:8]}/{Path(path).name}"

    named = {name_of(tree.original(path)): digest for path, digest in read.items()}
    for member in cell.implementation.lineage:
        manifest = member.document.path
        named[name_of(f"{member.folder}/{manifest.name}")] = content_digest(manifest)
    for library in libraries:
        above = (top for folder in _library_folders(library) for top in (folder, *folder.parents))
        if found := next((path for top in above for path in top.glob("libraries.y*ml")), None):
            named[f"{library.name}/{found.name}"] = content_digest(found)
    return dict(sorted((name, digest[:DIGITS]) for name, digest in named.items() if name))


def locate_sources(cell: Cell, sources: Mapping[str, str]) -> Iterator[Path]:
    """Where this machine has the files that `name_sources` named, here or on a worker."""
    deep = "/folder" * 64  # relpath would otherwise start from the working folder, and stop at /
    for folder, label in dict(_labelled_folders(cell)).items():
        for name, digest in sources.items():
            relative = os.path.relpath(f"{deep}/{name}", f"{deep}/{label}")
            path = Path(os.path.normpath(f"{folder}/{relative}"))
            if path.is_file() and content_digest(path).startswith(digest):
                yield path
