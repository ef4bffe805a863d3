"""Firmware under QEMU, priced by the timing model."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import JsonValue

from sigbench.backends import qemu
from sigbench.backends.base import Backend
from sigbench.backends.cortex_m import model
from sigbench.backends.cortex_m.boards import Bank, find_board
from sigbench.backends.cortex_m.firmware import (
    FIRMWARE,
    FirmwareDevice,
    FirmwareTarget,
    does_not_fit,
)
from sigbench.backends.cortex_m.image import read_image, regions_of
from sigbench.backends.processor import ModelDevice
from sigbench.build import Artifact
from sigbench.build.artifact import read_link_map
from sigbench.catalog.cell import Cell
from sigbench.inputs.values import KeyProblem
from sigbench.store.vocabulary import BASIC_OPERATIONS, kind_of
from sigbench.system import cache
from sigbench.system.errors import CellFailure
from sigbench.system.keys import key
from sigbench.system.tools import Tool
from sigbench.target import Call, ProcessLink, Randomness, Reply, Target
from sigbench.target.client import IF_SLOW

WALL_CLOCK_FACTOR = 20  # the last resort, for firmware that stops without spending cycles
BOARD_EXTRA_BYTES = 1536  # a board's serial buffer, its greeting and an interrupt's frame
FIT_MESSAGE = bytes(59)
# The calling-convention check's timer then follows the instructions, and not the host's clock.
INTERRUPTING, EXACT_TIMERS = "sigbench_on_tick", ("-icount", "shift=5,sleep=off")
TIMING_NOTES = {
    "plain": "Memory is timed without wait states, so pqm4's board takes more cycles.",
    "nucleo-l4r5zi": "Memory is timed as a NUCLEO-L4R5ZI's, with pqm4's layout.",
}
# The board has a network card whatever the options, and QEMU warns that it leads nowhere.
UNPLUGGED_NETWORK = re.compile(r"(?m)^.*warning: nic \S+ has no peer\n")
MARKERS = {"start": "sigbench_hal_start", "stop": "sigbench_hal_stop", "idle": "sigbench_hal_read"}


class ModelLink(ProcessLink):
    def __init__(
        self, device: "TimingModel", artifact: Artifact, cycle_limit: int, more: Sequence[str] = ()
    ) -> None:
        image, library = read_image(artifact.path), device.model
        link_map = read_link_map(artifact.path)
        regions = regions_of(image, link_map, artifact.hash_objects)
        self.sees_hashing = any(region.role == "hashing" for region in regions)
        self.cycle_limit = cycle_limit
        self._folder = TemporaryDirectory(prefix="sigbench-")
        self.report = model.ModelReport(Path(self._folder.name), regions)
        markers = {option: image.symbols[symbol] for option, symbol in MARKERS.items()}
        options = {**markers, "limit": cycle_limit, **self.report.plugin_options}
        if device.timing != "plain":
            options |= model.bank_options(device.ram.size, device.options.ram)
        plugin = ["-plugin", qemu.plugin_argument(library, options), *more]
        machine = model.model_arguments(device.processor.machine, artifact.path)
        if INTERRUPTING in image.symbols:
            machine += EXACT_TIMERS
        super().__init__([device.emulator.path, *machine, *plugin], cwd=Path(self._folder.name))

    def log(self) -> str:
        return UNPLUGGED_NETWORK.sub("", super().log())

    def explain_exit(self, status: int | None) -> CellFailure:
        if self.report.timed_out:
            problem = f"over {self.cycle_limit:,} cycles"
            return CellFailure("timeout", problem, self.log(), remedy=IF_SLOW)
        return super().explain_exit(status)

    def close(self) -> None:
        super().close()
        self._folder.cleanup()


class ModelTarget(FirmwareTarget):
    """Given `stacks`, this target refuses a counted call that would not fit."""

    link: ModelLink

    def __init__(
        self, device: "TimingModel", artifact: Artifact, timeout: float, more: Sequence[str] = ()
    ) -> None:
        link = ModelLink(device, artifact, int(timeout * device.processor.clock_hz), more)
        super().__init__(link, 30 + WALL_CLOCK_FACTOR * timeout, read_image(artifact.path))
        self.counters += ["cycles", "instructions"]  # from the plugin, by way of `annotate`
        self.ram_bytes = device.ram_bytes
        self.stacks: dict[str, int] = {}
        self.ram_in_use = 0  # around the last counted call: all but its stack

    def annotate(self, call: Call, reply: Reply) -> None:
        if call.observe != "cost":
            return
        self.ram_in_use = reply.counters["ram-in-use"] + BOARD_EXTRA_BYTES
        # A failed preparation is not measured.
        if not reply.counters["ram-in-use"] or not (counts := self.link.report.next_measurement()):
            reply.counters = {}
            return
        reply.counters = {
            "cycles": counts.cycles,
            "instructions": counts.instructions,
            "uncertain-cycles": counts.divisions * model.DIVISION_DOUBT_CYCLES,
        }
        if self.link.sees_hashing:
            reply.counters["hash-cycles"] = counts.hash_cycles
        reply.profile = counts.profile
        if self.ram_bytes and call.operation in self.stacks:
            needed = self.ram_in_use + self.stacks[call.operation]
            if needed > self.ram_bytes:
                raise does_not_fit(f"{call.operation} needs", needed, "RAM", self.ram_bytes)


def survey_ram(target: ModelTarget, operations: list[str]) -> dict[str, list[int]]:
    """Each operation's stack, and all the RAM that it needs, with a short message."""
    random = Randomness.stream(bytes(8))
    keys = target.call(Call("keygen", random, observe="memory"))
    signature = target.call(Call("sign", random, sk=keys.sk, message=FIT_MESSAGE, observe="memory"))
    signed, first_stacks = signature.signed, {"keygen": keys.stack, "sign": signature.stack}
    survey = {}
    for operation in operations:
        kind = kind_of(operation)
        pk = keys.pk if kind in ("verify", "kernel") else b""
        sk = keys.sk if kind in ("sign", "kernel") else b""
        message = b"" if kind == "keygen" else FIT_MESSAGE
        inputs = (pk, sk, message, signed if kind == "verify" else b"")
        # A first call may need more stack than later ones, and leaves the heap at its largest.
        stack = first_stacks.get(operation)
        stack = stack or target.call(Call(operation, random, *inputs, observe="memory")).stack or 0
        target.call(Call(operation, random, *inputs, observe="cost"))
        survey[operation] = [stack, target.ram_in_use + stack]
    return survey


