"""What a plugin's own Python adds to cache keys. No tool can tell us which files that reads."""

import inspect
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from sigbench.catalog import Platform
from sigbench.system.files import file_digest
from sigbench.system.paths import PLATFORMS

OUR_OUTPUT = {"run.json", "results.csv"}  # a folder with one of these is a run or its reports


def files_under(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__pycache__")))
        if Path(parent) != folder and OUR_OUTPUT.intersection(names):
            folders.clear()
        else:
            yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def own_code(instances: Iterable[object], platform: Platform) -> list[tuple[str, str]]:
    """The digests of the modules that define them, and of the platform's or package's files."""
    modules = dict.fromkeys(
        Path(inspect.getfile(kind))
        for instance in instances
        for kind in type(instance).__mro__
        if kind.__module__.partition(".")[0] not in ("sigbench", "builtins", "abc", "typing")
    )
    if not modules:
        return []
    folders = [folder for folder in platform.folders if folder.parent != PLATFORMS.resolve()]
    folders += [module.parent for module in modules if module.with_name("__init__.py").exists()]
    files = [*modules, *(path for folder in folders for path in files_under(folder))]
    return [(path.name, file_digest(path)) for path in files if path.is_file()]
