"""Compiling an implementation's own files, each with the flags that its manifest gives it."""

import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from sigbench.build.adapter import DIALECTS, api_header
from sigbench.build.declarations import Declarations, declarations
from sigbench.build.objects import compile_unit, is_cxx
from sigbench.build.toolchain import Toolchain
from sigbench.build.tree import SourceTree
from sigbench.catalog.cell import Cell
from sigbench.catalog.manifest import FileFlags
from sigbench.system.errors import CellFailure
from sigbench.system.grouping import grouped
from sigbench.system.paths import DRIVER

Setting = tuple[tuple[str, ...], tuple[Path, ...]]  # flags, and the include path


def define_flags(macros: Mapping[str, str | None]) -> list[str]:
    return [f"-D{name}" if text is None else f"-D{name}={text}" for name, text in macros.items()]


class OwnCompiler:
    def __init__(
        self,
        cell: Cell,
        tree: SourceTree,
        toolchain: Toolchain,
        flags: Sequence[str],
        include: Sequence[Path],
    ) -> None:
        self._cell, self._tree, self._toolchain = cell, tree, toolchain
        self._flags, self._include = flags, include
        self._header = api_header(cell)
        self._entries = [
            (entry, tree.files(name for name in entry.files if name != self._header))
            for entry in cell.recipe.file_flags
        ]

    def _added_flags(self, entry: FileFlags) -> list[str]:
        """A build's macros win over those of a file, as they do over the manifest's others."""
        overruled = self._cell.build.defines
        macros = {name: text for name, text in entry.defines.items() if name not in overruled}
        return [*entry.cflags, *define_flags(macros)]

    def describe(self, entry: FileFlags) -> str:
        names = ", ".join(Path(name).name for name in entry.files)
        return f"{names}: {shlex.join(self._added_flags(entry)) or 'other folders of headers'}"

    def _setting(self, entries: Sequence[FileFlags]) -> Setting:
        flags = [*self._flags, *(flag for entry in entries for flag in self._added_flags(entry))]
        flags = [*self._tree.located(flags), *self._cell.last_flags]
        flags += define_flags(DIALECTS[self._cell.implementation.api].defines)
        first = self._tree.named_folders(name for entry in entries for name in entry.include)
        return (*flags, "-idirafter", str(DRIVER)), (*first, *self._include)

    def _setting_of(self, source: Path) -> Setting:
        return self._setting([entry for entry, files in self._entries if source in files])

    def _setting_of_api(self) -> Setting:
        return self._setting([entry for entry, _ in self._entries if self._header in entry.files])

    def has_cxx(self, sources: Sequence[Path]) -> bool:
        return any(is_cxx(source, self._setting_of(source)[0]) for source in sources)

    def api_declarations(self) -> Declarations | None:
        if not self._header:
            return None
        flags, include = self._setting_of_api()
        if not any((folder / self._header).is_file() for folder in include):
            raise CellFailure(
                "build-failed",
                f"there is no {self._header} among its files",
                place=str(self._cell.implementation.document.path),
                remedy="correct `root`, `include` or `api`, or name another `header`",
            )
        root, prefix = self._tree.root, self._cell.recipe.prefix
        return declarations(self._toolchain, self._header, flags, include, root, prefix)

    def compile(self, sources: Sequence[Path]) -> list[Path]:
        """The object of each source, in order."""
        objects: dict[Path, Path] = {}
        for (flags, include), alike in grouped(sources, self._setting_of).items():
            made = compile_unit(self._toolchain, alike, flags, include, self._tree.root)
            objects |= zip(alike, made, strict=True)
        return [objects[source] for source in sources]

    def _compile_one(self, source: Path, setting: Setting, more_flags: Sequence[str]) -> Path:
        flags, include = [*setting[0], *more_flags], setting[1]
        return compile_unit(self._toolchain, [source], flags, include, self._tree.root)[0]

    def compile_glue(self, source: Path, more_flags: Sequence[str]) -> Path:
        return self._compile_one(source, self._setting([]), more_flags)

    def compile_beside_api(self, source: Path, more_flags: Sequence[str]) -> Path:
        """For generated code that includes the implementation's headers."""
        return self._compile_one(source, self._setting_of_api(), more_flags)
