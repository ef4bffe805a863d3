"""Compiling a set of sources with Ninja, once for each content, flags and compiler.

Times of modification are never trusted. A unit's first key covers what is known beforehand; the
compiler then lists every file that it read, and the objects are filed under the content of those.
"""

import os
import re
import shlex
import tempfile
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from sigbench.build.toolchain import Toolchain, build_failure
from sigbench.system import cache
from sigbench.system.errors import CellFailure
from sigbench.system.files import digest_of, file_digest
from sigbench.system.paths import cache_dir
from sigbench.system.processes import run_tool
from sigbench.system.tools import NINJA

BUILD_SECONDS = 900
COMPILER_KILOBYTES = 8 << 20
# The assembler's includes are not in the compiler's list, so these are keyed beforehand.
INCLUDABLE = (".h", ".i", ".inc", ".s", ".S", ".macros")


def ninja_program() -> str:
    return NINJA.require()


def processors() -> int:
    return len(os.sched_getaffinity(0))


@lru_cache(maxsize=1 << 16)
def _digest_of_version(path: Path, _inode: int, _size: int, _changed: int) -> str:
    return file_digest(path)


def content_digests(paths: Iterable[Path]) -> dict[str, str | None]:
    digests: dict[str, str | None] = {}
    for path in paths:
        status = path.stat() if path.is_file() else None
        digests[str(path)] = status and _digest_of_version(
            path, status.st_ino, status.st_size, status.st_ctime_ns
        )
    return digests


def includable_files(folders: Iterable[Path]) -> list[Path]:
    return sorted(
        path
        for folder in set(folders)
        if folder.is_dir()
        for path in folder.iterdir()
        if path.suffix in INCLUDABLE
    )


def _dependencies(folder: Path, cwd: Path) -> set[Path]:
    found = set()
    for rule in folder.glob("*.d"):
        listed = os.fsdecode(rule.read_bytes()).replace("\\\n", " ").partition(":")[2]
        for word in re.findall(r"(?:\\.|\S)+", listed):
            found.add(cwd / re.sub(r"\\([ #:])", r"\1", word).replace("$$", "$"))
    return found


def _object_name(index: int, source: Path) -> str:
    return f"{index}-{re.sub(r'[^A-Za-z0-9_]', '_', source.stem)}.o"


def _run_ninja(folder: Path, command: list[str], sources: Sequence[Path], cwd: Path) -> None:
    lines = ["rule compile", "  command = $line", "  description = $out"]
    # An assert would put its file's path in the program, and so move the data behind it.
    folders = {str(source.parent) for source in sources}
    folders |= {word[2:] for word in command if word.startswith("-I/")}
    command = [*command, *(f"-fmacro-prefix-map={name}/=" for name in sorted(folders))]
    for index, source in enumerate(sources):
        name = _object_name(index, source)
        listing = ["-MD", "-MT", "object", "-MF", f"{folder / name}.d"]
        words = [*command, *(listing if source.suffix != ".s" else [])]
        words += ["-c", str(source), "-o", str(folder / name)]
        line = f"ulimit -v {COMPILER_KILOBYTES}; cd {shlex.quote(str(cwd))} && {shlex.join(words)}"
        lines += [f"build {name}: compile", f"  line = {line.replace('$', '$$')}"]
    (folder / "build.ninja").write_bytes(os.fsencode("\n".join(lines) + "\n"))
    jobs = max(2, processors() // 4)  # several cells build at once
    finished = run_tool([ninja_program(), f"-j{jobs}"], cwd=folder, timeout=BUILD_SECONDS)
    if not finished.ok:
        raise build_failure("compiling", finished)


def compile_unit(
    toolchain: Toolchain,
    sources: Sequence[Path],
    flags: Sequence[str],
    include: Sequence[Path] = (),
    cwd: Path = Path("/"),
) -> list[Path]:
    """The object of each source, in order. Paths in `flags` are relative to `cwd`."""
    if not sources:
        return []
    command = [*toolchain.command, *flags, *(f"-I{folder}" for folder in include)]
    known = [*sources, *includable_files([*include, *(source.parent for source in sources)])]
    unit = digest_of(toolchain.identity, command, cwd, sources, content_digests(known))
    store = cache_dir() / "objects"

    def place(dependencies: Iterable[str | Path]) -> Path:
        return store / digest_of(unit, content_digests(map(Path, dependencies)))[:32]

    with cache.locked(store / unit[:32]):
        folder = place(cache.recall("dependencies", unit) or [])
        if not folder.is_dir():
            with tempfile.TemporaryDirectory(dir=store, prefix="partial-") as name:
                work = Path(name) / "unit"
                work.mkdir()
                started = work.stat().st_ctime_ns
                _run_ninja(work, command, sources, cwd)
                dependencies = sorted(_dependencies(work, cwd) | set(sources))
                folder = place(dependencies)
                finished = work.stat().st_ctime_ns
                for path in dependencies:
                    if path.is_file() and started < path.stat().st_ctime_ns <= finished:
                        raise CellFailure(
                            "build-failed", f"{path.name} changed while it was compiled; run again"
                        )
                if not folder.is_dir():
                    work.rename(folder)
            cache.remember("dependencies", unit, [str(path) for path in dependencies])
    return [folder / _object_name(index, source) for index, source in enumerate(sources)]
