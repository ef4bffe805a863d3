"""A static program under QEMU, timed by the pipeline model of platforms/cortex-a72."""

import dataclasses
import os
import re
import struct
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pydantic import JsonValue

from sigbench.backends import qemu
from sigbench.backends.base import Backend
from sigbench.backends.cortex_a import survey
from sigbench.backends.cortex_a.options import CortexAOptions
from sigbench.backends.cortex_a.program import Program
from sigbench.backends.processor import ModelDevice
from sigbench.backends.ssh import Host
from sigbench.build import Artifact, Runtime, compile_unit, find_toolchain, link
from sigbench.catalog.cell import Cell
from sigbench.system.errors import CellFailure
from sigbench.system.files import file_digest
from sigbench.system.paths import PLATFORMS
from sigbench.system.tools import Tool, compiler_tool
from sigbench.target import Call, ProcessLink, Reply, Target
from sigbench.target.client import IF_SLOW

HOME = PLATFORMS / "cortex-a72"
GUEST_SOURCES = tuple(HOME / "guest" / name for name in ("allocator.c", "markers.S", "measure.c"))
GUEST_WRAPS = tuple(f"-Wl,--wrap={name}" for name in ("getauxval", "sigbench_hal_flush"))

INSTRUCTIONS_PER_TIMEOUT_SECOND = 100_000_000
# The wall clock only catches a program that sleeps. These allow for a tenth of the usual speed.
WALL_SECONDS_CHECKING, WALL_SECONDS_MODELLING, WALL_SECONDS_TO_START = 2, 50, 15

KERNEL_SOURCES = sorted((HOME / "kernel").glob("*.[cS]"))
KERNEL_FLAGS = (
    *("-O2", "-ffreestanding", "-mgeneral-regs-only", "-fno-pie"),
    *("-fno-stack-protector", "-U_FORTIFY_SOURCE"),
)
KERNEL_LDFLAGS = ("-static", "-nostdlib", "-Wl,-Ttext-segment=0x40200000")
KERNEL_RAM = "2G"  # kernel.h's RAM_BYTES

# User mode is faster, but Debian 13 builds it without plugins. The second is conda-forge's.
EMULATORS = ("qemu-aarch64", "qemu-execve-aarch64", "qemu-system-aarch64")


def build_kernel(compiler: str) -> Path:
    toolchain = find_toolchain(compiler)
    objects = compile_unit(toolchain, KERNEL_SOURCES, KERNEL_FLAGS)
    return link(toolchain, objects, KERNEL_LDFLAGS)[0]


def model_command(
    emulator: qemu.Emulator, cpu: str, plugin: str, compiler: str, program: Path
) -> list[str]:
    """`plugin` is the model with its options. `compiler` builds the kernel, if one is needed."""
    command = [str(emulator.path), "-cpu", cpu, "-plugin", plugin]
    if not emulator.is_whole_machine:
        # The variable would change which memcpy the C library picks.
        return [*command, "-U", "GLIBC_TUNABLES", str(program)]
    semihosting = qemu.option_list({"enable": "on", "target": "native", "arg": program})
    return [
        *command,
        *("-machine", "virt,memory-backend=ram", "-m", KERNEL_RAM, *qemu.NO_DEVICES),
        *("-object", f"memory-backend-ram,id=ram,size={KERNEL_RAM},reserve=off"),
        *("-semihosting-config", semihosting, "-kernel", str(build_kernel(compiler))),
    ]


def disassemble(opcode: int) -> str:
    import capstone

    disassembler = capstone.Cs(capstone.CS_ARCH_ARM64, capstone.CS_MODE_ARM)
    for _, _, mnemonic, operands in disassembler.disasm_lite(opcode.to_bytes(4, "little"), 0):
        return f"{mnemonic} {operands}".strip()
    return f".inst {opcode:#010x}"


