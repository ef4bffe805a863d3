"""An implementation's files: its layers found, laid over each other, and searched."""

import glob
import os
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path, PurePath

from sigbench.build.objects import INCLUDABLE, content_digests, includable_files
from sigbench.build.origins import origin_folder
from sigbench.catalog.cell import Cell
from sigbench.system.cache import cached_folder
from sigbench.system.errors import CellFailure
from sigbench.system.files import digest_of

SOURCE_SUFFIXES = (".c", ".sv", ".svh", ".v", ".vh", ".mem", ".hex", *INCLUDABLE)


def _source_files(top: Path) -> Iterator[Path]:
    for parent, children, files in os.walk(top):
        children[:] = [
            name
            for name in children
            if not name.startswith(".") and not Path(parent, name, "impl.yaml").exists()
        ]
        yield from (Path(parent, name) for name in files if name.endswith(SOURCE_SUFFIXES))


def _leaves_root(relative: str) -> bool:
    return PurePath(relative).is_absolute() or ".." in PurePath(relative).parts


class SourceTree:
    """Links are never resolved: a header is looked for beside the link, as pqm4's folders need."""

    def __init__(self, cell: Cell) -> None:
        self._manifest = cell.implementation.document.path
        self._exclude = [os.path.normpath(pattern) for pattern in cell.recipe.exclude]
        self.layers: list[Path] = []
        for layer in cell.recipe.layers:
            base = origin_folder(layer.origin, cell.origins) if layer.origin else layer.folder
            folder = (base / Path(layer.root).expanduser()).resolve()
            if not folder.is_dir():
                raise self._mistake(f"the folder {folder} does not exist; correct `root`")
            self.layers.append(folder)
        self.root = self._overlay()

    def _mistake(self, message: str) -> CellFailure:
        return CellFailure("build-failed", f"{self._manifest}: {message}")

    def _overlay(self) -> Path:
        """One folder of links, so that a replaced header is also what the parent's files see."""
        first, *later = self.layers
        replacing = {path.relative_to(top): path for top in later for path in _source_files(top)}
        if not replacing:
            return first
        files = {path.relative_to(first): path for path in _source_files(first)} | replacing

        def link(folder: Path) -> None:
            for relative, target in files.items():
                (folder / relative).parent.mkdir(parents=True, exist_ok=True)
                (folder / relative).symlink_to(target)

        return cached_folder("overlays", digest_of(sorted(files.items())), link)

    def _is_excluded(self, relative: str) -> bool:
        path = PurePath(relative)
        names = (relative, path.name, *map(str, path.parents[:-1]))
        return any(fnmatchcase(name, pattern) for name in names for pattern in self._exclude)

    def files(self, patterns: Iterable[str]) -> list[Path]:
        """In the patterns' order, each file once, without those that the manifest excludes."""
        found: dict[str, Path] = {}
        for pattern in patterns:
            matched: dict[str, Path] = {}
            for top in self.layers if _leaves_root(pattern) else [self.root]:
                names = glob.glob(pattern, root_dir=top, recursive=True)  # noqa: PTH207
                if (top / pattern).is_file():
                    names = [pattern]
                matched |= {os.path.normpath(name): top / name for name in names}
            if not matched and not glob.has_magic(pattern) and not self._is_excluded(pattern):
                raise self._mistake(f"there is no {pattern} in {self.layers[0]}; correct the name")
            found |= dict(sorted(matched.items()))
        return [
            path for name, path in found.items() if path.is_file() and not self._is_excluded(name)
        ]

    def sources(self, patterns: list[str]) -> list[Path]:
        if found := self.files(patterns):
            return found
        raise self._mistake(
            f"nothing in {self.layers[0]} matches {', '.join(patterns)}; correct `sources`"
        )

    def folders(self, names: Iterable[str]) -> list[Path]:
        """The include path: the root, the named folders, then each layer for includes of ../"""
        found = [self.root]
        for name in names:
            tops = reversed(self.layers) if _leaves_root(name) else [self.root]
            found += [top / name for top in tops if (top / name).is_dir()]
        return list(dict.fromkeys([*found, *reversed(self.layers)]))

    def digest(self, files: Iterable[Path]) -> str:
        """Of the files and the headers beside them, by name and content, wherever they lie."""
        files = list(files)
        digests = content_digests([*files, *includable_files(path.parent for path in files)])
        return digest_of(sorted((Path(path).name, str(value)) for path, value in digests.items()))
