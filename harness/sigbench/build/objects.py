"""Compiling a set of sources with Ninja, once for each content, flags and compiler."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from sigbench.build.toolchain import Toolchain, build_failure
from sigbench.system.files import content_digest
from sigbench.system.keys import key
from sigbench.system.tools import NINJA
from sigbench.system.watch import Watch, watched_folder

BUILD_SECONDS = 900
COMPILER_KILOBYTES = 8 << 20
CXX_SUFFIXES = (".cc", ".cpp", ".cxx")
AS_CXX = "-xc++"


def processors() -> int:
    return len(os.sched_getaffinity(0))


def is_cxx(source: Path, flags: Sequence[str]) -> bool:
    return source.suffix in CXX_SUFFIXES or AS_CXX in flags


def fitting_flags(source: Path, flags: Sequence[str]) -> list[str]:
    """Without a standard of the other language, which Clang refuses."""
    cxx = is_cxx(source, flags)
    return [flag for flag in flags if not flag.startswith("-std=") or ("++" in flag) == cxx]


def _object_name(index: int, source: Path) -> str:
    return f"{index}-{re.sub(r'[^A-Za-z0-9_]', '_', source.stem)}.o"


def _run_ninja(watch: Watch, command: list[str], sources: Sequence[Path], cwd: Path) -> None:
    lines = ["rule compile", "  command = $line", "  description = $out"]
    # An assert would put its file's path in the program, and so move the data behind it.
    folders = {str(source.parent) for source in sources}
    folders |= {word[2:] for word in command if word.startswith("-I/")}
    command = [*command, *(f"-fmacro-prefix-map={name}/=" for name in sorted(folders))]
    for index, source in enumerate(sources):
        name = _object_name(index, source)
        words = [*fitting_flags(source, command), "-c", str(source), "-o", str(watch.folder / name)]
        line = f"ulimit -v {COMPILER_KILOBYTES}; cd {shlex.quote(str(cwd))} && {shlex.join(words)}"
        lines += [f"build {name}: compile", f"  line = {line.replace('$', '$$')}"]
    (watch.folder / "build.ninja").write_bytes(os.fsencode("\n".join(lines) + "\n"))
    jobs = max(2, processors() // 4)  # several cells build at once
    finished = watch.run([NINJA.require(), f"-j{jobs}"], timeout=BUILD_SECONDS)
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
    contents = [(path, path.is_file() and content_digest(path)) for path in sources]
    known = key("objects", toolchain=toolchain.identity, command=command, cwd=cwd, sources=contents)
    folder = watched_folder(known, lambda watch: _run_ninja(watch, command, sources, cwd), sources)
    return [folder / _object_name(index, source) for index, source in enumerate(sources)]
