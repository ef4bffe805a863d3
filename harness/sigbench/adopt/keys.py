"""The keys of a manifest that builds some units as their own build does."""

import os
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sigbench.adopt.closure import Closure
from sigbench.adopt.commands import SOURCE_SUFFIXES, Flags, Unit
from sigbench.adopt.compiling import Compiler, unguarded_code
from sigbench.adopt.projects import Project
from sigbench.adopt.scratch import Scratch
from sigbench.adopt.trees import Pqm4
from sigbench.adopt.writing import without_empty
from sigbench.inputs.values import TRUTH
from sigbench.system.files import write_atomically
from sigbench.system.grouping import common, grouped

HASHING = re.compile(r"(?i)keccak|fips202|f1600|sha[23]|rijndael|(^|/)aes")
AVX2 = re.compile(r"%ymm\d|\b_mm256_")
SYSTEM_INCLUDE = (Path("/usr/include"), Path("/usr/local/include"))
FEATURE_FLAG = re.compile(r"-m(avx\w*|s?sse[34].*|bmi2?|v?aes|v?pclmul\w*|popcnt|gfni|sha|adx)")
FEATURE_NAMES = {"bmi": "bmi1", "pclmul": "pclmulqdq", "sha": "sha_ni", "sse3": "pni"}
FEATURE_NAMES |= {f"avx512{name}": f"avx512_{name}" for name in ("vbmi2", "vpopcntdq", "bitalg")}


@dataclass(frozen=True)
class Places:
    """It names files from the root, and keeps those that the build generated in `generated`."""

    root: Path
    generated: Path
    scratch: Scratch

    def _copy_of(self, path: Path) -> Path:
        return self.generated / self.scratch.inner_name(path, self.root)

    def keep(self, files: Iterable[Path]) -> None:
        for path in files:
            if self.scratch.holds(path) and not self.scratch.original(path):
                write_atomically(self._copy_of(path), path.read_bytes())

    def file(self, path: Path) -> str:
        return os.path.relpath(self.scratch.original(path) or self._copy_of(path), self.root)

    def folders(self, path: Path) -> list[str]:
        """A folder in which the build generated headers is now two."""
        found = [self.scratch.original(path), self.scratch.holds(path) and self._copy_of(path)]
        usable = [top for top in found if top and top.is_dir() and top not in SYSTEM_INCLUDE]
        return [os.path.relpath(top, self.root) for top in usable]


def _is_plain(name: str, text: str) -> bool:
    """The key `defines` reads some words as yes or no, and refuses numbers with commas."""
    is_word = text.lower() in TRUTH and not text.isdigit()
    return name.isidentifier() and bool(text) and not is_word and "," not in text


def _flag_keys(defines: Iterable[tuple[str, str]], cflags: Iterable[str]) -> dict[str, Any]:
    macros = dict(defines)
    plain = {name: text for name, text in macros.items() if _is_plain(name, text)}
    others = [f"-D{name}={text}" for name, text in macros.items() if name not in plain]
    return {"defines": plain, "cflags": [*map(shlex.quote, (*cflags, *others))]}


def _one_include_path(closure: Closure, root: Path) -> bool:
    """Whether all the units' folders, as one path, give each unit the headers that it had."""
    merged = [root, *dict.fromkeys(top for unit in closure.units for top in unit.flags.include)]
    for unit, compiled in closure.units.items():
        for path in compiled.reads[1:]:
            for top in (top for top in unit.flags.include if path.is_relative_to(top)):
                name = path.relative_to(top)
                own, first = (
                    next(at / name for at in folders if (at / name).is_file())
                    for folders in (unit.flags.include, merged)
                )
                if own.read_bytes() != first.read_bytes():
                    return False
    return True


