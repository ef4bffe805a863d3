"""Call stacks under an emulator: the host's side of platforms/common/qemu/stacks.c."""

import struct
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sigbench.backends import qemu
from sigbench.build import Artifact
from sigbench.build.symbols import read_code

STATE_BYTES = 32 << 20  # a million visits; the file is sparse
HEADER, VISIT = struct.Struct("<QII"), struct.Struct("<3Q2I")
MARKERS = {
    "idle": "sigbench_hal_read",
    "start": "sigbench_hal_start",
    "stop": "sigbench_hal_stop",
    "trap": "fault_entry",
    "fault": "sigbench_report_fault",
}


class _Visit(NamedTuple):
    address: int
    end: int
    instructions: int
    caller: int
    next: int


class StackWatch:
    """Stacks are addresses, the innermost first. `arguments` are for the emulator."""

    def __init__(
        self, tracing: qemu.Tracing, artifact: Artifact, folder: Path, exact: bool
    ) -> None:
        self.code = read_code(artifact.path)
        self._state = folder / "stacks"
        with self._state.open("wb") as stream:
            stream.truncate(STATE_BYTES)
        known = self.code.addresses()
        options: dict[str, object] = {
            at: known[name] for at, name in MARKERS.items() if name in known
        }
        options |= {"thumb": int(self.code.is_thumb), "exact": int(exact), "end": self.code.end}
        plugin = qemu.build_plugin(tracing.emulator, [qemu.COMMON / "stacks.c"])
        self.arguments = [
            "-plugin",
            qemu.plugin_argument(plugin, {"state": self._state, **options}),
        ]

    def _read(self) -> tuple[int, int, list[_Visit]]:
        with self._state.open("rb") as stream:
            address, running, used = HEADER.unpack(stream.read(HEADER.size))
            visits = VISIT.iter_unpack(stream.read((used + 1) * VISIT.size))
        return address, running, [*map(_Visit._make, visits)]

    def last_stack(self) -> list[int]:
        address, running, visits = self._read()
        return [address, *_callers(visits, visits[running])]

    def instructions(self) -> Counter[tuple[int, ...]]:
        """Those of the measured calls so far, by stack."""
        counts = Counter[tuple[int, ...]]()
        for visit in (visits := self._read()[2])[1:]:
            if visit.instructions:
                counts[visit.address, *_callers(visits, visit)] += visit.instructions
        return counts


def _callers(visits: list[_Visit], visit: _Visit) -> Iterator[int]:
    while visit.caller:
        visit = visits[visit.caller]
        yield visit.address