class EmulatorLink(ProcessLink):
    pipelined = False  # the profile file holds one call
    if_illegal = "the Cortex-A72 has nothing newer than Armv8.0-A"

    def __init__(
        self,
        device: "PipelineModel",
        artifact: Artifact,
        timeout: float,
        is_timed: bool,
        more: Sequence[str] = (),
    ) -> None:
        self.program = Program(artifact)
        self._limit = round(timeout * INSTRUCTIONS_PER_TIMEOUT_SECOND)
        self._folder = tempfile.TemporaryDirectory(prefix="sigbench-")
        self.profile = Path(self._folder.name, "profile")
        options = {"profile": str(self.profile)} if is_timed else {"model": "0"}
        plugin = qemu.plugin_argument(device.model, {**options, "limit": self._limit})
        cpu, compiler = device.processor.machine, device.backend.runtime().compiler
        command = model_command(device.emulator, cpu, plugin, compiler, artifact.path)
        command[1:1] = more
        # QEMU takes options from its environment too.
        unset = [word for name in os.environ if name.startswith("QEMU_") for word in ("-u", name)]
        super().__init__(["env", *unset, *command] if unset else command, cwd=artifact.path.parent)

    def close(self) -> None:
        super().close()
        self._folder.cleanup()

    def explain_exit(self, status: int | None) -> CellFailure:
        log = self.log()
        found = re.search(r"(?m)^cortex-a72 model: (\w+) ([0-9a-f]+) ([0-9a-f]{8})$", log)
        if not found:
            if killed := re.search(r"(?m)^cortex-a72 kernel: signal (\d+)$", log):
                status = -int(killed[1])
            return super().explain_exit(status)
        why, function = found[1], self.program.function_at(int(found[2], 16))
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

    link: EmulatorLink

    def __init__(self, link: EmulatorLink, timeout: float) -> None:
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
        blocks = list(struct.iter_unpack("<2Q", self.link.profile.read_bytes()))
        reply.profile = self.link.program.cycles_by_function(blocks)
        if (hashing := self.link.program.hash_cycles(blocks)) is not None:
            reply.counters["hash-cycles"] = hashing


class PipelineModel(ModelDevice):
    home = "cortex-a72"
    options: CortexAOptions

    def __init__(self, backend: Backend) -> None:
        super().__init__(backend)
        if (named := self.options.qemu) and "/" in named:
            named = str(backend.config_folder / Path(named).expanduser())
        self.emulators = (named,) if named else EMULATORS

    def tools(self) -> list[Tool]:
        return [compiler_tool(qemu.PLUGIN_COMPILER), qemu.tool(self.emulators)]

    def cpu_features(self) -> set[str]:
        return set(self.processor.features)

    def identity(self) -> object:
        if not self.emulator.is_whole_machine:
            return super().identity()
        return super().identity(), file_digest(build_kernel(self.backend.runtime().compiler))

    def keys_of_this_machine(self) -> dict[str, object] | None:
        cores = survey.parse_survey(Host().run(survey.SCRIPT)).cores.values()
        is_one = any(core.name == self.processor.name for core in cores)
        return {"native": True, "qemu": None} if is_one else None

    def equip(self, runtime: Runtime) -> Runtime:
        return runtime.adding(sources=GUEST_SOURCES, ldflags=GUEST_WRAPS)

    def open(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        return self._open_untimed(artifact, timeout)

    def _open_untimed(self, artifact: Artifact, timeout: float, more: Sequence[str] = ()) -> Target:
        link = EmulatorLink(self, artifact, timeout, is_timed=False, more=more)
        return Target(link, WALL_SECONDS_TO_START + WALL_SECONDS_CHECKING * timeout)

    def tracing(self) -> qemu.Tracing:
        memset = HOME / "guest" / "traced_memset.c"
        ways = self._open_untimed, self._open_timed
        return qemu.Tracing(self.emulator, *ways, (memset,), ("-Wl,--wrap=memset",))

    def open_for_timing(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        return self._open_timed(artifact, timeout)

    def _open_timed(self, artifact: Artifact, timeout: float, more: Sequence[str] = ()) -> Target:
        link = EmulatorLink(self, artifact, timeout, is_timed=True, more=more)
        return ModelledTarget(link, WALL_SECONDS_TO_START + WALL_SECONDS_MODELLING * timeout)

    def machine(self) -> dict[str, JsonValue]:
        return {
            **super().machine(),
            "emulator": f"QEMU {self.emulator.version}",
            "counter": "pipeline model",
        }
