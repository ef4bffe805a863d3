"""A C compiler, identified well enough that its output can be reused."""

import errno
import os
import re
import shlex
import shutil
from dataclasses import dataclass
from pathlib import Path

from sigbench.system.context import once_per_run
from sigbench.system.errors import CellFailure
from sigbench.system.files import digest_of, file_digest
from sigbench.system.paths import cache_dir
from sigbench.system.processes import Finished, describe_exit, run_tool
from sigbench.system.tools import compiler_tool

PROBE_SECONDS = 60
COMPLAINTS = "error[: ]|undefined reference|multiple definition|overflowed"
SEARCH_PATH_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH")


@dataclass(frozen=True)
class Toolchain:
    command: tuple[str, ...]
    version: str
    identity: str


def build_failure(step: str, finished: Finished) -> CellFailure:
    """The reason quotes the first line that says what is wrong."""
    if os.strerror(errno.ENOSPC) in finished.output:  # not the cell's fault: stop the run
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(cache_dir()))
    if finished.status is None:
        return CellFailure("build-failed", f"{step} did not finish in time", finished.output)
    found = re.search(rf"(?im)^(?!FAILED|ulimit ).*({COMPLAINTS}).*$", finished.output)
    line = found[0].strip() if found else describe_exit(finished.status)
    line = re.sub(r"(?<![\w.])/[^:\n]*/", "", line)[:300]
    if re.search(r"multiple definition of .(main|\w*randombytes)'", line):
        line += "; sigbench supplies that, so list its file under `exclude`"
    return CellFailure("build-failed", f"{step}: {line}", finished.output)


@once_per_run
def find_toolchain(compiler: str, flags: tuple[str, ...] = ()) -> Toolchain:
    """`flags` matter because -march=native means something else on each machine."""
    command = [compiler] if shutil.which(compiler) else shlex.split(compiler) or ["cc"]
    command[0] = str(Path(compiler_tool(command[0]).require()).absolute())
    version = run_tool([*command, "--version"], timeout=PROBE_SECONDS)
    machine_flags = [flag for flag in flags if flag.endswith("=native")]
    macros = run_tool(
        [*command, *machine_flags, "-dM", "-E", "-x", "c", os.devnull], timeout=PROBE_SECONDS
    )
    for finished in (version, macros):
        if not finished.ok:
            raise build_failure(f"asking {compiler} about itself", finished)
    identity = digest_of(
        command,
        file_digest(Path(command[0])),
        version.output,
        macros.output,
        [os.environ.get(name) for name in SEARCH_PATH_VARIABLES],
    )
    return Toolchain(tuple(command), version.output.strip().split("\n")[0], identity)
