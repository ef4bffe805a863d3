"""A static program under QEMU, timed by the pipeline model of platforms/cortex-a72."""

import dataclasses
import os
import re
import signal
import struct
import tempfile
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from pydantic import JsonValue

from sigbench.backends import qemu
from sigbench.backends.cortex_a.emulator import (
    EMULATOR_PACKAGE,
    EMULATORS,
    HOME,
    build_kernel,
    model_command,
)
from sigbench.backends.cortex_a.options import CortexAOptions
from sigbench.backends.cortex_a.program import Program
from sigbench.backends.processor import ModelDevice
from sigbench.build import Artifact, Runtime
from sigbench.catalog.cell import Cell
from sigbench.system.errors import CellFailure
from sigbench.system.files import file_digest
from sigbench.system.tools import Tool, compiler_tool
from sigbench.target import Call, ProcessLink, Reply, Target
from sigbench.target.client import IF_SLOW

GUEST_SOURCES = tuple(HOME / "guest" / name for name in ("allocator.c", "markers.S", "measure.c"))
GUEST_WRAPS = tuple(f"-Wl,--wrap={name}" for name in ("getauxval", "mmap", "sigbench_hal_flush"))

INSTRUCTIONS_PER_TIMEOUT_SECOND = 100_000_000
# The wall clock only catches a program that sleeps. These allow for a tenth of the usual speed.
WALL_SECONDS_CHECKING, WALL_SECONDS_MODELLING, WALL_SECONDS_TO_START = 2, 50, 15


def disassemble(opcode: int) -> str:
    import capstone

    disassembler = capstone.Cs(capstone.CS_ARCH_ARM64, capstone.CS_MODE_ARM)
    for _, _, mnemonic, operands in disassembler.disasm_lite(opcode.to_bytes(4, "little"), 0):
        return f"{mnemonic} {operands}".strip()
    return f".inst {opcode:#010x}"


class EmulatorLink(ProcessLink):
    pipelined = False  # the profile file holds one call

    def __init__(self, command: list[str], program: Program, cwd: Path, limit: int) -> None:
        # QEMU takes options from its environment too.
        unset = [word for name in os.environ if name.startswith("QEMU_") for word in ("-u", name)]
        super().__init__(["env", *unset, *command] if unset else command, cwd=cwd)
        self._program = program
        self._limit = limit

    def explain_exit(self, status: int | None) -> CellFailure:
        log = self.log()
        found = re.search(r"(?m)^cortex-a72 model: (\w+) ([0-9a-f]+) ([0-9a-f]{8})$", log)
        if not found:
            if killed := re.search(r"(?m)^cortex-a72 kernel: signal (\d+)$", log):
                status = -int(killed[1])
            failure = super().explain_exit(status)
            if status == -signal.SIGILL:
                failure.advising("the Cortex-A72 has nothing newer than Armv8.0-A")
            return failure
        why, function = found[1], self._program.function_at(int(found[2], 16))
        where = f"`{disassemble(int(found[3], 16))}` in {function}"
        if why == "deadline":
            problem = f"still in {function} after {self._limit:,} instructions"
            return CellFailure("timeout", problem, log, remedy=IF_SLOW)
        silicon = "measure it on a real machine, with `ssh` or `native`"
        problem, remedy = {
            "cryptographic": (
                f"{where} needs the cryptographic extension, which a Raspberry Pi 4 lacks",
                "build without it",
            ),
            "unknown": (f"the model has no timing for {where}", f"avoid it, or {silicon}"),
            "thread": ("it starts a thread, and the model has one core", silicon),
            "off": ("a cost was asked of a target that was opened for checks", ""),
        }[why]
        return CellFailure("unavailable", problem, log, remedy=remedy)


class ModelledTarget(Target):
    """Adds the plugin's profile, and the share of it that is hashing, to each cost."""

    def __init__(
        self,
        link: EmulatorLink,
        timeout: float,
        program: Program,
        folder: tempfile.TemporaryDirectory[str],
    ) -> None:
        self._program = program
        self._folder = folder
        self._rehearsed: set[str] = set()
        super().__init__(link, timeout)

    def calls(self, calls: Iterable[Call]) -> Iterator[Reply]:
        """An operation first runs once uncounted, so that what a library sets up on first use is
        in no figure."""
        for call in calls:
            if call.observe == "cost" and call.operation not in self._rehearsed:
                self._rehearsed.add(call.operation)
                next(super().calls([dataclasses.replace(call, observe="nothing")]))
            yield from super().calls([call])

    def annotate(self, call: Call, reply: Reply) -> None:
        if not reply.counters.get("instructions"):
            return
        blocks = list(struct.iter_unpack("<2Q", Path(self._folder.name, "profile").read_bytes()))
        reply.profile = self._program.cycles_by_function(blocks)
        if (hashing := self._program.hash_cycles(blocks)) is not None:
            reply.counters["hash-cycles"] = hashing

    def close(self) -> None:
        super().close()
        self._folder.cleanup()


class PipelineModel(ModelDevice):
    home = "cortex-a72"
    options: CortexAOptions

    @property
    def _emulator_names(self) -> tuple[str, ...]:
        if not (named := self.options.qemu):
            return EMULATORS
        return (
            str(self.backend.config_folder / Path(named).expanduser()) if "/" in named else named,
        )

    @cached_property
    def emulator(self) -> qemu.Emulator:
        return qemu.find(self._emulator_names, EMULATOR_PACKAGE)

    def tools(self) -> list[Tool]:
        emulator = qemu.tool(self._emulator_names, EMULATOR_PACKAGE)
        return [compiler_tool(qemu.PLUGIN_COMPILER), emulator]

    def cpu_features(self) -> set[str]:
        return set(self.processor.features)

    def identity(self) -> object:
        if not self.emulator.is_whole_machine:
            return super().identity()
        return super().identity(), file_digest(build_kernel(self.backend.runtime().compiler))

    def equip(self, runtime: Runtime) -> Runtime:
        return dataclasses.replace(
            runtime,
            sources=(*runtime.sources, *GUEST_SOURCES),
            ldflags=(*runtime.ldflags, *GUEST_WRAPS),
        )

    def open(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        link = self._start(artifact, Program(artifact), timeout, model=0)
        return Target(link, WALL_SECONDS_TO_START + WALL_SECONDS_CHECKING * timeout)

    def open_for_timing(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        program, folder = Program(artifact), tempfile.TemporaryDirectory(prefix="sigbench-")
        try:
            link = self._start(artifact, program, timeout, profile=Path(folder.name, "profile"))
            wall_seconds = WALL_SECONDS_TO_START + WALL_SECONDS_MODELLING * timeout
            return ModelledTarget(link, wall_seconds, program, folder)
        except BaseException:
            folder.cleanup()
            raise

    def _start(
        self, artifact: Artifact, program: Program, timeout: float, **options: object
    ) -> EmulatorLink:
        limit = round(timeout * INSTRUCTIONS_PER_TIMEOUT_SECOND)
        plugin = qemu.plugin_argument(self.model, {**options, "limit": limit})
        cpu, compiler = self.processor.machine, self.backend.runtime().compiler
        command = model_command(self.emulator, cpu, plugin, compiler, artifact.path)
        return EmulatorLink(command, program, artifact.path.parent, limit)

    def machine(self) -> dict[str, JsonValue]:
        return {
            "cpu": self.model_name,
            "emulator": f"QEMU {self.emulator.version}",
            "counter": "pipeline model",
        }