class TimingModel(FirmwareDevice, ModelDevice):
    emulators = (model.QEMU.program,)
    firmware = (FIRMWARE / "emulator.c",)
    flash = Bank(origin=0, size=4 << 20)
    ram = Bank(origin=0x2000_0000, size=4 << 20)

    def __init__(self, backend: Backend) -> None:
        super().__init__(backend)
        options, limits = self.options, None
        if options.memory:
            limits = find_board(backend.catalog, "memory", options.memory, options.ram)
        self.limits = limits
        self.timing = options.timing or (limits.timing if limits else "plain")
        self.flash_bytes = min(limits.flash.size, self.flash.size) if limits else None
        self.ram_bytes = options.ram or (limits.ram.size if limits else None)
        if self.ram_bytes and self.ram_bytes > self.ram.size:
            raise KeyProblem(
                "ram" if options.ram else "memory",
                f"the model has {self.ram.size:,} bytes of RAM; give `ram` no more than that",
            )

    def tools(self) -> list[Tool]:
        return [model.QEMU]

    def open(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        stacks = self._require_fit(cell, artifact, timeout) if self.ram_bytes else {}
        target = ModelTarget(self, artifact, timeout)
        target.stacks = stacks
        return target

    def notes(self, cell: Cell) -> list[str]:
        return [TIMING_NOTES[self.timing], *super().notes(cell)]

    def tracing(self) -> qemu.Tracing:
        start = partial(ModelTarget, self)
        return qemu.Tracing(self.emulator, start, start, (FIRMWARE / "traced_gap.S",))

    def _require_fit(self, cell: Cell, artifact: Artifact, timeout: float) -> dict[str, int]:
        """The firmware runs in all of the model's RAM, so that a shortage can be given exactly."""
        assert self.ram_bytes
        operations = list(dict.fromkeys([*BASIC_OPERATIONS, *cell.operations]))

        def make() -> dict[str, list[int]]:
            with ModelTarget(self, artifact, timeout) as target:
                return survey_ram(target, operations)

        inputs = key("ram", program=artifact.key, platform=self.backend.identity, of=operations)
        survey: dict[str, list[int]] = cache.value(inputs, make)
        needed, greediest = max((total, name) for name, (_, total) in survey.items())
        if needed > self.ram_bytes:
            raise does_not_fit(f"{greediest} needs", needed, "RAM", self.ram_bytes)
        return {name: stack for name, (stack, _) in survey.items()}

    def machine(self) -> dict[str, JsonValue]:
        facts: dict[str, JsonValue] = {
            **super().machine(),
            "emulator": f"QEMU {self.emulator.version}, {self.processor.machine}",
            "timing": self.timing,
            "wait-states": 0,
            "ram-bytes": self.ram_bytes or self.ram.size,
            "flash-bytes": self.flash_bytes or self.flash.size,
        }
        return facts | ({"memory-of": self.limits.title} if self.limits else {})
