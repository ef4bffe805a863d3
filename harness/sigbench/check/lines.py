"""The files and lines of a program's addresses."""

import re
from collections.abc import Collection
from pathlib import Path

from sigbench.check.candidate import StackFrame
from sigbench.system.processes import run_tool
from sigbench.system.tools import Tool

LOOKUP_SECONDS = 120


def binutil(name: str, compiler: str) -> str:
    """The one that came with the platform's compiler, or else this machine's."""
    purpose = "examines compiled code"
    own = Tool(re.sub(r"gcc[-\d.]*$", name, compiler), purpose)
    is_own = own.program != compiler and own.find()
    return (own if is_own else Tool.debian(name, purpose, "binutils")).require()


def frames_at(
    program: Path, addresses: Collection[int], addr2line: str
) -> dict[int, list[StackFrame]]:
    """An address in inlined code has several, the innermost first; one without lines, none."""
    frames: dict[int, list[StackFrame]] = {address: [] for address in addresses}
    if not addresses:
        return frames
    command = [addr2line, "-afiC", "-e", str(program), *map(hex, addresses)]
    finished = run_tool(command, timeout=LOOKUP_SECONDS, limit=1 << 26, as_data=True)
    for address, text in re.findall(r"(?m)^0x(\w+)\n((?:(?!0x).*\n)*)", finished.output):
        places = re.findall(r"(?m)^(.*)\n(.*):([1-9]\d*)(?: \(.*\))?$", text)
        frames[int(address, 16)] = [StackFrame(file, int(n), name) for name, file, n in places]
    return frames
