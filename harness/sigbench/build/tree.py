"""An implementation's files: its layers found, laid over each other, and searched."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path, PurePath

from sigbench.build.libraries import HEADER_SUFFIXES
from sigbench.build.objects import CXX_SUFFIXES
from sigbench.build.origins import origin_folder
from sigbench.catalog.cell import Cell
from sigbench.catalog.entries import LIBRARIES, Library
from sigbench.system import cache
from sigbench.system.errors import CellFailure
from sigbench.system.git import SIGNS_OF_OUTPUT
from sigbench.system.keys import key
from sigbench.system.paths import cache_dir

SOURCE_SUFFIXES = (
    ".c",
    ".sv",
    ".svh",
    ".v",
    ".vh",
    ".mem",
    ".hex",
    *CXX_SUFFIXES,
    *HEADER_SUFFIXES,
)
PAPERWORK = (".yaml", ".md")  # a variant that adds only these is built in its parent's folder
# A path in a flag: a word of its own, joined to its option, or in a list such as that of -Wl.
_PATH_IN_FLAG = re.compile(
    r"((?:^|,)(?:-[ILTB]|-i(?:system|quote|dirafter|nclude|macros)|@|-[\w-]+=)?+)([^-/,][^,]*)"
)


def holds_no_sources(folder: Path) -> bool:
    signs = (*SIGNS_OF_OUTPUT, "pyvenv.cfg", "CACHEDIR.TAG")
    return folder == cache_dir() or any((folder / sign).exists() for sign in signs)


def _layer_files(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Its files, through links too, but not those of other implementations or of runs."""
    above = (*above, folder.resolve())
    for path in folder.glob("*"):
        if not path.is_dir():
            yield path
        elif not (
            path.name.startswith((".", "__pycache__"))
            or any(outer.is_relative_to(path.resolve()) for outer in above)
            or (path / "impl.yaml").exists()
            or holds_no_sources(path)
        ):
            yield from _layer_files(path, above)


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
                raise self._mistake(f"the folder {folder} does not exist", "correct `root`")
            self.layers.append(folder)
        self._libraries = cell.catalog.libraries.values()
        self._library_files: dict[Path, Path] = {}  # all, if the variant replaces any
        self.root = self._overlay()

    def _mistake(self, problem: str, remedy: str) -> CellFailure:
        return CellFailure("build-failed", problem, place=str(self._manifest), remedy=remedy)

    def _overlay(self) -> Path:
        """One folder of links, so that a replaced header is also what the parent's files see."""
        first, *later = self.layers
        replacing = {path.relative_to(top): path for top in later for path in _layer_files(top)}
        replacing.pop(Path("impl.yaml"), None)
        if all(name.suffix in PAPERWORK and not (first / name).exists() for name in replacing):
            return first
        files = {path.relative_to(first): path for path in _layer_files(first)}
        if any(name.is_relative_to(LIBRARIES) for name in replacing):
            known = {name: path for each in self._libraries for name, path in each.files().items()}
            self._library_files = known if known.keys() & replacing.keys() else {}
        files |= self._library_files | replacing
        folders = {parent for relative in files for parent in relative.parents}

        def link(folder: Path) -> None:
            for relative in files.keys() - folders:
                (folder / relative).parent.mkdir(parents=True, exist_ok=True)
                (folder / relative).symlink_to(files[relative])

        return cache.folder(key("trees", links=sorted(files.items())), link)

    def with_own_files(self, library: Library) -> Library:
        """The library, with the variant's copies in the place of its files."""
        if not self._library_files:
            return library

        def moved(path: Path) -> Path:
            link = self.root / LIBRARIES / os.path.relpath(path, library.folder)
            return link if link.exists() else path

        sources, include = tuple(map(moved, library.sources)), tuple(map(moved, library.include))
        return replace(library, sources=sources, include=include)

    def original(self, path: str) -> str:
        """The path in its layer of a file that was reached through `root`."""
        if self.root != self.layers[0] and path.startswith(f"{self.root}/"):
            return str(Path(path).readlink()) if Path(path).is_symlink() else path
        return path

    def located(self, flags: Iterable[str]) -> list[str]:
        """The flags for a tool that runs in `root`, with whole paths for what is not in it."""

        def locate(found: re.Match[str]) -> str:
            is_inside = not _leaves_root(found[2]) and os.path.lexists(self.root / found[2])
            places = (top / found[2] for top in reversed(self.layers))
            place = None if is_inside else next(filter(os.path.lexists, places), None)
            return f"{found[1]}{place}" if place else found[0]

        if self.root == self.layers[0]:
            return list(flags)
        return [flag if flag[:2] == "-D" else _PATH_IN_FLAG.sub(locate, flag) for flag in flags]

    def _is_excluded(self, relative: str) -> bool:
        path = PurePath(relative)
        if Path(path) in self._library_files:
            return True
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
                raise self._mistake(
                    f"there is no {pattern} in {self.layers[0]}", "correct the name"
                )
            found |= dict(sorted(matched.items()))
        return [
            path for name, path in found.items() if path.is_file() and not self._is_excluded(name)
        ]

    def sources(self, patterns: list[str]) -> list[Path]:
        if found := self.files(patterns):
            return found
        raise self._mistake(
            f"nothing in {self.layers[0]} matches {', '.join(patterns)}", "correct `sources`"
        )

    def named_folders(self, names: Iterable[str]) -> list[Path]:
        found: list[Path] = []
        for name in names:
            tops = reversed(self.layers) if _leaves_root(name) else [self.root]
            found += [top / name for top in tops if (top / name).is_dir()]
        return found

    def folders(self, names: Iterable[str]) -> list[Path]:
        """The include path: the root, the named folders, then each layer for includes of ../"""
        return list(dict.fromkeys([self.root, *self.named_folders(names), *reversed(self.layers)]))
