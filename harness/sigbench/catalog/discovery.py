"""Finding manifests: the built-in ones, those of installed packages, and those in named folders."""

import os
from collections.abc import Iterator, Sequence
from importlib import metadata, util
from pathlib import Path

from sigbench.system import paths
from sigbench.system.errors import UserError

ENTRY_POINT_GROUP = "sigbench.plugins"
MANIFESTS = ("impl", "platform", "schemes", "libraries")
MAX_FOLDERS = 20_000


def built_in_folders() -> list[Path]:
    return [paths.IMPLS, paths.PLATFORMS]


def is_built_in(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in built_in_folders())


def installed_folders() -> list[Path]:
    """An entry point names a package, whose folder is searched, or an attribute that is a path."""
    folders: list[Path] = []
    for point in metadata.entry_points(group=ENTRY_POINT_GROUP):
        try:
            if point.attr:
                named = point.load()
                named = named() if callable(named) else named
                folders += map(Path, named if isinstance(named, list | tuple) else [named])
            elif (spec := util.find_spec(point.module)) is None:
                raise ImportError(f"no module named {point.module}")
            else:
                folders += map(Path, spec.submodule_search_locations or [])
        except Exception as error:
            raise UserError(
                f"the entry point '{point.name} = {point.value}' in the group {ENTRY_POINT_GROUP} "
                f"failed: {error}; repair or uninstall its package"
            ) from None
    return folders


def find_manifests(folders: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    """Each manifest's kind and path, once however many ways lead to it."""
    seen: set[Path] = set()
    for top in folders:
        for parent, children, files in os.walk(
            top.parent if top.is_file() else top, followlinks=True
        ):
            folder = Path(parent)
            if folder.resolve() in seen:
                children.clear()
                continue
            seen.add(folder.resolve())
            if len(seen) > MAX_FOLDERS:
                raise UserError(
                    f"{top}: over the limit of {MAX_FOLDERS:,} folders to search for plugins; "
                    "name the folder that holds them more closely"
                )
            children[:] = sorted(name for name in children if not name.startswith((".", "__")))
            for name in sorted(files):
                kind, _, suffix = name.lower().partition(".")
                if kind in MANIFESTS and suffix in ("yaml", "yml"):
                    yield kind, folder / name
