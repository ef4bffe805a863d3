"""Finding QEMU, and building a timing model as a plugin for it."""

import os
import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sigbench.build import Artifact, compile_unit, find_toolchain, link
from sigbench.system.context import once_per_run
from sigbench.system.errors import CellFailure
from sigbench.system.paths import PLATFORMS
from sigbench.system.processes import run_tool
from sigbench.system.tools import Tool, apt_command
from sigbench.target import Target

COMMON = PLATFORMS / "common" / "qemu"
PACKAGE = "qemu-system-arm"  # Debian's, for both kinds of Arm
PLUGIN_COMPILER = "cc"
PLUGIN_FLAGS = ("-std=c11", "-O2", "-fPIC", "-fvisibility=hidden")
PROBE_SECONDS = 60
PROBE_ANSWER = "sigbench: the plugin was loaded"
NO_DEVICES = ("-nodefaults", "-display", "none")
# The first release with each level of the plugin interface that entry.c tells apart.
API_LEVELS = {(7, 2): 1, (9, 0): 2, (9, 1): 3, (11, 1): 7}


@dataclass(frozen=True)
class Emulator:
    path: Path
    version: str  # such as 7.2.22
    api_level: int
    is_whole_machine: bool  # a system emulator, as opposed to one that runs a Linux program


@dataclass(frozen=True)
class Tracing:
    """How a device runs a program with more arguments for its emulator, such as a second plugin."""

    emulator: Emulator
    open: Callable[[Artifact, float, Sequence[str]], Target]  # takes a timeout, and the arguments
    open_for_timing: Callable[[Artifact, float, Sequence[str]], Target]
    # What a program needs beside the usual for its secrets to be followed.
    sources: tuple[Path, ...] = ()
    ldflags: tuple[str, ...] = ()


def api_level(version: str) -> int | None:
    """The level of the plugin interface in a release, or None if it is too old."""
    release = tuple(int(part) for part in version.split(".")[:2])
    return max((level for first, level in API_LEVELS.items() if release >= first), default=None)


def tool(names: Sequence[str]) -> Tool:
    """Stands for the first of `names` that works. If none is installed, it is the last."""
    if "/" in names[-1]:
        wanted = Tool(names[-1], "emulates the processor", "install it there, or correct `qemu`")
    else:
        wanted = Tool.debian(names[-1], "emulates the processor", PACKAGE)
    return replace(wanted, trial=lambda: find(names).path.name)


def find(names: Sequence[str]) -> Emulator:
    """The first of `names` that loads a plugin. Raises `unavailable` if none does."""
    refusals = []
    for path in filter(None, map(shutil.which, names)):
        found = _probe(Path(path).absolute())
        if isinstance(found, Emulator):
            return found
        refusals.append(found)
    wanted = tool(names)
    remedy = wanted.complaint
    if wanted.find():
        remedy = f"the model needs QEMU 7.2 or later with plugins: {apt_command(PACKAGE)}"
    if refusals:
        raise CellFailure("unavailable", "; ".join(refusals), remedy=remedy)
    remedy = f"to get it: {wanted.remedy}"
    raise CellFailure("unavailable", f"{wanted.program} is missing", remedy=remedy)


@once_per_run
def _probe(path: Path) -> Emulator | str:
    """The emulator, or why it cannot be used. `-h` lists -plugin even where it is refused."""
    banner = run_tool([path, "--version"], timeout=PROBE_SECONDS)
    found = re.search(r"(emulator )?version (\d+\.\d+(?:\.\d+)?)", banner.output)
    if not (banner.ok and found):
        return f"{path.name} does not tell its version"
    if (level := api_level(found[2])) is None:
        return f"{path.name} {found[2]} is too old"
    emulator = Emulator(path, found[2], level, is_whole_machine=bool(found[1]))
    plugin = plugin_argument(build_plugin(emulator, [COMMON / "probe.c"]), {})
    guest = ["-machine", "none", *NO_DEVICES] if emulator.is_whole_machine else [os.devnull]
    trial = run_tool([path, "-plugin", plugin, *guest], timeout=PROBE_SECONDS)
    if PROBE_ANSWER not in trial.output:
        return f"{path.name} was built without plugins"
    return emulator


def build_plugin(emulator: Emulator, sources: Sequence[Path], flags: Sequence[str] = ()) -> Path:
    """The shared object, from the cache. `sources` define the hooks of plugin.h."""
    toolchain = find_toolchain(PLUGIN_COMPILER)
    all_flags = [*PLUGIN_FLAGS, f"-DPLUGIN_API_LEVEL={emulator.api_level}", *flags]
    objects = compile_unit(toolchain, [*sources, COMMON / "entry.c"], all_flags, [COMMON])
    return link(toolchain, objects, ["-shared", *flags])[0]


def option_list(settings: Mapping[str, object]) -> str:
    """QEMU reads a doubled comma as a comma in a value."""
    return ",".join(f"{name}={str(value).replace(',', ',,')}" for name, value in settings.items())


def plugin_argument(plugin: Path, options: Mapping[str, object]) -> str:
    """What follows -plugin."""
    return option_list({"file": plugin, **options})
