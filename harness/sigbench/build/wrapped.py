"""A library that an implementation wraps: from its crate, from a named folder, or installed."""

import os
import re
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sigbench.build.objects import processors
from sigbench.build.origins import named_folder, origin_folder
from sigbench.build.toolchain import Toolchain, build_failure
from sigbench.catalog.cell import Cell
from sigbench.catalog.manifest import BuiltLibrary
from sigbench.system.errors import CellFailure
from sigbench.system.files import digest_of
from sigbench.system.keys import key
from sigbench.system.processes import run_tool
from sigbench.system.tools import CMAKE, MAKE, NINJA
from sigbench.system.watch import Watch, files_read, watched_folder

BUILD_SECONDS = 3600
CPUINFO = Path("/proc/cpuinfo")

Commands = tuple[list[str], list[str]]  # to configure, and to build


@dataclass(frozen=True)
class WrappedLibrary:
    description: str
    include: list[Path]
    link: list[str]
    objects: list[Path]  # none for a library that was built elsewhere
    note: str  # what a reader must know of its flags, if anything
    read: dict[str, str]  # the digest of each file of a named folder that went into it


def _installed(name: str) -> WrappedLibrary | None:
    if not shutil.which("pkg-config"):
        return None

    def ask(*options: str) -> list[str]:
        answer = run_tool(["pkg-config", *options, name], timeout=30, as_data=True)
        return shlex.split(answer.output) if answer.ok else []

    if not (version := ask("--modversion")):
        return None
    include = [Path(flag.removeprefix("-I")) for flag in ask("--cflags-only-I")]
    folders = [
        flag for path in ask("--variable=libdir") for flag in (f"-L{path}", f"-Wl,-rpath,{path}")
    ]
    link = [*folders, *ask("--libs", "--static")]
    description = f"installed {name} {version[0]}"
    note = f"Uses the {description}, whose compiler and flags are its own."
    return WrappedLibrary(description, include, link, [], note, {})


def _processor_design() -> list[str]:
    """A library's CMake files may probe this processor, whatever our flags say."""
    fields = r"(?m)^(?:cpu family|model|flags|CPU implementer|CPU part|Features|isa)\s*:.*"
    return sorted(set(re.findall(fields, CPUINFO.read_text())))


def _added_machine_flags(folder: Path, flags: list[str]) -> list[str]:
    """Those of the library's own that ours, which come last, do not overrule."""
    rules = (folder / "build.ninja").read_text(errors="replace")
    ours = {flag.partition("=")[0] for flag in flags}
    found = re.findall(r" (-march|-mcpu|-mtune)=(\S+)", rules)
    return sorted({f"{option}={value}" for option, value in found if option not in ours})


def _cmake_commands(
    source: Path, library: BuiltLibrary, compiler: Sequence[str], flags: str, foreign: str
) -> Commands:
    options = {
        "CMAKE_MAKE_PROGRAM": NINJA.require(),
        "CMAKE_C_COMPILER": ";".join(compiler),
        "CMAKE_C_FLAGS": flags,
        "CMAKE_ASM_FLAGS": flags,
        "CMAKE_BUILD_TYPE": "Release",
        # Again at the end, or the library's own -O3 would overrule the flags that we report.
        "CMAKE_C_COMPILE_OBJECT": "<CMAKE_C_COMPILER> <DEFINES> <INCLUDES> <FLAGS> "
        f"{flags} -o <OBJECT> -c <SOURCE>",
        **({"CMAKE_SYSTEM_NAME": "Linux", "CMAKE_SYSTEM_PROCESSOR": foreign} if foreign else {}),
        **library.options,
    }
    defines = [f"-D{name}={value}" for name, value in options.items()]
    cmake = CMAKE.require()
    return [cmake, "-S", str(source), "-B", ".", "-GNinja", *defines], [cmake, "--build", "."]


def _script_commands(
    source: Path, library: BuiltLibrary, compiler: Sequence[str], flags: str
) -> Commands:
    script, *arguments = library.configure
    variables = [f"CC={shlex.join(compiler)}", f"CFLAGS={flags}"]
    return [str(source / script), *arguments, *variables], [MAKE.require()]


def _build(watch: Watch, commands: Commands) -> None:
    configure, build = commands
    for step, command in (
        ("configuring the library", configure),
        ("building the library", [*build, f"-j{processors()}"]),
    ):
        if not (finished := watch.run(command, timeout=BUILD_SECONDS)).ok:
            raise build_failure(step, finished)


def wrapped_library(
    cell: Cell, library: BuiltLibrary, toolchain: Toolchain, flags: list[str]
) -> WrappedLibrary:
    origin = cell.recipe.library_origin
    is_native = cell.platform.architecture == os.uname().machine
    is_asked_for = cell.build.installed_libraries and library.pkg_config
    if is_asked_for or not (origin and library.archive):
        if library.pkg_config and is_native and (found := _installed(library.pkg_config)):
            return found
        remedy = "drop `installed-libraries`" if is_asked_for else "give `origin` and `archive`"
        raise CellFailure(
            "unavailable",
            f"pkg-config knows no {library.pkg_config or 'such library'} for this platform",
            remedy=f"install it, or {remedy}",
        )
    named = named_folder(origin, cell.origins)
    source = origin_folder(origin, cell.origins)
    if library.configure:
        commands = _script_commands(source, library, toolchain.command, shlex.join(flags))
    else:
        foreign = "" if is_native else cell.platform.architecture
        commands = _cmake_commands(source, library, toolchain.command, shlex.join(flags), foreign)
    design = is_native and _processor_design()
    known = key("libraries", toolchain=toolchain.identity, commands=commands, processor=design)
    first_read = source / next(iter(library.configure), "CMakeLists.txt")
    folder = watched_folder(known, lambda watch: _build(watch, commands), [first_read])
    read = {path: at for path, at in files_read(folder).items() if path.startswith(f"{source}/")}
    content = digest_of({path.removeprefix(str(source)): at for path, at in read.items()})
    added = "" if library.configure else " ".join(_added_machine_flags(folder, flags))
    return WrappedLibrary(
        description=(
            f"{origin.name} from a named folder, digest {content[:12]}"
            if named
            else f"{origin.name} from the crate {origin.crate} {origin.version}"
        ),
        include=[folder / (library.include or "."), source / "include", source],
        link=[str(folder / library.archive)],
        objects=sorted({path for pattern in library.objects for path in folder.glob(pattern)}),
        note=added and f"{origin.name} adds {added} to the build's flags.",
        read=read if named else {},
    )