def _source_keys(project: Project, closure: Closure, places: Places) -> dict[str, list[str]]:
    own = [places.file(unit.source) for unit in closure.units if unit not in closure.shared]
    # pqm4 counts all of a folder; and a scheme may be named after its hash function.
    hashing = [] if isinstance(project.tree, Pqm4) else [*filter(HASHING.search, own)]
    hashing = [] if hashing == own else hashing
    keys = {
        "sources": [name for name in own if name not in hashing],
        "exclude": [],
        "support": [*hashing, *(places.file(unit.source) for unit in closure.shared)],
    }
    if not project.build_file and not any("/" in name for name in own):  # so a new file joins
        suffixes = {Path(name).suffix for name in own}
        keys["sources"] = [f"*{suffix}" for suffix in SOURCE_SUFFIXES if suffix in suffixes]
        present = (path.name for path in sorted(places.root.iterdir()) if path.suffix in suffixes)
        keys["exclude"] = [name for name in present if name not in own and name[0] != "."]
    return keys


def _required_features(cflags: Sequence[str]) -> list[str]:
    names = (found[1] for flag in cflags if (found := FEATURE_FLAG.fullmatch(flag)))
    return [FEATURE_NAMES.get(name, name.replace(".", "_")) for name in names]


def build_keys(
    project: Project,
    closure: Closure,
    places: Places,
    compiler: Compiler,
    headers: Mapping[str, Flags],
) -> dict[str, Any]:
    """`headers` has the API's header, if there is one, by its name in the manifest."""
    places.keep(path for compiled in closure.units.values() for path in compiled.reads)
    own: list[Unit] = [unit for unit in closure.units if unit not in closure.shared]
    flags_of = {places.file(unit.source): unit.flags for unit in own} | dict(headers)
    is_merged = _one_include_path(closure, places.root)

    def cflags(flags: Flags) -> list[str]:
        forced = (places.file(path) if path.is_absolute() else path for path in flags.forced)
        return [*filter(compiler.accepts, flags.kept), *(f"-include{name}" for name in forced)]

    def include(folders: Iterable[Path]) -> list[str]:
        return [*dict.fromkeys(name for top in folders for name in places.folders(top))]

    everyone = list(flags_of.values())
    defines = common([flags.defines for flags in everyone])
    shared_cflags = [flag for flag in common([*map(cflags, everyone)]) if flag[:2] != "-x"]
    # With one language's standard, since the build passes over it for files of the other.
    standards = {flag for flags in everyone for flag in flags.kept if flag.startswith("-std=")}
    if len(standards) == len({"++" in flag for flag in standards}) == 2:
        shared_cflags += sorted(standards)
    if not project.build_file and AVX2.search(unguarded_code(own)):
        shared_cflags += ["-mavx2", "-mpopcnt"]

    def rest(name: str) -> tuple[tuple[Any, ...], ...]:
        flags = flags_of[name]
        return (
            () if is_merged else tuple(include(flags.include)),
            tuple(pair for pair in flags.defines if pair not in defines),
            tuple(flag for flag in cflags(flags) if flag not in shared_cflags),
        )

    file_flags = [
        without_empty({"files": names, "include": list(folders), **_flag_keys(macros, words)})
        for (folders, macros, words), names in grouped(flags_of, rest).items()
        if folders or macros or words
    ]
    merged = [top for unit in closure.units for top in unit.flags.include if is_merged]
    # A header may have been generated beside a source, or a source beside a header.
    beside = [name for unit in own for name in places.folders(unit.source.parent)]
    is_generated = places.generated.is_dir()
    folders = dict.fromkeys([*include(merged), *(beside if is_generated else [])])
    return without_empty(
        {
            **_source_keys(project, closure, places),
            "include": [name for name in folders if name != "."],
            **_flag_keys(defines, shared_cflags),
            "ldflags": [
                flag for flag in closure.ldflags if not places.scratch.holds(Path(flag[2:]))
            ],
            "file-flags": file_flags,
            "requires": _required_features(shared_cflags),
        }
    )
