"""Making the failing call with gdb attached."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.backends import qemu
from sigbench.backends.native import NativeBackend
from sigbench.build import build_program
from sigbench.run.debug.search import Side
from sigbench.system.errors import CellFailure, UserError
from sigbench.system.files import write_atomically
from sigbench.target import Call

PATIENCE = 900  # as a config's timeout, which leaves an emulator half an hour or more


def require_debugger(side: Side) -> None:
    if not (side.backend.tracing() or isinstance(side.backend, NativeBackend)):
        raise UserError(f"--gdb: {side.backend.label} has no emulator for gdb; leave it out")


def with_gdb(side: Side, call: Call, folder: Path) -> Iterator[str]:
    """Yields what the user must type, and then waits for the call to end."""
    artifact = build_program(side.cell, side.backend.runtime().adding(target_flags=["-g"]))
    if not (tracing := side.backend.tracing()):
        with side.backend.open(side.cell, artifact, PATIENCE) as target:
            write_atomically(request := folder / "call.bin", target.encode(call)[1])
        run = f"run < {shlex.quote(str(request))} > /dev/null"
        yield f"To make the call in gdb:\n  {shlex.join(['gdb', str(artifact.path), '-ex', run])}"
        return
    # A socket in a private folder, since any user of the machine could reach a port.
    with TemporaryDirectory(prefix="sigbench-") as private:
        socket = f"{private}/gdb"
        device = qemu.option_list({"path": socket, "server": "on", "wait": "off", "id": "gdb"})
        halted = ["-S", "-chardev", f"socket,{device}", "-gdb", "chardev:gdb"]
        command = ["gdb-multiarch", str(artifact.path), "-ex", f"target remote {socket}"]
        yield f"Waiting for gdb; Ctrl-C gives up. In another terminal:\n  {shlex.join(command)}"
        arguments = halted if tracing.emulator.is_whole_machine else ["-g", socket]
        try:
            with tracing.open(artifact, PATIENCE, arguments) as target:
                yield f"{call.operation} returned {target.call(call).result}"
        except CellFailure as failure:
            yield f"The call ended: {failure.reason}"
