"""A C compiler, identified well enough that its output can be reused."""

import os
import re
import shlex
import shutil
from dataclasses import dataclass
from pathlib import Path

from sigbench.system.context import once_per_run
from sigbench.system.errors import CellFailure
from sigbench.system.files import content_digest
from sigbench.system.keys import key
from sigbench.system.processes import Finished, describe_exit, require_room, run_tool
from sigbench.system.tools import compiler_tool

PROBE_SECONDS = 60
COMPLAINTS = "error[: ]|undefined reference|multiple definition|overflowed"
SEARCH_PATH_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH")


@dataclass(frozen=True)
class Toolchain:
    command: tuple[str, ...]
    version: str
    identity: str

    @property
    def folder(self) -> Path:
        """Where it is installed, with its own headers and libraries."""
        return Path(self.command[0]).resolve().parent.parent


def tool_failure(problem: str, said: str, log: str, remedy: str = "") -> CellFailure:
    """A failed build, placed at the file and line that the tool's complaint names."""
    require_room()
    place = re.search(r"[\w.+-]+\.\w+:\d+", said)
    return CellFailure(
        "build-failed", problem, log, place=place[0] if place else "", remedy=remedy, quote=said
    )


def build_failure(step: str, finished: Finished) -> CellFailure:
    """The failure quotes the first line that says what is wrong."""
    if finished.status is None:
        return CellFailure("build-failed", f"{step} did not finish in time", finished.output)
    found = re.search(rf"(?im)^(?!FAILED|ulimit ).*({COMPLAINTS}).*$", finished.output)
    line = found[0].strip() if found else describe_exit(finished.status)
    line = re.sub(r"(?<![\w.])/[^:\n]*/", "", line)[:300]
    remedy = ""
    if re.search(r"multiple definition of .(main|\w*randombytes)'", line):
        remedy = "sigbench supplies main and randombytes, so list their files under `exclude`"
    return tool_failure(f"{step} failed", line, finished.output, remedy)


@once_per_run
def find_toolchain(compiler: str, flags: tuple[str, ...] = ()) -> Toolchain:
    """`flags` matter because -march=native means something else on each machine."""
    command = [compiler] if shutil.which(compiler) else shlex.split(compiler) or ["cc"]
    command[0] = str(Path(compiler_tool(command[0]).require()).absolute())
    version = run_tool([*command, "--version"], timeout=PROBE_SECONDS, as_data=True)
    machine_flags = [flag for flag in flags if flag.endswith("=native")]
    macros = run_tool(
        [*command, *machine_flags, "-dM", "-E", "-x", "c", os.devnull], timeout=PROBE_SECONDS
    )
    for finished in (version, macros):
        if not finished.ok:
            raise build_failure(f"asking {compiler} about itself", finished)
    identity = key(
        "toolchains",
        command=command,
        program=content_digest(command[0]),
        version=version.output,
        macros=macros.output,
        search_paths=[os.environ.get(name) for name in SEARCH_PATH_VARIABLES],
        binutils=[shutil.which(name) for name in ("as", "ld")],  # a watch does not see PATH used
    )
    return Toolchain(tuple(command), version.output.strip().split("\n")[0], identity.digest)
